"""The document and its elements."""

from typing import Any

import js

from game.web.browser.calls import options
from game.web.browser.interfaces import Document, Element

window: object = js.window
document: Document = js.document
root: Element = js.document.documentElement

_create = js.document.createElement
_create_in = js.document.createElementNS
_find = js.document.getElementById


def create(tag: str) -> Element:
    element: Element = _create(tag)
    return element


def create_svg(tag: str) -> Element:
    element: Element = _create_in("http://www.w3.org/2000/svg", tag)
    return element


def find(id_: str) -> Element | None:
    return _find(id_) or None


def by_id(id_: str) -> Element:
    element = find(id_)
    if element is None:
        raise LookupError(f"The page has no #{id_}.")
    return element


def lay_out(element: Element) -> None:
    """Have the browser work out styles and places now, and not at the start of its next frame."""
    target: Any = element
    target.getClientRects()


def is_visible(element: Element) -> bool:
    target: Any = element
    return bool(target.getClientRects().length) and js.getComputedStyle(element).visibility == "visible"


def may_take_focus() -> bool:
    """A frame that took it unasked would scroll the page around it, and take that page's keys."""
    return not js.quickSeven.isGuest or bool(js.document.hasFocus())


def focus_in_place(element: Element) -> None:
    """Without scrolling to it."""
    target: Any = element
    if may_take_focus():
        target.focus(options(preventScroll=True))


def bring_into_view(element: Element) -> None:
    """With the least scrolling that will do."""
    target: Any = element
    target.scrollIntoView(options(block="nearest"))


def user_agent() -> str:
    return str(js.navigator.userAgent)
