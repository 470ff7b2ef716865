"""Draws each scene: it opens and closes views as screens come and go, and keeps the focus in its place."""

from __future__ import annotations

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
        self._openers: dict[Hashable, str] = {}
        """For each covered screen, the id of the control that had the focus."""
        self._language = ""
        self.notices = Notices(send)
        # A saved page holds an old DOM here.
        dom.by_id("app").replaceChildren(*self.notices.elements)

    def draw(self, scene: Scene) -> None:
        layers = scene.screen, *scene.sheets
        top = layers[-1].key
        if scene.language != self._language:
            self._change_language(scene.language)
        if top != self._top:
            self._openers[self._top] = dom.document.activeElement.id
            self._openers = {key: id_ for key, id_ in self._openers.items() if key in scene.open_keys}
            self._close_all_but({layer.key for layer in layers})
        try:
            self._draw_layer(scene.screen)
        finally:
            # If that has failed, one of these is the sheet that says so.
            for sheet in scene.sheets:
                self._draw_layer(sheet)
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

    def _change_language(self, tag: str) -> None:
        """Views hold words, so each is built again, as if it had been covered."""
        self._language = tag
        self._openers[self._top] = dom.document.activeElement.id
        self._top = None
        self._close_all_but(set())
        loader.show_language(tag)

    def _close_all_but(self, keys: set[Hashable]) -> None:
        for key in reversed(list(self._views)):
            if key not in keys:
                self._views.pop(key).close()
                self._models.pop(key, None)

    def _draw_layer(self, layer: Layer) -> None:
        key, model = layer.key, layer.model
        if key not in self._views:
            self._views[key] = cast("View[object]", view_of(layer.route)(self._send))
        view = self._views[key]
        if model != self._models.get(key):
            self._models[key] = model
            view.draw(model)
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
