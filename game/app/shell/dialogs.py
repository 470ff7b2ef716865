"""What can come up over any screen: a question with two answers, and the report of an unexpected error."""

from enum import Enum, auto
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import ToCrash, ToQuestion
from game.app.shell.screen import Screen, Services
from game.text.catalogue import _, sentences


class QuestionModel(NamedTuple):
    title: str
    text: str
    no: Button
    """The safe answer, which Enter gives."""
    yes: Button


class QuestionScreen(Screen):
    """The screen that asked takes the answer as a command."""

    is_overlay = True
    _route: ToQuestion

    def model(self) -> QuestionModel:
        question = self._route
        no = Button("confirm-no", _("Cancel"), Do.BACK)
        yes = Button("confirm-yes", question.label, Do.SUBMIT, "danger" if question.dangerous else "")
        return QuestionModel(question.title, question.text, no, yes)

    def take(self, command: Command) -> None:
        match command:
            case Do.SUBMIT:
                self.navigator.close(self._route.yes)
            case Do.BACK | Do.ESCAPE if self._route.no is not None:
                self.navigator.close(self._route.no)
            case _:
                super().take(command)


class _Do(Enum):
    RELOAD = auto()


class CrashModel(NamedTuple):
    text: str
    details: str
    buttons: tuple[Button, ...]
    status: str


class CrashScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToCrash, services: Services) -> None:
        super().__init__(route, services)
        self._details = route.details
        self._all_saved = self.player.store.all_saved
        self._exports = services.device.exports
        self._delivery = services.device.delivery
        self._status = ""

    def model(self) -> CrashModel:
        text = sentences(
            _("Sorry, that is a fault in the game and nothing that you did."),
            _("Your game is saved: reload to carry on.")
            if self._all_saved
            else _("Back up before you reload."),
        )
        buttons = (
            Button("crash-copy", _("Copy details"), Do.COPY),
            Button("crash-reload", _("Reload"), _Do.RELOAD, "primary"),
        )
        return CrashModel(text, self._details, buttons, self._status)

    def take(self, command: Command) -> None:
        match command:
            case Do.COPY:
                self._exports.copy(self._details, self.scheduler.callback(self._copied))
            case _Do.RELOAD:
                self._delivery.reload()
            case _:
                super().take(command)

    def _copied(self, copied: bool) -> None:
        self._status = _("Copied.") if copied else _("The details are selected: copy them now.")
