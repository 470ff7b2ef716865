"""A drill: about a minute of single positions. It stores its answers and nothing else."""

from collections.abc import Mapping

from game.app.learn.positions import Origin, finding
from game.app.learn.puzzle import Puzzle
from game.app.play.mode import Panel, Way
from game.app.play.play import at_table
from game.app.play.table import Tag
from game.app.shell.coaching import Coach, lesson_link
from game.app.shell.commands import Button
from game.app.shell.routes import Route, ToDrill
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.coach.drills import is_exception
from game.coach.slices import Work, finish
from game.coach.thumb import Theme
from game.engine.hands import Seat
from game.player.games.drill_log import DrillLog, read_position
from game.player.player import Player
from game.text.catalogue import N_, _, labels, ngettext, sentences

POSITIONS = 8
_ORIGINS = {Origin.REPEAT: N_("Repeat"), Origin.OWN: N_("From your game")}


class DrillMode(Puzzle):
    def __init__(self, route: ToDrill, player: Player, coach: Coach) -> None:
        self._player = player
        self._theme = Theme(route.theme) if route.theme else None
        if not route.position:
            position, origin = finish(finding(player, coach, self._theme, route.number, ""))
            route = route.but(position=position, origin=origin)
        self._route = route
        self._next: tuple[str, Origin] | None = None
        super().__init__(player.rehearse(read_position(route.position)), route.answer, coach)
        game = self.sitting.game
        self._is_exception = is_exception(game, finish(coach.appraising(game)))

    @property
    def _right(self) -> int:
        return self._route.right + self.is_right

    @property
    def _is_over(self) -> bool:
        return self._route.number >= POSITIONS

    def route(self) -> Route:
        return self._route.but(answer=self.answer or "")

    def play(self, seat: Seat) -> str:
        super().play(seat)
        if not self.is_right or self._route.origin != Origin.NEW:
            DrillLog(self._player.store, self._player.world.today()).note(self._route.position, self.is_right)
        return ""

    def studying(self) -> Work[None]:
        yield from super().studying()
        yield from self._finding_next()

    def onward(self) -> Route | None:
        route = self._route
        if self.answer is None:
            return None
        if route.number + 1 == POSITIONS:
            return route.but(number=POSITIONS, answer=self.answer)
        number, right = (0, 0) if self._is_over else (route.number + 1, self._right)
        return ToDrill(route.theme, number, right, *finish(self._finding_next()))

    def tags(self) -> Mapping[Seat, Tag]:
        return {} if self._is_over else super().tags()

    def panel(self) -> Panel:
        way_out = Button("leave", _("Back"), Way.LEAVE, "quiet")
        if self._is_over:
            done, again = (
                Button("done", _("Done"), Way.LEAVE, "primary"),
                Button("onward", _("Another drill"), Way.ONWARD),
            )
            return Panel(_("Drill finished"), _drill_summary(self._right, POSITIONS), way_out, (done, again))
        origin = _ORIGINS.get(Origin(self._route.origin))
        title = labels(
            _("{number} of {total}", number=self._route.number + 1, total=POSITIONS),
            origin() if origin else "",
        )
        if self.answer is None:
            return Panel(
                title,
                sentences(
                    _("The rules of thumb go wrong here, so look at the cards to come.")
                    if self._is_exception
                    else "",
                    _("Where does this card go?"),
                ),
                way_out,
            )
        link = lesson_link(self.reason, self.sitting.game.rules)
        onward = Button("onward", _("Next"), Way.ONWARD, "primary")
        return Panel(title, self.verdict(), way_out, (onward, link) if link else (onward,))

    def _finding_next(self) -> Work[tuple[str, Origin]]:
        if self._next is None:
            route = self._route
            self._next = yield from finding(
                self._player, self.coach, self._theme, route.number + 1, route.position
            )
        return self._next


def _drill_summary(right: int, total: int) -> str:
    if right == total:
        return _("You got every one right!")
    return sentences(
        _("You got {right} of {total} right.", right=right, total=total),
        ngettext(
            "The one you missed will come back tomorrow.",
            "The {count} you missed will come back tomorrow.",
            total - right,
        ),
    )


def build(frame: Frame, route: ToDrill, services: Services) -> Screen:
    return at_table(frame, DrillMode(route, services.player, services.coach), services)
