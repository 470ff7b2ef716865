"""The keyboard: which key gives which command."""

from typing import NamedTuple


class Shortcut(NamedTuple):
    keys: tuple[str, ...]
    does: str


LISTED = (
    Shortcut(("1", "2", "3"), "Place the card left, middle or right"),
    Shortcut(("←", "↓", "→"), "The same. In a review, ← and → step"),
    Shortcut(("P", "Esc"), "Pause, or resume"),
    Shortcut(("H",), "Hint"),
    Shortcut(("U", "R"), "Undo, redo"),
    Shortcut(("T",), "Read the table to a screen reader"),
    Shortcut(("M",), "Mute, or unmute"),
    Shortcut(("Enter",), "Play again, after a game"),
    Shortcut(("?",), "This list"),
)

_CHARACTERS = {
    "1": "left",
    "2": "middle",
    "3": "right",
    "p": "pause",
    "h": "hint",
    "u": "undo",
    "r": "redo",
    "t": "read",
    "m": "mute",
    "?": "keys",
}
_NAMED = {
    "ArrowLeft": "left",
    "ArrowDown": "middle",
    "ArrowRight": "right",
    "Escape": "escape",
    "Enter": "go",
    " ": "go",
}


def command_for(key: str, code: str, shortcuts: bool) -> str | None:
    """With `shortcuts` off, no letter, digit or sign does anything, so that speech input is safe."""
    if key in _NAMED:
        return _NAMED[key]
    if not shortcuts or len(key) != 1:
        return None
    # A French keyboard's digits need Shift, and a Greek one has no P: there, the key's place decides.
    by_place = code.startswith("Digit") or not key.isascii()
    return _CHARACTERS.get(key.lower()) or (_CHARACTERS.get(code[-1:].lower()) if by_place else None)
