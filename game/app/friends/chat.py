"""Searching files that the browser hands over a part at a time."""

from collections.abc import Sequence

from game.app.shell.commands import Load
from game.coach.slices import Work
from game.player.errors import LinkError
from game.player.sharing.chats import reading_chats
from game.player.sharing.results import Findings
from game.text import common
from game.text.catalogue import _, sentences
from game.text.friends import some_of

# An archive may hold thousands of small texts side by side, and each request costs a wait.
_READ_AHEAD = 1 << 20


class _File:
    """It holds only the part that was last asked for, so a zip's photos never come into memory."""

    def __init__(self, load: Load) -> None:
        self.size, self._read, self.name = load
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


def finding_in(files: Sequence[Load]) -> Work[tuple[Findings, str]]:
    """With what to say of any that were refused: each reason once, and of several files, which they were."""
    refused: dict[str, list[str]] = {}

    def refuse(name: str, error: LinkError) -> None:
        if name not in (names := refused.setdefault(common.explain(error), [])):
            names.append(name)

    found = yield from reading_chats(map(_File, files), refuse)
    named = (_("{files}: {why}", files=some_of(names), why=why) for why, names in refused.items())
    return found, sentences(*(named if len(files) > 1 else refused))
