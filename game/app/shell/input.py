"""Raw input: which key gives which command, and which taps press a control.

A tap presses a control unless the game's end has only just shown it, or the tap is part of a run.
A run is taps in one place, less than 400 ms apart. It presses the control that it began on, and no other.
"""

from math import dist, inf
from typing import NamedTuple

from game.app.shell.commands import Command, Do, Place
from game.app.shell.screen import Phase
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


_RUN_MILLISECONDS = 400
_SEEING_MILLISECONDS = 500
# Someone who was tapping out cards takes about this long to notice that there are no more.
_LAST_CARD_MILLISECONDS = 800
_FINGER_PIXELS = 40
_MOUSE_PIXELS = 8
HAND = "hand"
# Outside programs are promised these at once.
_PROMPT = (HAND, "start", "resume")


class Control(NamedTuple):
    id: str
    """The three hands are all `HAND`."""
    words: str = ""
    """With other words it is another control. A hand's words are any instruction that stands over it."""


class Press(NamedTuple):
    """A finger or a mouse button going down, or Enter or Space."""

    time: float
    control: Control | None = None
    point: tuple[float, float] | None = None
    """None for a key."""
    by_mouse: bool = False


class PressFilter:
    def __init__(self) -> None:
        self._last = Press(-inf)
        self._was_refused = False
        self._seen_at = -inf
        """From when the controls that came after a game can have been seen."""
        self._phase, self._was_celebrating = Phase.READY, False

    def admits(self, press: Press, ends_show: bool = False) -> bool:
        """A press that `ends_show` has done its one thing."""
        last, control = self._last, press.control
        follows = self._follows(press)
        runs_on = follows and press.time - last.time < _RUN_MILLISECONDS
        if control and control.id in _PROMPT and not ends_show:
            # Only a double tap is refused, and it is not drawn out, so steady tapping gets a game going.
            if runs_on and press.point and last.control not in (None, control):
                return False
            refused = False
        else:
            # A finger may have been on its way before the control came. A mouse that was moved was aimed.
            is_early = press.time < self._seen_at and (follows or bool(press.point and not press.by_mouse))
            is_other = self._was_refused or last.control not in (None, control)
            refused = ends_show or is_early or (runs_on and is_other)
        self._last, self._was_refused = press, refused
        return not refused

    def note_screen(self, time: float, phase: Phase, is_celebrating: bool) -> None:
        """When play stops, and again when its ending does, other controls come in its place."""
        if is_celebrating != self._was_celebrating or (self._phase, phase) == (Phase.PLAYING, Phase.OVER):
            wait = _LAST_CARD_MILLISECONDS if is_celebrating else _SEEING_MILLISECONDS
            self._seen_at = max(self._seen_at, time + wait)
        self._phase, self._was_celebrating = phase, is_celebrating

    def note_answer(self, time: float) -> None:
        """A slow page shows its answer late, and a tap that was made meanwhile is part of the run."""
        self._last = self._last._replace(time=time)

    def note_key(self) -> None:
        """Whoever uses a shortcut has stopped tapping."""
        self._last, self._was_refused, self._seen_at = Press(-inf), False, -inf

    def _follows(self, press: Press) -> bool:
        """Whether it is where the last one was. Someone who taps out cards goes from hand to hand."""
        last = self._last
        if press.point and last.point:
            reach = _MOUSE_PIXELS if press.by_mouse else _FINGER_PIXELS
            return self._was_refused or dist(press.point, last.point) <= reach
        is_on_hand = last.control is not None and last.control.id == HAND
        return press.point == last.point and (self._was_refused or is_on_hand)
