"""The ways to get better: the run, the lessons, and the guided game."""

from typing import NamedTuple

from game.app.learn.run import rules_to_learn
from game.app.play.mode import RunScore
from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToGuide, ToLesson, ToRun
from game.app.shell.screen import Screen
from game.coach.drills import lessons
from game.coach.thumb import Theme
from game.engine.rules import write_rules
from game.player.games.runs import LIVES, DrillLog, Runs
from game.player.storage.store import LESSON
from game.text.catalogue import _, ngettext
from game.text.figures import number
from game.text.lessons import best_run, lesson_title, lives_left


class LearnModel(NamedTuple):
    run_score: RunScore
    """The run in hand, or else the best."""
    headline: str
    about: str
    run: Button
    lessons: tuple[Button, ...]
    guide: Button
    caveat: str


class LearnScreen(Screen):
    is_overlay = True

    def refresh(self) -> None:
        player, runs = self.player, Runs(self.player.store)
        self._rules = rules_to_learn(player)
        self._repeats = len(DrillLog(player.store, player.world.today()).due(self._rules))
        self._done = {theme for theme in Theme if player.store.get(LESSON + theme)}
        self._best, latest = runs.best(), runs.latest()
        self._run = latest if latest and not latest.is_over and latest.right + latest.misses else None

    def model(self) -> LearnModel:
        run, best, rules = self._run, self._best, self._rules
        lives, figure = (run.lives, number(run.right)) if run else (LIVES, number(best) if best else "")
        about = _("Find the best hand for each card. The third miss ends the run.")
        return LearnModel(
            RunScore(figure, lives, LIVES, lives_left(lives)),
            _("Your run so far") if run else _("Your best run") if best else _("How far can you get?"),
            best_run(best) if run and best > run.right else about,
            Button(
                "drill",
                _("Go on with your run") if run else _("Start a run"),
                Open(ToRun()),
                "primary",
                _repeats(self._repeats),
            ),
            tuple(self._lesson(theme) for theme, _ in lessons(rules)),
            Button("guide", _("Learn to play"), Open(ToGuide()), "quiet"),
            ""
            if rules == self.player.settings.rules
            else _("Your house rules are beyond the coach, so runs and lessons use the standard points."),
        )

    def _lesson(self, theme: Theme) -> Button:
        opens = Open(ToLesson(theme, write_rules(self._rules), True))
        return Button(
            f"lesson-{theme}", lesson_title(theme), opens, detail=_("Done") if theme in self._done else ""
        )


def _repeats(count: int) -> str:
    return ngettext("{count} position to repeat", "{count} positions to repeat", count) if count else ""
