"""Trying a move again. Nothing is stored, and each new move is judged as a review would judge it."""

from collections.abc import Mapping

from game.app.play.mode import Mode, Panel, Way
from game.app.play.play import PlayScreen
from game.app.play.table import Tag
from game.app.shell.coaching import Coach, lesson_link
from game.app.shell.commands import Button
from game.app.shell.routes import Route, ToRetry
from game.app.shell.screen import Screen, Services
from game.coach.appraisal import Appraisal
from game.coach.slices import Work, finish
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.player import Player
from game.text import reasons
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
        return super().is_done() or self._is_miss()

    def tags(self) -> Mapping[Seat, Tag]:
        return {} if self._moves else {Seat(self._original.moves[self._route.at]): Tag(_("first try"))}

    def shows_unseen(self) -> bool:
        return not self._moves

    def studying(self) -> Work[None]:
        """So that the verdict comes at once."""
        yield from self._coach.appraising(self.sitting.game)

    def panel(self) -> Panel:
        title = _("Move {move} again", move=self._route.at + 1)
        way_out = Button("leave", _("Back"), Way.LEAVE, "quiet")
        if not self._moves:
            lesson = lesson_link(self._clue.theme if self._clue else None, self._position.rules)
            return Panel(title, self._question(), way_out, (lesson,) if lesson else ())
        action = Button("onward", _("Done"), Way.LEAVE, "primary")
        if self._is_miss():
            action = Button("onward", _("See why, and try again"), Way.ONWARD, "primary")
        text = sentences(self._verdict(), self._sequel())
        return Panel(title, text, way_out, (action,))

    def _question(self) -> str:
        return reasons.sentence(self._clue) if self._clue else _("Find a better hand for this card.")

    def _last_move(self) -> tuple[Seat, Appraisal]:
        before = self.sitting.line[-2]
        return Seat(self._moves[-1]), finish(self._coach.appraising(before))

    def _is_miss(self) -> bool:
        """Only the move that is tried again must be right, or close. Play goes on after any later one."""
        if len(self._moves) != 1:
            return False
        seat, appraisal = self._last_move()
        return bool(appraisal.gap(seat))

    def _verdict(self) -> str:
        seat, appraisal = self._last_move()
        if self._is_miss():
            return reasons.shortfall(appraisal, seat)
        if len(self._moves) > 1 or not appraisal.is_as_good(seat):
            return reasons.judgement(appraisal, seat)
        return (
            _("Yes, that is as good as the best.")
            if appraisal.cost(seat)
            else _("Yes, that is the best move.")
        )

    def _sequel(self) -> str:
        game = self.sitting.game
        if game.is_over:
            return _(
                "The cards scored {score} this time, and {before} the first time.",
                score=number(game.score),
                before=number(self._original.score or 0),
            )
        return _("You can play on from here.") if len(self._moves) == 1 and not self._is_miss() else ""


def build(route: ToRetry, services: Services) -> Screen | None:
    original = services.player.history.filed_as(route.game)
    return original and PlayScreen(RetryMode(route, original, services.player, services.coach), services)
