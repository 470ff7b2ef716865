"""The player's own time, computed from timestamps and never from counting ticks."""

from collections.abc import Callable

from game.player.record import MAX_MILLISECONDS


class Clock:
    """A stopwatch on a monotonic source of milliseconds. It starts stopped."""

    def __init__(self, now: Callable[[], float], milliseconds: int = 0) -> None:
        self._now = now
        self._banked = float(milliseconds)
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return min(round(self._elapsed()), MAX_MILLISECONDS)

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        self._banked = self._elapsed()
        self._since = None

    def catch_up(self, milliseconds: int) -> None:
        """Go forward to this time, if it is later."""
        self._banked += max(milliseconds - self._elapsed(), 0)

    def _elapsed(self) -> float:
        return self._banked + (0 if self._since is None else max(self._now() - self._since, 0))


def clock_face(milliseconds: int) -> str:
    """`0:42`. It rounds up, so a time that missed a limit never reads as that limit."""
    minutes, seconds = divmod(-(-milliseconds // 1_000), 60)
    return f"{minutes}:{seconds:02}"


def short_time(milliseconds: int) -> float | None:
    """Seconds, rounded up to a tenth. None for a time so long that the clock's face reads better."""
    tenths = -(-milliseconds // 100)
    return tenths / 10 if tenths < 1_000 else None
