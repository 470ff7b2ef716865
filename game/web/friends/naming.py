"""The field for the player's name."""

from game.app.friends.naming import NamingModel
from game.app.shell.commands import Do, Fill
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, el, flag
from game.web.kit.sheet import Sheet


class NamingView(Sheet[NamingModel]):
    id = "naming"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._field = el(
            "input",
            id="name-field",
            type="text",
            dir="auto",
            autocomplete="nickname",
            aria_describedby="name-problem",
        )
        self._problem = LiveElement(el("p", "problem", id="name-problem", role="alert"))
        self.controls.listen("input", lambda event: send(Fill("name", event.target.value)))
        self.controls.listen("submit", self._submitted)
        # A sandboxed frame may submit no form, even to itself.
        self.controls.listen("keydown", self._key, self._field)

    def draw(self, model: NamingModel) -> None:
        self.set_title(model.title)
        if not self.body.firstChild:
            self._field.value = model.stored
            label = el("label", "", model.label, **{"for": self._field.id})
            self.body.append(
                el("form", "", label, self._field, self._problem.element, self.controls.button(model.done))
            )
        self._problem.text(model.problem)
        self._field.setAttribute("aria-invalid", flag(bool(model.problem)))

    def first_control(self) -> Element:
        return self._field

    def _key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter":
            self._submitted(event)

    def _submitted(self, event: DomEvent) -> None:
        event.preventDefault()
        self.controls.send(Do.SUBMIT)
