"""The ways to get better: a drill, the lessons, and the guided game."""

from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToDrill, ToGuide, ToLearn, ToLesson
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.coach.advice import can_advise
from game.coach.lessons import lessons
from game.engine.rules import write_rules
from game.player.games.drill_log import DrillLog
from game.player.player import Player
from game.text import common
from game.text.catalogue import _, ngettext
from game.text.lessons import lesson_title


class LearnModel(NamedTuple):
    title: str
    about: str
    lessons: tuple[Button, ...]
    drill: Button | None
    guide: Button


class LearnScreen(Screen):
    is_sheet = True

    def __init__(self, frame: Frame, player: Player) -> None:
        super().__init__(frame)
        self._player = player

    def refresh(self) -> None:
        player = self._player
        self._repeats = len(DrillLog(player.store, player.world.today()).due(player.settings.rules))

    def model(self) -> LearnModel:
        rules = self._player.settings.rules
        guide = Button("guide", _("Learn the rules in a guided game"), Open(ToGuide()))
        if not can_advise(rules):
            return LearnModel(_("Get better"), common.NO_ADVICE(), (), None, guide)
        return LearnModel(
            _("Get better"),
            _("A few rules of thumb find the best move most of the time. Try them in this order."),
            tuple(
                Button(
                    f"lesson-{theme}",
                    lesson_title(theme),
                    Open(ToLesson(theme, write_rules(rules), True)),
                )
                for theme, _ in lessons(rules)
            ),
            Button(
                "drill",
                _("Start a drill"),
                Open(ToDrill()),
                "primary",
                _drill_detail(self._repeats),
            ),
            guide,
        )


def _drill_detail(repeats: int) -> str:
    if repeats:
        return ngettext("{count} position to repeat", "{count} positions to repeat", repeats)
    return _("a minute of single moves")


def build(frame: Frame, route: ToLearn, services: Services) -> Screen:
    return LearnScreen(frame, services.player)
