"""Sheets: modal dialogs, which may lie on top of one another."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.web import dom
from game.web.widgets import button, el, fill, icon_button

if TYPE_CHECKING:
    from game.web.interfaces import Element, Event
    from game.web.widgets import Child


class _Open(NamedTuple):
    dialog: Element
    opener: str
    """The id of what had the focus. The element itself may be rebuilt before the sheet closes."""
    closed: Callable[[], None] | None


class Sheets:
    def __init__(self, container: Element, opening: Callable[[], None], changed: Callable[[], None]) -> None:
        self._container = container
        self._opening = opening
        self._changed = changed
        self._stack: list[_Open] = []
        # Escape, or a phone's back gesture, closes a dialog without asking. Neither event bubbles.
        dom.listen(dom.document, "cancel", self._dismissed, capture=True)
        dom.listen(dom.document, "close", self._dismissed, capture=True)

    def __len__(self) -> int:
        return len(self._stack)

    def open(
        self, id_: str, title: str, *content: Child, closed: Callable[[], None] | None = None
    ) -> Element:
        """Returns the sheet's body. A sheet that is open already is refilled, and brought to the top."""
        while any(sheet.dialog.id == id_ for sheet in self._stack):
            self.close()
        heading = el("h2", "", title, id=f"{id_}-title")
        header = el("header", "", heading, icon_button(f"close-{id_}", "close", "Close", self.close))
        body = el("div", "sheet-body", tabindex=0, role="group", aria_label=title, id=f"{id_}-body")
        fill(body, *content)
        dialog = el("dialog", "sheet", header, body, id=id_, aria_labelledby=heading.id)
        self._container.append(dialog)
        self.show(dialog, closed)
        return body

    def show(self, dialog: Element, closed: Callable[[], None] | None = None) -> None:
        """Open a dialog that is in the page, or take over one that was opened before Python ran."""
        self._opening()
        self._stack.append(_Open(dialog, dom.document.activeElement.id, closed))
        if not dialog.open:
            dialog.showModal()
        self._changed()

    def confirm(
        self,
        title: str,
        question: str,
        yes: str,
        action: Callable[[], None],
        style: str = "primary",
        closed: Callable[[], None] | None = None,
    ) -> None:
        def agree() -> None:
            self.close()
            action()

        choices = el(
            "div", "row", button("confirm-no", "Cancel", self.close), button("confirm-yes", yes, agree, style)
        )
        self.open("confirm", title, el("p", "", question), choices, closed=closed)
        dom.by_id("confirm-no" if style == "danger" else "confirm-yes").focus()

    def close(self) -> None:
        dialog, opener, closed = self._stack.pop()
        dialog.close()
        if self._container.contains(dialog):
            dialog.remove()
        if closed:
            closed()
        if opener and (element := dom.find(opener)):
            element.focus()
        self._changed()

    def close_all(self) -> None:
        while self._stack:
            self.close()

    def _dismissed(self, event: Event) -> None:
        if not self._stack or event.target != self._stack[-1].dialog:
            return
        if event.type == "cancel":
            event.preventDefault()
            self.close()
        elif not event.target.open:
            self.close()
