"""Long work on the main thread, a slice at a time. PyScript's workers hang in a saved page."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

from game.web import dom

if TYPE_CHECKING:
    from game.coach.slices import Work

T = TypeVar("T")

_SLICE_SECONDS = 0.012


class Slicer:
    """Runs one piece of work. Starting another drops the first."""

    def __init__(self) -> None:
        self._timer = dom.Timer(self._slice)
        self._work: Work[None] | None = None
        self._progress: Callable[[float], None] | None = None

    def run(
        self, work: Work[T], done: Callable[[T], None], progress: Callable[[float], None] | None = None
    ) -> None:
        def whole() -> Work[None]:
            done((yield from work))

        self._work, self._progress = whole(), progress
        self._timer.start(0)

    def stop(self) -> None:
        self._work = self._progress = None

    def _slice(self) -> None:
        work, deadline = self._work, perf_counter() + _SLICE_SECONDS
        for fraction in work or ():
            if work is not self._work:
                return
            if perf_counter() > deadline:
                if self._progress:
                    self._progress(fraction)
                self._timer.start(0)
                return
