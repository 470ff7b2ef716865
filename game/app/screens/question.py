"""A question with two answers. The screen that asked it takes the answer as a command."""

from typing import NamedTuple

from game.app import routes
from game.app.commands import Button, Command, Do
from game.app.screen import Frame, Screen
from game.text.catalogue import _


class QuestionModel(NamedTuple):
    title: str
    text: str
    no: Button
    yes: Button
    suggested: str
    """The id of the button that Enter would press."""


class QuestionScreen(Screen):
    view = "question"
    is_sheet = True

    def __init__(self, frame: Frame, question: routes.Question) -> None:
        super().__init__(frame)
        self._question = question

    def model(self) -> QuestionModel:
        question = self._question
        no = Button("confirm-no", _("Cancel"), Do.BACK)
        yes = Button("confirm-yes", question.label, Do.SUBMIT, "danger" if question.dangerous else "primary")
        return QuestionModel(question.title, question.text, no, yes, no.id if question.dangerous else yes.id)

    def take(self, command: Command) -> None:
        match command:
            case Do.SUBMIT:
                self.navigator.close(Do(self._question.yes))
            case Do.BACK | Do.ESCAPE if self._question.no:
                self.navigator.close(Do(self._question.no))
            case _:
                super().take(command)
