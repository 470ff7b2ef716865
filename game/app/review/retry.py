"""Trying a move again. Nothing is stored, and the new move is judged as a review would judge it."""

from collections.abc import Mapping

from game.app.play.mode import Mode, Panel, Way
from game.app.play.play import at_table
from game.app.play.table import Tag
from game.app.shell.coaching import Coach, lesson_link
from game.app.shell.commands import Button
from game.app.shell.routes import Route, ToRetry
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.coach.slices import Work, finish
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.player import Player
from game.text import reasons, review
from game.text.catalogue import _, sentences
from game.text.figures import number


class RetryMode(Mode):
    def __init__(self, route: ToRetry, original: Record, player: Player, coach: Coach) -> None:
        moves = original.moves[: route.at] + route.moves
        super().__init__(player.rehearse(Record("", 0, original.deal, original.rules, moves)))
        self._route = route
        self._original = original
        self._coach = coach
        self._position = self.sitting.line[route.at]
        self._clue = finish(coach.explaining(self._position, Seat(route.tried))) if route.tried else None

    @property
    def _moves(self) -> str:
        return self.sitting.game.moves[self._route.at :]

    def route(self) -> Route:
        return self._route.but(moves=self._moves)

    def onward(self) -> Route:
        return self._route.but(moves="", tried=self._moves[:1])

    def is_done(self) -> bool:
        """After a miss the table waits, or the next tap would seem to be another answer."""
        return super().is_done() or (bool(self._moves) and not self._verdict()[1])

    def tags(self) -> Mapping[Seat, Tag]:
        return {} if self._moves else {Seat(self._original.moves[self._route.at]): Tag(_("first try"))}

    def shows_unseen(self) -> bool:
        return not self._moves

    def studying(self) -> Work[None]:
        """So that the verdict comes at once."""
        yield from self._coach.appraising(self._position)

    def panel(self) -> Panel:
        title = _("Move {move} again", move=self._route.at + 1)
        way_out = Button("leave", _("Back"), Way.LEAVE, "quiet")
        if not self._moves:
            link = lesson_link(self._clue, self._original.rules)
            text = reasons.sentence(self._clue) if self._clue else _("Find a better hand for this card.")
            return Panel(title, text, way_out, (link,) if link else ())
        game, (verdict, found) = self.sitting.game, self._verdict()
        after = _("You can play on from here.") if found and len(self._moves) == 1 else ""
        if game.is_over:
            after = _(
                "The cards scored {score} this time, and {before} the first time.",
                score=number(game.score),
                before=number(self._original.score or 0),
            )
        action = Button("onward", _("See why, and try again"), Way.ONWARD, "primary")
        if found:
            action = Button("onward", _("Done"), Way.LEAVE, "primary")
        return Panel(title, sentences(verdict, after), way_out, (action,))

    def _verdict(self) -> tuple[str, bool]:
        """What to say of the new move, and whether it is as good as any."""
        appraisal, seat = finish(self._coach.appraising(self._position)), Seat(self._moves[0])
        if not appraisal.is_as_good(seat):
            return _("That is {gap} points short of the best.", gap=review.gap(appraisal, seat)), False
        return _("Yes, that is as good as the best.") if appraisal.gap(seat) else _(
            "Yes, that is the best move."
        ), True


def build(frame: Frame, route: ToRetry, services: Services) -> Screen | None:
    theirs = services.friends.result_as(route.game)
    original = theirs.record if theirs else services.player.history.filed_as(route.game)
    return original and at_table(frame, RetryMode(route, original, services.player, services.coach), services)
