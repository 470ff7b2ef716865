"""Runs: the one in hand, the best so far, and the drills that were missed and will come back.

All are in storage, so no reload or second tab gives a new try.
"""

import json
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.hands import Seat
from game.engine.rules import Rules, read_rules, write_rules
from game.player.errors import DamagedError, NewerVersionError
from game.player.games.record import Record, read_deal, replayed, write_deal
from game.player.storage.store import BEST_RUN, DRILLS, RUN, Store, read_json

VERSION = 1
_MOST_KEPT = 200
_DAYS_UNTIL_REPEAT = (1, 3)
"""After a miss, and after the first right answer since. The second shows that it is learnt."""
_LEARNT = len(_DAYS_UNTIL_REPEAT)


class Answer(NamedTuple):
    day: date
    step: int
    """The right answers since the last miss. A position that was never missed is learnt at once."""


def write_position(record: Record) -> str:
    return f"{write_deal(record.deal)} {write_rules(record.rules)} {record.moves}"


def read_position(text: str) -> Record:
    """Raises a ValueError unless it is a position with a card to place."""
    deal, rules, moves = text.split(" ")
    record = replayed(Record("", 0, read_deal(deal), read_rules(rules), moves))
    if record.finished:
        raise ValueError("That game is over.")
    return record


def have_same_points(first: Rules, second: Rules) -> bool:
    """The time bonus changes no move's worth."""
    return replace(first, time_bonus=second.time_bonus, bonus_seconds=second.bonus_seconds) == second


def _is_under(position: str, rules: Rules) -> bool:
    try:
        return have_same_points(read_rules(position.split(" ")[1]), rules)
    except (ValueError, IndexError):
        return False


def read_answers(text: str) -> dict[str, Answer]:
    try:
        stored = read_json(text)
        if not isinstance(stored, dict):
            raise TypeError(stored)
        is_newer = stored["version"] > VERSION
        rows = {} if is_newer else stored["answers"]
        answers = {str(key): Answer(date.fromisoformat(day), int(step)) for key, day, step in rows}
    except (ValueError, TypeError, KeyError, OverflowError) as error:
        raise DamagedError("it is not a list of answers") from error
    if is_newer:
        raise NewerVersionError("it comes from a newer version of the game")
    return answers


class DrillLog:
    """Each change is made to what storage holds at that moment, so that two tabs' answers both stay."""

    def __init__(self, store: Store, today: date) -> None:
        self._today = today
        self._store = store

    def answers(self) -> dict[str, Answer]:
        """By position, as `write_position` has it."""
        return self._believed(self._store.read(DRILLS, read_answers) or {})

    def due(self, rules: Rules) -> list[str]:
        """The missed positions under these points whose day has come, the longest waiting first."""
        return [
            position
            for position, answer in self.answers().items()
            if self._is_due(answer) and _is_under(position, rules)
        ]

    def note(self, position: str, is_right: bool) -> None:
        """A right answer before its day, as in a second tab, teaches nothing."""
        answers = self.answers()
        before = answers.get(position)
        if not (is_right and before and not self._is_due(before)):
            step = 0 if not is_right else before.step + 1 if before else _LEARNT
            self._save(answers | {position: Answer(self._today, step)})

    def put_away(self, position: str) -> None:
        """For one that makes no fair question, so that it is not counted as due for ever."""
        self._save(self.answers() | {position: Answer(self._today, _LEARNT)})

    def merge(self, others: dict[str, Answer]) -> None:
        """Take in a backup's list. Of two answers to one position, the later stays."""
        answers = self.answers()
        for position, answer in self._believed(others).items():
            answers[position] = max(answer, answers.get(position, answer))
        self._save(answers)

    def _is_due(self, answer: Answer) -> bool:
        return (
            0 <= answer.step < _LEARNT and (self._today - answer.day).days >= _DAYS_UNTIL_REPEAT[answer.step]
        )

    def _believed(self, answers: dict[str, Answer]) -> dict[str, Answer]:
        """An answer from after tomorrow was dated by a wrong clock, so it may be of any age."""
        return {
            position: answer._replace(day=date.min) if (answer.day - self._today).days > 1 else answer
            for position, answer in answers.items()
        }

    def _save(self, answers: dict[str, Answer]) -> None:
        """What is learnt is the first to be forgotten. A list that a newer version wrote is left alone."""
        if self._store.read(DRILLS, read_answers) is None and self._store.get(DRILLS) is not None:
            return
        kept = sorted(answers.items(), key=lambda item: (item[1].step < _LEARNT, item[1].day, item[0]))[
            -_MOST_KEPT:
        ]
        rows = [[position, day.isoformat(), step] for position, (day, step) in kept]
        self._store.put(DRILLS, json.dumps({"version": VERSION, "answers": rows}))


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
