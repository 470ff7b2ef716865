"""Placing the hole card by pointer: tapping a hand, or dragging the card to it.

A browser makes no click of two touches that overlap, so taps are read here.
"""

from collections.abc import Callable, Mapping
from math import dist
from typing import NamedTuple

from game.engine.hands import Seat
from game.web.browser import dom
from game.web.browser.calls import listen
from game.web.browser.interfaces import DomEvent, Element
from game.web.table.hand_view import HandView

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


class Drag:
    def __init__(self, hole: Element, hands: Mapping[Seat, HandView], drop: Callable[[Seat], None]) -> None:
        self._hole = hole
        self._hands = hands
        self._drop = drop
        self._grip: tuple[int, float, float] | None = None
        listen(hole, "pointerdown", self._take)
        listen(hole, "pointermove", self._move)
        listen(hole, "pointerup", self._release)
        listen(hole, "pointercancel", lambda _: self.cancel())

    def cancel(self) -> None:
        if self._grip:
            self._grip = None
            self._hole.removeAttribute("style")
            self._hole.removeAttribute("data-dragging")
            self._light(None)

    def _take(self, event: DomEvent) -> None:
        if event.isPrimary and event.button == 0 and not self._hands[Seat.LEFT].element.disabled:
            self._grip = event.pointerId, event.clientX, event.clientY
            self._hole.setPointerCapture(event.pointerId)
            self._hole.setAttribute("data-dragging", "")

    def _move(self, event: DomEvent) -> None:
        if self._grip and self._grip[0] == event.pointerId:
            _, x, y = self._grip
            self._hole.style.setProperty("translate", f"{event.clientX - x}px {event.clientY - y}px")
            self._light(_seat_under(event))

    def _release(self, event: DomEvent) -> None:
        if self._grip and self._grip[0] == event.pointerId:
            self.cancel()
            if seat := _seat_under(event):
                self._drop(seat)
                # The player has carried this card, so it does not fly from the hole as well.
                for face in self._hands[seat].element.querySelectorAll("[data-from=hole]"):
                    face.removeAttribute("data-from")

    def _light(self, target: Seat | None) -> None:
        for seat, hand in self._hands.items():
            hand.element.toggleAttribute("data-target", seat is target)


def _seat_under(event: DomEvent) -> Seat | None:
    seats = (
        under.getAttribute("data-seat")
        for under in dom.document.elementsFromPoint(event.clientX, event.clientY)
    )
    return next((Seat(seat) for seat in seats if seat), None)
