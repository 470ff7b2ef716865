"""A question with two answers. The screen that asked it takes the answer as a command."""

from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import ToQuestion
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.text.catalogue import _


class QuestionModel(NamedTuple):
    title: str
    text: str
    no: Button
    """The safe answer, which Enter gives."""
    yes: Button


class QuestionScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, question: ToQuestion) -> None:
        super().__init__(frame)
        self._question = question

    def model(self) -> QuestionModel:
        question = self._question
        no = Button("confirm-no", _("Cancel"), Do.BACK)
        yes = Button("confirm-yes", question.label, Do.SUBMIT, "danger" if question.dangerous else "")
        return QuestionModel(question.title, question.text, no, yes)

    def take(self, command: Command) -> None:
        match command:
            case Do.SUBMIT:
                self.navigator.close(self._question.yes)
            case Do.BACK | Do.ESCAPE if self._question.no is not None:
                self.navigator.close(self._question.no)
            case _:
                super().take(command)


def build(frame: Frame, route: ToQuestion, services: Services) -> Screen:
    return QuestionScreen(frame, route)
