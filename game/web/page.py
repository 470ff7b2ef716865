"""Draws each scene: it opens and closes views as screens come and go, and keeps the focus in its place."""

from collections.abc import Hashable
from typing import cast

from game.app.app import Layer, Scene
from game.web.browser import dom, loader
from game.web.browser.calls import soon
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement
from game.web.kit.view import Sheet, View
from game.web.shell import Notices
from game.web.views import view_of


class Page:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._root = LiveElement(dom.root)
        self._views: dict[Hashable, View[object]] = {}
        self._models: dict[Hashable, object] = {}
        self._top: Hashable = None
        self._open_keys: tuple[Hashable, ...] = ()
        self._openers: dict[Hashable, str] = {}
        """For each covered screen, the id of the control that had the focus."""
        self._language = ""
        self.notices = Notices(send)
        # A saved page holds an old DOM here.
        dom.by_id("app").replaceChildren(*self.notices.elements)

    def draw(self, scene: Scene) -> None:
        layers = _drawable([scene.screen, *scene.sheets])
        top = layers[-1].key
        if top != self._top:
            self._note_openers(scene)
            self._close_all_but([layer.key for layer in layers])
        if scene.language != self._language:
            self._language = scene.language
            loader.show_language(scene.language)
        for layer in layers:
            self._draw_layer(layer)
        self._root.set("data-theme", scene.theme)
        self._root.set("data-shortcuts", scene.shortcuts)
        self._root.set("data-phase", scene.phase)
        self.notices.list.show(scene.notices)
        if top != self._top:
            self._top = top
            # Finding the focus lays the page out, which need not lengthen this task. A sheet has done so.
            self._give_focus() if scene.sheets else soon(self._give_focus)
        elif dom.document.activeElement == dom.document.body:
            soon(self._keep_focus)

    def _note_openers(self, scene: Scene) -> None:
        openers = self._openers | {self._top: dom.document.activeElement.id}
        # In another language, each screen has been reopened in the place of its former self.
        formers = scene.open_keys if scene.language == self._language else self._open_keys
        self._openers = {
            key: openers[former]
            for key, former in zip(scene.open_keys, formers, strict=False)
            if former in openers
        }
        self._open_keys = scene.open_keys

    def _close_all_but(self, keys: list[Hashable]) -> None:
        """Dialogs lie in the order of their opening, so those over one that is yet to open close too."""
        while list(self._views) != keys[: len(self._views)]:
            key, view = self._views.popitem()
            self._models.pop(key, None)
            view.close()

    def _draw_layer(self, layer: Layer) -> None:
        key, model = layer.key, layer.model
        if key not in self._views:
            self._views[key] = cast("View[object]", view_of(layer.route)(self._send))
        view = self._views[key]
        if model != self._models.get(key):
            view.draw(model)
            self._models[key] = model
        if isinstance(view, Sheet):
            view.open()

    def _give_focus(self) -> None:
        opener = dom.find(self._openers.pop(self._top, "") or "")
        if not dom.may_take_focus():
            return
        if opener:
            opener.focus()
        if not opener or dom.document.activeElement != opener:
            self._views[self._top].focus()

    def _keep_focus(self) -> None:
        if dom.document.activeElement == dom.document.body and dom.may_take_focus():
            self._views[self._top].focus()


def _drawable(layers: list[Layer]) -> list[Layer]:
    """Of two with the same view only the higher is drawn, since they would have the same ids."""
    highest = {view_of(layer.route): layer for layer in layers}
    return [layer for layer in layers if highest[view_of(layer.route)] is layer]
