"""The clock: a ring that counts down to the end of the bonus, and otherwise only the time played."""

from __future__ import annotations

from game.app.play.table import Countdown
from game.text.catalogue import _
from game.text.figures import clock_face, number
from game.web.kit.elements import LiveElement, el, svg


class ClockView:
    def __init__(self) -> None:
        self._played = LiveElement(el("span", id="clock", role="timer"))
        self._left = LiveElement(el("b", id="bonus-left", role="timer"))
        self._arc = LiveElement(svg("circle", r=45, pathLength=1))
        ring = svg(
            "svg", "", svg("circle", r=45), self._arc.element, viewBox="-50 -50 100 100", aria_hidden="true"
        )
        label = el("span", "spoken", _("Seconds left for the bonus"))
        countdown = el("div", "countdown", ring, label, self._left.element)
        played = el("p", "played", el("small", "", _("Time")), self._played.element)
        self.element = el("div", "clock", countdown, played)
        self._whole = LiveElement(self.element)
        self._shown: Countdown | None = None

    def draw(self, milliseconds: int | None, countdown: Countdown | None, held: bool) -> None:
        self._whole.set("data-held", held)
        self._whole.set("hidden", milliseconds is None)
        self._whole.set("data-counting", countdown is not None)
        self._played.text(clock_face(milliseconds or 0))
        if countdown and countdown != self._shown:
            self._shown = countdown
            self._left.text(number(countdown.seconds))
            self._left.set("data-long", countdown.seconds > 99)
            self._arc.set("stroke-dasharray", f"{countdown.share:.3f} 1")
