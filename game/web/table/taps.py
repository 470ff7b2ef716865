"""Fingers on the hands. A browser makes no click of two touches that overlap, so taps are read here."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from game.engine.hands import Seat
from game.web.browser.calls import listen
from game.web.browser.interfaces import DomEvent, Element

_SLIP_PIXELS = 32
# A finger that has been down for longer than this when another lands is resting, not tapping.
_OVERLAP_MILLISECONDS = 300


class _Press(NamedTuple):
    seat: Seat
    place: tuple[float, float]
    time: float


class Taps:
    def __init__(self, hands: Element, choose: Callable[[Seat], None]) -> None:
        self._choose = choose
        self._presses: dict[int, _Press] = {}
        listen(hands, "pointerdown", self._press)
        listen(hands, "pointerup", self._lift)
        listen(hands, "pointercancel", self._forget)
        listen(hands, "touchend", self._prevent_click)
        self._by_finger = False

    def _press(self, event: DomEvent) -> None:
        self._by_finger = event.pointerType == "touch"
        if self._by_finger and (hand := event.target.closest(".hand:enabled")):
            seat = Seat(str(hand.getAttribute("data-seat")))
            self._presses[event.pointerId] = _Press(seat, (event.clientX, event.clientY), event.timeStamp)

    def _lift(self, event: DomEvent) -> None:
        press = self._presses.pop(event.pointerId, None)
        if not press or dist(press.place, (event.clientX, event.clientY)) > _SLIP_PIXELS:
            return
        # Cards go in the order in which the thumbs came down, whichever lifts first.
        for pointer, earlier in list(self._presses.items()):
            if 0 < press.time - earlier.time < _OVERLAP_MILLISECONDS:
                self._choose(self._presses.pop(pointer).seat)
        self._choose(press.seat)

    def _forget(self, event: DomEvent) -> None:
        self._presses.pop(event.pointerId, None)

    def _prevent_click(self, event: DomEvent) -> None:
        if self._by_finger and event.cancelable:
            event.preventDefault()
