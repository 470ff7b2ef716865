"""A lesson: one rule of thumb, then a few small real positions that it decides."""

from collections.abc import Iterator
from itertools import dropwhile

from game.app import routes
from game.app.coaching import Coach
from game.app.commands import Button, Do
from game.app.modes.mode import Panel
from game.app.modes.puzzle import Puzzle
from game.app.routes import Route
from game.coach.lessons import Lesson, lessons
from game.coach.thumb import Theme
from game.engine.rules import read_rules
from game.player.games.record import Record
from game.player.player import Player
from game.text.catalogue import N_, _, labels, sentences
from game.text.lessons import lesson_title, teaching


class LessonMode(Puzzle):
    def __init__(self, route: routes.Lesson, player: Player, coach: Coach) -> None:
        rules = read_rules(route.rules)
        self._route = route
        self._lesson, *self._later = _from(route)
        deal, moves = self._lesson.positions[route.number % len(self._lesson.positions)]
        super().__init__(player.rehearse(Record("", 0, deal, rules, moves)), route.answer, coach)

    @property
    def _is_last(self) -> bool:
        return self._route.number + 1 >= len(self._lesson.positions)

    def route(self) -> Route:
        return self._route._replace(answer=self.answer or "")

    def shows_unseen(self) -> bool:
        return self._lesson.theme is Theme.COUNTING

    def onward(self) -> Route | None:
        if self.answer is None:
            return None
        if not self._is_last:
            return self._route._replace(number=self._route.number + 1, answer="")
        if not self._route.goes_on:
            return None
        return routes.Lesson(self._later[0].theme, self._route.rules, True) if self._later else routes.Drill()

    def panel(self) -> Panel:
        theme, way_out = self._lesson.theme, Button("leave", _("Back"), Do.LEAVE, "quiet")
        count = _("{number} of {total}", number=self._route.number + 1, total=len(self._lesson.positions))
        title = labels(lesson_title(theme), count)
        if self.answer is None:
            rule = teaching(theme, self.sitting.game.rules)
            return Panel(title, sentences(rule, _("Where does this card go?")), way_out)
        onward = Button("onward", _("Done"), Do.LEAVE, "primary")
        if self.onward():
            label = (
                N_("Next") if not self._is_last else N_("Next lesson") if self._later else N_("Start a drill")
            )
            onward = Button("onward", label(), Do.ONWARD, "primary")
        return Panel(title, self.verdict(), way_out, (onward,))


def _from(route: routes.Lesson) -> Iterator[Lesson]:
    """The lesson that a route names, and those after it."""
    return dropwhile(lambda lesson: lesson.theme != route.theme, lessons(read_rules(route.rules)))
