"""The events of the whole page: keys, presses, and the tab's coming and going."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.app import App
from game.app.shell.presses import Press
from game.web.browser import dom
from game.web.browser.calls import Timer, listen
from game.web.kit.elements import LiveElement

if TYPE_CHECKING:
    from game.web.browser.interfaces import DomEvent

# Another tab's restore may write thousands of entries. One refresh will do for them all.
_SETTLE_MILLISECONDS = 50
_PRESSING_KEYS = ("Enter", " ")


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._root = LiveElement(dom.root)
        self._refused = False
        """Whether the app has refused the press in progress, whose later events must then go nowhere."""
        settled = Timer(app.refresh)
        listen(dom.document, "keydown", self._key)
        listen(dom.window, "pointerdown", self._pointer_down, capture=True)
        for kind in ("mousedown", "pointerup", "click"):
            listen(dom.window, kind, self._rest_of_press, capture=True)
        listen(
            dom.document, "visibilitychange", lambda _: app.hide() if dom.document.hidden else app.refresh()
        )
        listen(dom.window, "pagehide", lambda _: app.hide())
        listen(dom.window, "storage", lambda _: settled.start(_SETTLE_MILLISECONDS))
        listen(dom.document, "quickseven:status", lambda _: app.refresh())

    def _pointer_down(self, event: DomEvent) -> None:
        on_hand = bool(event.target.closest(".hand"))
        self._refused = not self._app.press(Press(event.timeStamp, (event.clientX, event.clientY), on_hand))
        self._rest_of_press(event)

    def _rest_of_press(self, event: DomEvent) -> None:
        if self._refused and event.isTrusted:
            event.stopPropagation()
            if event.type != "pointerdown":
                event.preventDefault()
            self._refused = event.type != "click"

    def _key(self, event: DomEvent) -> None:
        self._refused = False
        # A browser that fills in a form sends key events that have no key.
        key = getattr(event, "key", "")
        if not key or event.target.closest("textarea, input[type=text]"):
            return
        self._root.set("data-keyboard", True)
        ignored = event.repeat or event.ctrlKey or event.altKey or event.metaKey
        if key in _PRESSING_KEYS and event.target.closest("button"):
            # The browser clicks the focused button, and would again and again for a held Enter.
            self._refused = ignored or not self._app.press(Press(event.timeStamp))
            if self._refused:
                event.preventDefault()
        elif (key == "Escape" and event.repeat) or (not ignored and self._app.key(key, event.code)):
            event.preventDefault()
