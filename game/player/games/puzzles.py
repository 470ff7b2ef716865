"""How each day's three puzzles have gone. An entry has a digit for each, and a digit only ever rises."""

import re
from collections.abc import Sequence
from datetime import date
from enum import IntEnum

from game.player.errors import DamagedError
from game.player.storage.store import PUZZLES, Store


class Solving(IntEnum):
    """Keeping the higher of two is the one rule, for a second go as for a backup."""

    UNTRIED = 0
    MISSED = 1
    """A wrong move has been made."""
    HINTED = 2
    WITH_HINT = 3
    LATER = 4
    FIRST_GO = 5

    @property
    def is_solved(self) -> bool:
        return self >= Solving.WITH_HINT

    @property
    def once_solved(self) -> "Solving":
        return self if self.is_solved else Solving(Solving.FIRST_GO - self)


_UNTRIED = (Solving.UNTRIED,) * 3


def read_solvings(text: str) -> tuple[Solving, ...]:
    if not re.fullmatch("[0-5]{3}", text):
        raise DamagedError("it is not a digit for each of three puzzles")
    return tuple(Solving(int(digit)) for digit in text)


class PuzzleLog:
    def __init__(self, store: Store) -> None:
        self._store = store

    def on(self, day: date) -> tuple[Solving, ...]:
        return self._store.read(f"{PUZZLES}{day}", read_solvings) or _UNTRIED

    def count_solved(self) -> int:
        days = (
            self._store.read(name, read_solvings, text) for name, text in self._store.entries(PUZZLES).items()
        )
        return sum(solving.is_solved for day in days for solving in day or ())

    def note(self, day: date, number: int, solving: Solving) -> None:
        self.merge(f"{PUZZLES}{day}", (*_UNTRIED[:number], solving, *_UNTRIED[number + 1 :]))

    def merge(self, name: str, solvings: Sequence[Solving]) -> None:
        here = self._store.read(name, read_solvings) or _UNTRIED
        self._store.put(name, "".join(str(max(pair)) for pair in zip(here, solvings, strict=True)))
