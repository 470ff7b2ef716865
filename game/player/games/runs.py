"""The run in hand, and the best so far. Both are in storage, so no reload or second tab gives a new try."""

import json
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.hands import Seat
from game.player.errors import DamagedError
from game.player.games.drill_log import read_position
from game.player.storage.store import BEST_RUN, RUN, Store, read_json

LIVES = 3
_MOST_DIGITS = 6


class Origin(StrEnum):
    REPEAT = auto()
    OWN = auto()
    NEW = auto()


class Run(NamedTuple):
    position: str
    origin: Origin
    to_beat: int
    """The best run when this one began."""
    right: int = 0
    misses: int = 0
    answer: str = ""
    """The hand chosen at this position. It has been counted."""

    @property
    def lives(self) -> int:
        return LIVES - self.misses

    @property
    def is_over(self) -> bool:
        return not self.lives

    @property
    def is_record(self) -> bool:
        return self.right > self.to_beat

    def answered(self, seat: Seat, is_right: bool) -> "Run":
        return self._replace(answer=seat, right=self.right + is_right, misses=self.misses + (not is_right))

    def at(self, position: str, origin: Origin) -> "Run":
        return self._replace(position=position, origin=origin, answer="")


def read_run(text: str) -> Run:
    try:
        match read_json(text):
            case [str(position), str(origin), int(to_beat), int(right), int(misses), str(answer)] if min(
                to_beat, right
            ) >= 0 and 0 <= misses < LIVES + bool(answer):
                read_position(position)
                return Run(position, Origin(origin), to_beat, right, misses, answer and Seat(answer))
    except ValueError as error:
        raise DamagedError("it is not a run") from error
    raise DamagedError("it is not a run")


def read_best(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise DamagedError("it is not the length of a run")
    return int(text)


class Runs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def latest(self) -> Run | None:
        return self._store.read(RUN, read_run)

    def best(self) -> int:
        return self._store.read(BEST_RUN, read_best) or 0

    def keep(self, run: Run) -> None:
        self._store.put(RUN, json.dumps(run))
        self.raise_best(run.right)

    def raise_best(self, right: int) -> None:
        if right > self.best():
            self._store.put(BEST_RUN, str(right))
