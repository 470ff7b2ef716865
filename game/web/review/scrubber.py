"""A row of things too narrow for a finger, worked as one slider."""

from game.app.shell.commands import Browse
from game.web.browser.interfaces import DomEvent
from game.web.kit.controls import Controls
from game.web.kit.elements import LiveElement, el


class Scrubber:
    """A range input would do, but that iOS moves one only by its thumb."""

    def __init__(self, controls: Controls, id_: str, label: str) -> None:
        self._send = controls.send
        self._live = LiveElement(el("div", "scrubber", role="slider", tabindex=0, aria_label=label, id=id_))
        self._at = self._last = 0
        self.element = self._live.element
        for kind, listener in (
            ("pointerdown", self._grab),
            ("pointermove", self._drag),
            ("keydown", self._key),
        ):
            controls.listen(kind, listener, self.element)

    def show(self, at: int, last: int, aloud: str) -> None:
        self._at, self._last = at, last
        for name, value in {"min": 0, "max": last, "now": at, "text": aloud}.items():
            self._live.set(f"aria-value{name}", str(value))

    def _grab(self, event: DomEvent) -> None:
        self.element.setPointerCapture(event.pointerId)
        self._drag(event)

    def _drag(self, event: DomEvent) -> None:
        if self.element.hasPointerCapture(event.pointerId):
            box = self.element.getBoundingClientRect()
            self._send(Browse(int((event.clientX - box.left) / box.width * (self._last + 1))))

    def _key(self, event: DomEvent) -> None:
        stops = {"ArrowLeft": self._at - 1, "ArrowRight": self._at + 1, "Home": 0, "End": self._last}
        if event.key in stops:
            # The review takes the arrows wherever the focus is, and must not step twice.
            event.stopPropagation()
            self._send(Browse(stops[event.key]))
