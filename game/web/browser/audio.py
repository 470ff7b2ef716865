"""Sound and vibration."""

from contextlib import suppress

import js
from pyodide.ffi import JsException, to_js

from game.web.browser.interfaces import AudioContext


def audio_context() -> AudioContext | None:
    with suppress(JsException, AttributeError):
        context: AudioContext = js.AudioContext.new()
        return context
    return None


def has_been_used() -> bool:
    """Browsers refuse sound and vibration, noisily, until the player has touched the page."""
    return bool(getattr(getattr(js.navigator, "userActivation", None), "hasBeenActive", True))


def vibrate(pattern: list[int]) -> None:
    with suppress(JsException, AttributeError):
        js.navigator.vibrate(to_js(pattern))
