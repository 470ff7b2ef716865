"""Building elements. Text is always added as text, so nothing from a player, link or file becomes HTML."""

import re
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from game.engine.cards import Card
from game.text.catalogue import names_in, pieces
from game.web.browser import dom
from game.web.browser.interfaces import Element

Child = Element | str | None

Value = str | float | bool | None
T = TypeVar("T")

# As a deal is named after it.
_DATE = re.compile(r"(\d{4}-\d\d-\d\d|\d\d? [A-Z][a-z]{2} \d{4})")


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
    """Replace an element's children."""
    element.replaceChildren(*(child for child in children if child is not None))


class LiveElement:
    """An element that is redrawn often. It writes only what has changed, since each write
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


class Region(Generic[T]):
    """An element whose children are built from one part of a model, and again only when that part changes."""

    def __init__(self, element: Element, build: Callable[[T], Iterable[Child]]) -> None:
        self.element = element
        self._build = build
        self._shown: tuple[T] | None = None

    def show(self, part: T) -> bool:
        """Returns whether it had changed."""
        if (part,) == self._shown:
            return False
        self._shown = (part,)
        # Building may already move the focused control out of the page.
        focused = dom.document.activeElement
        had_focus = self.element.contains(focused)
        fill(self.element, *self._build(part))
        if had_focus and focused.isConnected:
            dom.focus_in_place(focused)
        return True


def emphasised(message: str) -> list[Element | str]:
    return [el(tag, "", text) if tag else text for tag, text in pieces(message)]


def named(text: str) -> list[Element | str]:
    """A player's name has a look of its own, so that it cannot pass for the game's words."""
    runs = ([el("bdi", "name", run)] if is_name else dated(run) for is_name, run in names_in(text))
    return [part for run in runs for part in run]


def dated(text: str) -> list[Element | str]:
    """A date moves to the next line whole."""
    return [el("span", "date", run) if place % 2 else run for place, run in enumerate(_DATE.split(text))]


def labelled(label: str, detail: str) -> Element:
    return el("span", "", *named(label), " ", el("small", "", *named(detail)))


def card(face: Card, **attributes: Value) -> Element:
    return el("i", "card", data_card=str(face), **attributes)


def flag(value: bool) -> str:
    return "true" if value else "false"
