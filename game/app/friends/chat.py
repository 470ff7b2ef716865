"""Searching a file that the browser hands over a part at a time."""

from game.app.shell.commands import Load
from game.coach.slices import Work
from game.player.sharing.chats import reading_chat
from game.player.sharing.results import Findings

# An archive may hold thousands of small texts side by side, and each request costs a wait.
_READ_AHEAD = 1 << 20


class _File:
    """It holds only the part that was last asked for, so a zip's photos never come into memory."""

    def __init__(self, load: Load) -> None:
        self.size, self._read = load
        self._start, self._held = 0, b""

    def reading(self, start: int, size: int) -> Work[bytes]:
        end = min(start + size, self.size)
        if start < end and not (self._start <= start and end <= self._start + len(self._held)):
            answers: list[bytes | None] = []
            self._read(answers.append, start, max(end, start + _READ_AHEAD))
            while not answers:
                yield 0.0
            if answers[0] is None:
                raise OSError
            self._start, self._held = start, answers[0]
        return self._held[start - self._start : end - self._start] if start < end else b""


def finding_in(load: Load) -> Work[Findings]:
    """Raises an OSError if the file cannot be read, and a LinkError if it is refused."""
    return reading_chat(_File(load))
