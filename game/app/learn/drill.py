"""A drill, of which runs and lessons are made: one position, one answer, and the reason for it."""

from collections.abc import Mapping

from game.app.play.mode import Mode
from game.app.play.table import Tag
from game.app.shell.coaching import Coach
from game.coach.reasons import Reason
from game.coach.slices import Work, finish
from game.engine.hands import Seat
from game.player.games.sitting import Sitting
from game.text import reasons
from game.text.catalogue import _, sentences


class Drill(Mode):
    """The card is never placed, so that the reason can be checked against the table."""

    always_previews = True

    def __init__(self, sitting: Sitting, answer: str, coach: Coach) -> None:
        super().__init__(sitting)
        self.coach = coach
        self.answer: Seat | None = None
        self.is_right = False
        self.reason: Reason | None = None
        if answer:
            self._judge(Seat(answer))

    def play(self, seat: Seat) -> str:
        self._judge(seat)
        return ""

    def is_done(self) -> bool:
        return self.answer is not None

    def arrive(self) -> str:
        return ""

    def shows_unseen(self) -> bool:
        """The player has not watched this deck go by."""
        return True

    def studying(self) -> Work[None]:
        """So that the answer comes at once."""
        for seat in Seat:
            yield from self.coach.explaining(self.sitting.game, seat)

    def tags(self) -> Mapping[Seat, Tag]:
        if self.answer is None:
            return {}
        if self.is_right or not self.reason:
            return {self.answer: Tag(_("good"), best=True, chosen=True)}
        return {
            self.answer: Tag(_("your pick"), chosen=True),
            self.reason.better: Tag(_("best"), best=True),
        }

    def verdict(self) -> str:
        return sentences(
            _("Yes!") if self.is_right else _("Not there."),
            reasons.sentence(self.reason) if self.reason else "",
        )

    def _judge(self, seat: Seat) -> None:
        game = self.sitting.game
        why_not = finish(self.coach.explaining(game, seat))
        self.answer, self.is_right = seat, why_not is None
        self.reason = why_not or finish(self.coach.praising(game, seat))
