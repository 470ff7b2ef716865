"""What the player can see of the page's controls."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from game.app.shell.presses import Box, Control, Sight
from game.web.browser import dom
from game.web.browser.calls import options

if TYPE_CHECKING:
    from game.web.browser.interfaces import Element

CONTROLS = "button:enabled, a[href], input, select, summary"


def look() -> Sight:
    page: Any = dom.document
    sight = {}
    for element in page.querySelectorAll(CONTROLS):
        if is_shown(element):
            box = box_of(element)
            # Something may lie over it.
            if element.contains(page.elementFromPoint(*box.centre)):
                sight[control_of(element)] = box
    return sight


def is_shown(element: Element) -> bool:
    """A control that has faded to nothing still takes a browser's clicks. An old browser cannot tell."""
    check = getattr(element, "checkVisibility", None)
    return not check or bool(check(_unless_faded()))


def control_of(element: Element) -> Control:
    worded = dom.find("lesson") if Control(element.id).is_hand else element
    return Control(element.id, worded.textContent if worded else "")


def box_of(element: Element) -> Box:
    target: Any = element
    box = target.getBoundingClientRect()
    return Box(box.left, box.top, box.right, box.bottom)


@cache
def _unless_faded() -> object:
    """Under its present name, and its first."""
    return options(opacityProperty=True, checkOpacity=True)
