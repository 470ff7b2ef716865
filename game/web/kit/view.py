"""What every view is, and the two kinds of dialog that most are: sheets and rooms."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from game.app.shell.commands import Button, Do
from game.text.catalogue import N_, Message
from game.web.browser import dom
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.controls import Controls, Send
from game.web.kit.elements import Child, Region, dated, el

Model = TypeVar("Model", contravariant=True)


class View(Generic[Model]):
    def __init__(self, root: Element, send: Send) -> None:
        self.root = root
        self.controls = Controls(root, send)

    def draw(self, model: Model) -> None:
        """Called with the first model, and with each that differs from the one before."""
        raise NotImplementedError

    def focus(self) -> None:
        """Put the focus where it belongs on this screen."""
        raise NotImplementedError

    def close(self) -> None:
        self.controls.close()


class Sheet(View[Model]):
    """For a short question, the rules or settings."""

    id = ""
    title: Message | None = None
    """A view whose title varies calls `set_title` instead."""
    obvious = ""
    """The id of the control that takes the focus, if that is not the way out."""
    is_static = False
    """Whether the static page has its dialog. Any other is made here."""
    _look = "sheet"
    _way_out = "close", N_("Close")

    def __init__(self, send: Send) -> None:
        static = dom.by_id(self.id) if self.is_static else None
        super().__init__(
            static or el("dialog", self._look, id=self.id, aria_labelledby=f"{self.id}-title"), send
        )
        icon, label = self._way_out
        close = Button(f"close-{self.id}", label(), Do.BACK)
        if static:
            self.controls.bare(close, element=dom.by_id(close.id))
        else:
            self._heading = el("h2", id=f"{self.id}-title")
            self.body = el("div", "sheet-body", tabindex=0, role="group", id=f"{self.id}-body")
            self.root.append(el("header", "", self._heading, self.controls.icon(close, icon)), self.body)
            dom.by_id("app").append(self.root)
            self._whole = Region(self.body, self.content)
        if self.title:
            self.set_title(self.title())
        # A phone's back gesture closes a dialog without asking.
        self.controls.listen("cancel", self._dismissed)
        self.controls.listen("close", self._dismissed)

    def draw(self, model: Model) -> None:
        """A view that must change in place, as one with a field must, has a `draw` of its own."""
        self._whole.show(model)

    def content(self, model: Model) -> Iterable[Child]:
        raise NotImplementedError

    def set_title(self, title: str) -> None:
        self._heading.replaceChildren(*dated(title))
        self.body.setAttribute("aria-label", title)

    def open(self) -> None:
        if not self.root.open:
            self.root.showModal()

    def first_control(self) -> Element:
        return dom.by_id(self.obvious or f"close-{self.id}")

    def focus(self) -> None:
        self.first_control().focus()

    def close(self) -> None:
        super().close()
        self.root.close()
        if not self.is_static:
            self.root.remove()

    def _dismissed(self, event: DomEvent) -> None:
        if event.target == self.root and (event.type == "cancel" or not self.root.open):
            event.preventDefault()
            self.controls.send(Do.BACK)


class Room(Sheet[Model]):
    """A whole screen on the cloth, with its content in a column."""

    _look = "place"
    _way_out = "back", N_("Back")
