"""Building elements. Text is always added as text, so nothing from a player, link or file becomes HTML."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.cards import Card
from game.web import dom

if TYPE_CHECKING:
    from game.web.interfaces import Element, Event

    Child = Element | str | None

Value = str | float | bool | None

# By event kind and element id. Ids are fixed, so a control that is built again replaces its entry.
_actions: dict[str, dict[str, Callable[[], None]]] = {"click": {}, "input": {}, "change": {}, "submit": {}}


def el(tag: str, classes: str = "", /, *children: Child, **attributes: Value) -> Element:
    """An element. `aria_label` sets `aria-label`; a child or attribute that is None or False is left out."""
    return _filled(dom.create(tag), classes, children, attributes)


def svg(tag: str, classes: str = "", /, *children: Child, **attributes: Value) -> Element:
    return _filled(dom.create_svg(tag), classes, children, attributes)


def _filled(
    element: Element, classes: str, children: tuple[Child, ...], attributes: dict[str, Value]
) -> Element:
    if classes:
        element.setAttribute("class", classes)
    for name, value in attributes.items():
        if value is not None and value is not False:
            element.setAttribute(name.replace("_", "-"), "" if value is True else str(value))
    if children:
        element.append(*(child for child in children if child is not None))
    return element


def fill(element: Element, *children: Child) -> None:
    """Replace an element's children. If that removes the focused control, its successor takes the focus."""
    focused = dom.document.activeElement
    focused_id = focused.id if focused and element.contains(focused) else ""
    element.replaceChildren(*(child for child in children if child is not None))
    if focused_id and (successor := dom.find(focused_id)):
        successor.focus()


class Part:
    """An element that is redrawn at every move. It writes only what has changed, since each write
    crosses the bridge and makes the browser lay the element out again."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._text = ""
        self._attributes: dict[str, str | bool] = {}

    def text(self, text: str) -> None:
        if text != self._text:
            self._text = self.element.textContent = text

    def set(self, name: str, value: str | bool) -> None:
        if value != self._attributes.get(name, False):
            self._attributes[name] = value
            if isinstance(value, bool):
                self.element.toggleAttribute(name, value)
            else:
                self.element.setAttribute(name, value)


def on(kind: str, id_: str, action: Callable[[], None]) -> None:
    """What the element with this id does."""
    _actions[kind][id_] = action


def button(
    id_: str, label: str, action: Callable[[], None], style: str = "", detail: str = "", **attributes: Value
) -> Element:
    on("click", id_, action)
    small = el("small", "", detail) if detail else None
    return el("button", f"button {style}", label, small, id=id_, type="button", **attributes)


def icon_button(id_: str, icon: str, label: str, action: Callable[[], None]) -> Element:
    return button(id_, "", action, "icon", data_icon=icon, aria_label=label, title=label)


def switch(id_: str, label: str, detail: str, is_on: bool, turn: Callable[[bool], None]) -> Element:
    def toggle() -> None:
        control = dom.by_id(id_)
        now_on = control.getAttribute("aria-checked") != "true"
        control.setAttribute("aria-checked", flag(now_on))
        turn(now_on)

    on("click", id_, toggle)
    text = labelled(label, detail)
    return el("button", "setting", text, id=id_, type="button", role="switch", aria_checked=flag(is_on))


def labelled(label: str, detail: str) -> Element:
    return el("span", "", label, el("small", "", detail))


def card(face: Card, **attributes: Value) -> Element:
    return el("i", "card", data_card=str(face), **attributes)


def flag(value: bool) -> str:
    return "true" if value else "false"


def enable(element: Element, enabled: bool) -> None:
    """Unlike `disabled`, this lets a button keep the focus."""
    element.setAttribute("aria-disabled", flag(not enabled))


def listen_for_actions() -> None:
    """One listener for each kind of event serves every control that there will ever be."""

    def listener(kind: str) -> Callable[[Event], None]:
        def act(event: Event) -> None:
            if kind == "submit":
                event.preventDefault()
            source = event.target.closest("button") if kind == "click" else event.target
            if source and source.getAttribute("aria-disabled") != "true" and source.id in _actions[kind]:
                _actions[kind][source.id]()

        return act

    for kind in _actions:
        dom.listen(dom.document, kind, listener(kind))
