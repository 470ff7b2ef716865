"""The table and the panel beside it, which play, the result and the review share."""

from functools import cache

from game.text.catalogue import language
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, el
from game.web.kit.view import Model, View
from game.web.table.table import Table


def stage(send: Send) -> tuple[Table, Element]:
    table, panel, whole = _built(send, language().tag)
    if not whole.isConnected:
        if other := dom.find("stage"):
            other.remove()
        dom.by_id("app").prepend(whole)
    return table, panel


@cache
def _built(send: Send, _language: str) -> tuple[Table, Element, Element]:
    """Once for each language, since a table holds words."""
    table, panel = Table(send), el("section", id="panel")
    return table, panel, el("div", "", table.element, panel, id="stage")


class StageView(View[Model]):
    """Its root is the panel."""

    def __init__(self, send: Send) -> None:
        self.table, panel = stage(send)
        super().__init__(panel, send)
        self._stage = LiveElement(dom.by_id("stage"))

    def lay_out(self, layout: str) -> None:
        """The stylesheets arrange the stage by `<html data-screen>`."""
        if dom.root.getAttribute("data-screen") != layout:
            dom.root.setAttribute("data-screen", layout)

    def close(self) -> None:
        super().close()
        self.root.replaceChildren()
