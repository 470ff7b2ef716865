"""A lesson: one rule of thumb, then a few small real positions that it decides."""

from collections.abc import Iterator
from itertools import dropwhile

from game.app.learn.drill import Drill
from game.app.play.mode import Panel, Way
from game.app.play.play import PlayScreen
from game.app.shell.coaching import Coach
from game.app.shell.commands import Button
from game.app.shell.routes import Route, ToLesson, ToRun
from game.app.shell.screen import Screen, Services
from game.coach.drills import Lesson, lessons
from game.coach.thumb import Theme
from game.engine.hands import Seat
from game.engine.rules import STANDARD, read_rules, write_rules
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.store import LESSON
from game.text.catalogue import N_, _, labels, sentences
from game.text.lessons import lesson_title, teaching


class LessonMode(Drill):
    def __init__(self, route: ToLesson, player: Player, coach: Coach) -> None:
        rules = read_rules(route.rules)
        self._route = route
        self._store = player.store
        self._lesson, *self._later = _from(route)
        deal, moves = self._lesson.positions[route.number % len(self._lesson.positions)]
        super().__init__(player.rehearse(Record("", 0, deal, rules, moves)), route.answer, coach)

    @property
    def _is_last(self) -> bool:
        return self._route.number + 1 >= len(self._lesson.positions)

    def route(self) -> Route:
        return self._route.but(answer=self.answer or "")

    def play(self, seat: Seat) -> str:
        """A lesson is done once its last position is answered, since a miss is explained too."""
        if self._is_last:
            self._store.put(LESSON + self._lesson.theme, "done")
        return super().play(seat)

    def shows_unseen(self) -> bool:
        return self._lesson.theme is Theme.COUNTING

    def onward(self) -> Route | None:
        if self.answer is None:
            return None
        if not self._is_last:
            return self._route.but(number=self._route.number + 1, answer="")
        if not self._route.goes_on:
            return None
        return ToLesson(self._later[0].theme, self._route.rules, True) if self._later else ToRun()

    def panel(self) -> Panel:
        theme, way_out = self._lesson.theme, Button("leave", _("Back"), Way.LEAVE, "quiet")
        count = _("{number} of {total}", number=self._route.number + 1, total=len(self._lesson.positions))
        title = labels(lesson_title(theme), count)
        if self.answer is None:
            rule = teaching(theme, self.sitting.game.rules)
            return Panel(title, sentences(rule, _("Where does this card go?")), way_out)
        onward = Button("onward", _("Done"), Way.LEAVE, "primary")
        if self.onward():
            label = (
                N_("Next") if not self._is_last else N_("Next lesson") if self._later else N_("Start a run")
            )
            onward = Button("onward", label(), Way.ONWARD, "primary")
        return Panel(title, self.verdict(), way_out, (onward,))


def _from(route: ToLesson) -> Iterator[Lesson]:
    """The lesson that a route names, and those after it."""
    return dropwhile(lambda lesson: lesson.theme != route.theme, lessons(read_rules(route.rules)))


def build(route: ToLesson, services: Services) -> Screen:
    """A lesson that is not true under a game's points, or that the coach cannot judge, uses the standard."""
    if not any(_from(route)):
        route = route.but(rules=write_rules(STANDARD))
    return PlayScreen(LessonMode(route, services.player, services.coach), services)
