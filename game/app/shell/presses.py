"""Keeps a press that was meant for one screen from landing on the next."""

from math import dist
from typing import NamedTuple

_DOUBLE_TAP_MILLISECONDS = 350
_DOUBLE_TAP_PIXELS = 30
# A quick player presses on after the last card. Such presses do nothing until a lull of this length.
_LULL_MILLISECONDS = 800


class Press(NamedTuple):
    """A finger or a mouse button going down, or Enter or Space on a button."""

    time: float
    point: tuple[float, float] | None = None
    """None for a key."""
    on_hand: bool = False


class PressFilter:
    def __init__(self) -> None:
        self._last: Press | None = None
        self._changed_at: float | None = None
        self._running_on = False

    def admits(self, press: Press) -> bool:
        if self._last and self._changed_at is not None:
            since = press.time - self._changed_at
            is_key_after_taps = self._last.point and not press.point
            if self._running_on and since < _LULL_MILLISECONDS and not is_key_after_taps:
                self._changed_at = press.time
                return False
            if since < _DOUBLE_TAP_MILLISECONDS and _are_close(press, self._last):
                return False
        self._last, self._changed_at, self._running_on = press, None, False
        return True

    def note_key(self) -> None:
        """Whatever a shortcut changes, no press was behind it."""
        self._last = None

    def note_change(self, time: float, by_placing: bool) -> None:
        self._changed_at = time
        self._running_on = self._running_on or by_placing


def _are_close(first: Press, second: Press) -> bool:
    return bool(first.point and second.point and dist(first.point, second.point) <= _DOUBLE_TAP_PIXELS)
