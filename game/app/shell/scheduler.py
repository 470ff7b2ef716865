"""A screen's timers and long work. The app runs what is due, and a scheduler ends with its screen."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from game.coach.slices import Work

T = TypeVar("T")

# Long work runs on the main thread, since PyScript's workers hang in a saved page.
_SLICE_MILLISECONDS = 6


class SetbackError(Exception):
    """Something that play does not need has failed. It is logged, and the game goes on."""


def dispensable(work: Work[T]) -> Work[T]:
    try:
        return (yield from work)
    except Exception as error:
        raise SetbackError from error


class Scheduler:
    def __init__(self, now: Callable[[], float], changed: Callable[[], None]) -> None:
        """`changed` is called after a callback from outside, which no command or timer has announced."""
        self._now = now
        self._changed = changed
        self._timers: dict[Callable[[], None], float] = {}
        self._queue: deque[tuple[Work[None], Callable[[float], None] | None]] = deque()
        self._ended = False

    @property
    def due(self) -> float | None:
        """When `run` should next be called."""
        return self._now() if self._queue else min(self._timers.values(), default=None)

    def after(self, milliseconds: float, action: Callable[[], None]) -> None:
        """An action has one timer, so setting it again moves it."""
        if not self._ended:
            self._timers[action] = self._now() + milliseconds

    def cancel(self, action: Callable[[], None]) -> None:
        self._timers.pop(action, None)

    def work(
        self,
        work: Work[T],
        done: Callable[[T], None] | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        """Do this a slice at a time, after any work that is in hand."""

        def whole() -> Work[None]:
            result = yield from work
            if done:
                done(result)

        if not self._ended:
            self._queue.append((whole(), progress))

    def drop_work(self) -> None:
        self._queue.clear()

    def callback(self, action: Callable[[T], None]) -> Callable[[T], None]:
        """For the device to call when it has an answer. If the screen has gone by then, nothing happens."""

        def call(answer: T) -> None:
            if not self._ended:
                action(answer)
                self._changed()

        return call

    def end(self) -> None:
        self._ended = True
        self._timers.clear()
        self.drop_work()

    def run(self) -> bool:
        """Run the timers that are due, or else a slice of work. Returns whether a model may have changed."""
        now = self._now()
        due = [action for action, time in self._timers.items() if time <= now]
        for action in due:
            if self._timers.pop(action, None) is not None:
                action()
        return bool(due) or self._slice(now + _SLICE_MILLISECONDS)

    def _slice(self, deadline: float) -> bool:
        if not self._queue:
            return False
        work, progress = job = self._queue[0]
        for fraction in work:
            if self._now() > deadline:
                if progress:
                    progress(fraction)
                return progress is not None
        if job in self._queue:
            self._queue.remove(job)
        return True
