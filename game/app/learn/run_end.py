"""How a run ended: its length against the best, and the way to another."""

from enum import Enum, auto
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import ToRun, ToRunEnd
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.games.runs import Run, Runs
from game.text.catalogue import _
from game.text.figures import number


class _Do(Enum):
    AGAIN = auto()


class Bar(NamedTuple):
    label: str
    figure: str
    share: float
    """Of the longest bar."""


class RunEndModel(NamedTuple):
    figure: str
    headline: str
    is_record: bool
    bars: tuple[Bar, ...]
    """This run and the one that it was out to beat, if there was one."""
    actions: tuple[Button, ...]


class RunEndScreen(Screen):
    is_overlay = True
    survives_reload = True

    def __init__(self, frame: Frame, run: Run) -> None:
        super().__init__(frame)
        self._run = run

    def enter(self) -> None:
        self.announcer.say(_headline(self._run))

    def take(self, command: Command) -> None:
        if command is _Do.AGAIN:
            self.navigator.replace(ToRun())
        else:
            super().take(command)

    def model(self) -> RunEndModel:
        run = self._run
        rows = (_("This run"), run.right), (_("Old best") if run.is_record else _("Best run"), run.to_beat)
        longest = max(run.right, run.to_beat)
        return RunEndModel(
            number(run.right),
            _headline(run),
            run.is_record,
            tuple(Bar(label, number(right), right / longest) for label, right in rows if run.to_beat),
            (Button("run-again", _("Run again"), _Do.AGAIN, "primary"), Button("done", _("Done"), Do.BACK)),
        )


def _headline(run: Run) -> str:
    if run.is_record:
        return _("New best!") if run.to_beat else _("Your first run. Now beat it!")
    if not run.right:
        return _("Have another go!")
    if run.right == run.to_beat:
        return _("You matched your best!")
    return _("{count} short of your best", count=number(run.to_beat - run.right))


def build(frame: Frame, route: ToRunEnd, services: Services) -> Screen | None:
    run = Runs(services.player.store).latest()
    return RunEndScreen(frame, run) if run and run.is_over else None
