"""The events of the whole page: keys, presses, and the tab's coming and going."""

from game.app.app import App
from game.app.shell.commands import Do
from game.app.shell.input import HAND, Control, Press
from game.web.browser import dom
from game.web.browser.calls import Timer, listen
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.elements import LiveElement

# Another tab's restore may write thousands of entries. One refresh will do for them all.
_SETTLE_MILLISECONDS = 50
# Some browsers wait this long after a finger has lifted before they click.
_CLICK_MILLISECONDS = 500
# Safari ends a composition before it reports the key that ended it, and marks that key with this code.
_INPUT_METHOD_CODE = 229
_PRESSING_KEYS = ("Enter", " ")
_CONTROLS = "button:enabled, a[href], input, select, summary"


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._root = LiveElement(dom.root)
        self._refused = False
        """Whether the app has refused the latest press, whose later events must then go nowhere."""
        self._aim: str | None = None
        """The id of the control that the latest press was admitted to."""
        self._lifted = 0.0
        settled = Timer(app.refresh)
        listen(dom.window, "keydown", self._composing_key, capture=True)
        listen(dom.document, "keydown", self._key)
        listen(dom.window, "pointerdown", self._pointer_down, capture=True)
        for kind in ("mousedown", "pointerup"):
            listen(dom.window, kind, self._rest_of_press, capture=True)
        listen(dom.window, "click", self._click, capture=True)
        listen(
            dom.document, "visibilitychange", lambda _: app.hide() if dom.document.hidden else app.refresh()
        )
        listen(dom.window, "pagehide", lambda _: app.hide())
        listen(dom.window, "storage", lambda _: settled.start(_SETTLE_MILLISECONDS))
        listen(dom.document, "quickseven:status", lambda _: app.refresh())

    def _pointer_down(self, event: DomEvent) -> None:
        target, point = event.target.closest(_CONTROLS), (event.clientX, event.clientY)
        press = Press(event.timeStamp, _control(target), point, by_mouse=event.pointerType == "mouse")
        self._refused = not self._app.press(press)
        self._aim = target.id if target and not self._refused else None
        self._rest_of_press(event)

    def _rest_of_press(self, event: DomEvent) -> None:
        if event.type == "pointerup":
            self._lifted = event.timeStamp
        if self._refused and event.isTrusted:
            event.stopPropagation()
            if event.type != "pointerdown":
                event.preventDefault()

    def _click(self, event: DomEvent) -> None:
        """A finger's click goes to whatever is there by then, and a stalled page gets several together."""
        by_pointer = event.isTrusted and event.detail and event.timeStamp - self._lifted < _CLICK_MILLISECONDS
        if by_pointer and (button := event.target.closest("button")) and button.id != self._aim:
            event.stopPropagation()
            event.preventDefault()

    def _composing_key(self, event: DomEvent) -> None:
        """Enter and Escape belong to an input method while it composes a word."""
        if getattr(event, "key", "") in ("Enter", "Escape") and (
            event.isComposing or event.keyCode == _INPUT_METHOD_CODE
        ):
            event.stopPropagation()

    def _key(self, event: DomEvent) -> None:
        # A browser that fills in a form sends key events that have no key.
        key = getattr(event, "key", "")
        if not key or event.defaultPrevented:
            return
        ignored = event.repeat or event.ctrlKey or event.altKey or event.metaKey
        if key != "Escape" and (field := event.target.closest("textarea, input[type=text]")):
            if key == "Enter" and field.tagName == "INPUT":
                event.preventDefault()
                if not ignored:
                    self._app.send(Do.SUBMIT)
            return
        self._root.set("data-keyboard", True)
        if key in _PRESSING_KEYS:
            target = event.target.closest(_CONTROLS)
            # The browser clicks the focused button, and would again and again for a held Enter.
            if (target and ignored) or not self._app.press(Press(event.timeStamp, _control(target))):
                event.preventDefault()
                return
            if target:
                return
        # Left to itself, a browser closes with one Escape all the dialogs that opened with no press between.
        if (key == "Escape" and event.repeat) or (not ignored and self._app.key(key, event.code)):
            event.preventDefault()


def _control(element: Element | None) -> Control | None:
    if not element:
        return None
    if not element.id.startswith("hand-"):
        return Control(element.id, element.textContent)
    instruction = dom.find("lesson")
    return Control(HAND, instruction.textContent if instruction else "")
