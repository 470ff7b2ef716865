"""The keyboard: which key gives which command."""

from game.app.shell.commands import Command, Do, Place
from game.engine.hands import Seat

_LEFT, _MIDDLE, _RIGHT = map(Place, Seat)
_CHARACTERS: dict[str, Command] = {
    "1": _LEFT,
    "2": _MIDDLE,
    "3": _RIGHT,
    "p": Do.PAUSE,
    "h": Do.HINT,
    "u": Do.UNDO,
    "r": Do.REDO,
    "t": Do.READ,
    "m": Do.MUTE,
    "?": Do.KEYS,
}
_NAMED: dict[str, Command] = {
    "ArrowLeft": _LEFT,
    "ArrowDown": _MIDDLE,
    "ArrowRight": _RIGHT,
    "Escape": Do.ESCAPE,
    "Enter": Do.GO,
    " ": Do.GO,
}
_LAST_LATIN = "\u036f"


def command_for(key: str, code: str, shortcuts: bool) -> Command | None:
    """`key` is what the key means on this layout, and `code` is where it lies.

    With `shortcuts` off, no letter, digit or sign does anything, so that speech input is safe.
    """
    if key in _NAMED:
        return _NAMED[key]
    if not shortcuts:
        return None
    return _CHARACTERS.get(key.lower()) or _CHARACTERS.get(_by_place(key, code))


def _by_place(key: str, code: str) -> str:
    """A French keyboard's digits need Shift, a number pad's need Num Lock, and a Greek one has no P."""
    for row in ("Digit", "Numpad"):
        if code.startswith(row):
            return code.removeprefix(row)
    is_other_script = len(key) == 1 and key > _LAST_LATIN and code.startswith("Key")
    return code.removeprefix("Key").lower() if is_other_script else ""
