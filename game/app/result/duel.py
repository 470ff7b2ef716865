"""A finished game set against the friend's that it answered."""

from typing import NamedTuple

from game.app.play.table import Gap
from game.app.shell.coaching import Coach
from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToReview
from game.coach.appraisal import hundredths
from game.coach.grades import allowance
from game.coach.review import Review
from game.coach.slices import Work
from game.player.games.history import entry_name
from game.player.games.record import Record
from game.player.sharing.results import Result
from game.player.sharing.standings import parting, tenths
from game.text.catalogue import _, sentences
from game.text.friends import better, race, scored, winner


class Duel(NamedTuple):
    mine: Record
    theirs: Result

    @property
    def winner(self) -> str:
        return winner(self.mine.final_score - self.theirs.score, self.theirs.name)

    @property
    def parting(self) -> Button | None:
        at = parting(self.mine.moves, self.theirs.record.moves)
        if at is None:
            return None
        return Button(
            "parted",
            _("Your games parted at move {move}", move=at + 1),
            Open(ToReview(entry_name(self.mine), at=at)),
            "quiet link",
        )

    def final_gap(self) -> Gap:
        """For the table to go on showing while the last card lands."""
        lead = (self.mine.score or 0) - (self.theirs.record.score or 0)
        return Gap(lead, race(lead, self.theirs.name))

    def judging(self, review: Review | None, coach: Coach) -> Work[str]:
        """What the friend scored, and who played better. A gap within the coach's error is a draw."""
        record, said = self.theirs.record, ""
        if record.moves == self.mine.moves:
            said = _("You both made the very same moves.")
        elif review and (theirs := (yield from coach.reviewing(record, record.replay()))):
            is_close = abs(review.given_away - theirs.given_away) <= allowance(0, record.rules)
            # Rounded as the group's table rounds them.
            my_loss, their_loss = (tenths(hundredths(each.given_away)) / 10 for each in (review, theirs))
            said = better(my_loss, their_loss, self.theirs.name, is_close or my_loss == their_loss)
        return sentences(scored(self.theirs), said)
