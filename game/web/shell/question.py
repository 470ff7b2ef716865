"""A question with two answers."""

from game.app.shell.question import QuestionModel
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.elements import el, fill, named
from game.web.kit.sheet import Sheet


class QuestionView(Sheet[QuestionModel]):
    id = "confirm"

    def draw(self, model: QuestionModel) -> None:
        self.set_title(model.title)
        self._safe = model.no.id
        fill(self.body, el("p", "", *named(model.text)), self.controls.row([model.no, model.yes]))

    def first_control(self) -> Element:
        return dom.by_id(self._safe)
