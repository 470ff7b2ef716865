"""The ways to get better: a drill, the lessons, and the guided game."""

from typing import NamedTuple

from game.app import routes
from game.app.commands import Button, Open
from game.app.screen import Frame, Screen
from game.coach.advice import can_advise
from game.coach.lessons import lessons
from game.engine.rules import write_rules
from game.player.games.drill_log import DrillLog
from game.player.player import Player
from game.text import common
from game.text import learn as words
from game.text import lessons as lesson_words


class LearnModel(NamedTuple):
    title: str
    about: str
    lessons: tuple[Button, ...]
    drill: Button | None
    guide: Button


class Learn(Screen):
    view = "learn"
    is_sheet = True

    def __init__(self, frame: Frame, player: Player) -> None:
        super().__init__(frame)
        self._player = player

    def refresh(self) -> None:
        player = self._player
        self._repeats = len(DrillLog(player.store, player.world.today()).due(player.settings.rules))

    def model(self) -> LearnModel:
        rules = self._player.settings.rules
        guide = Button("guide", words.GUIDE(), Open(routes.Guide()))
        if not can_advise(rules):
            return LearnModel(words.TITLE(), common.NO_ADVICE(), (), None, guide)
        return LearnModel(
            words.TITLE(),
            words.ABOUT_LESSONS(),
            tuple(
                Button(
                    f"lesson-{theme}",
                    lesson_words.title(theme),
                    Open(routes.Lesson(theme, write_rules(rules), True)),
                )
                for theme, _ in lessons(rules)
            ),
            Button(
                "drill",
                words.START_DRILL(),
                Open(routes.Drill()),
                "primary",
                words.drill_detail(self._repeats),
            ),
            guide,
        )
