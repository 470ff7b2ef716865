"""Friends' results in storage, and the player's own name.

Each result is a record in an entry of its own, as the player's games are, so one never overwrites another.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from urllib.parse import quote, unquote

from game.coach.slices import Work, finish, portion
from game.player.errors import DamagedError
from game.player.games.history import deal_tag, entry_name
from game.player.games.record import (
    Deal,
    Field,
    Practice,
    Record,
    oldest_first,
    read_record,
    replayed,
    rivals_record,
    write_record,
)
from game.player.player import Player
from game.player.sharing.names import safe_name
from game.player.sharing.results import Result, as_result
from game.player.storage.store import FRIEND, NAME

MOST_RESULTS = 10_000
"""So that no chat can take the room that the player's own games need."""


class Added(Enum):
    NEW = auto()
    KNOWN = auto()
    OWN = auto()
    NO_ROOM = auto()


def friend_entry(result: Result) -> str:
    return FRIEND + entry_name(result.record)


def read_result(line: str) -> Result:
    """It is not replayed, so that thousands read quickly."""
    return result_of(read_record(line))


def result_of(record: Record) -> Result:
    if not record.finished:
        raise DamagedError("it is not a finished game")
    return Result(record, _name(record.field(Field.NAME) or ""))


def read_replayed_result(line: str) -> Result:
    return result_of(replayed(read_record(line)))


def identity(record: Record) -> tuple[int, str, Deal]:
    """What tells one game from any other, whoever holds it and whatever they call it."""
    return record.milliseconds, record.moves, record.deal


def _line(result: Result) -> str:
    return write_record(result.record.with_field(Field.NAME, quote(result.name, safe="") or None))


@cache
def _name(stored: str) -> str:
    return safe_name(unquote(stored))


class Friends:
    def __init__(self, player: Player) -> None:
        self._store = player.store
        self._history = player.history
        self._now = player.world.epoch

    @property
    def own_name(self) -> str | None:
        """None until the player has been asked. They may have chosen to give none."""
        stored = self._store.get(NAME)
        return None if stored is None else safe_name(stored)

    def choose_name(self, name: str) -> None:
        self._store.put(NAME, name)

    def add(self, result: Result) -> Added:
        return next(iter(finish(self.adding([result]))))

    def adding(self, results: Sequence[Result]) -> Work[Counter[Added]]:
        """Keep these, which come oldest first, but for the player's own. If not all fit, the newest stay.
        A result that is here already may gain a name."""
        room, now = MOST_RESULTS - len(self._store.names(FRIEND)), self._now()
        played = yield from portion(
            self._history.attempting(result.record.deal for result in results), 0, 0.2
        )
        own = set(map(identity, played))
        outcomes: Counter[Added] = Counter()
        for done, result in enumerate(reversed(results)):
            arrived = result._replace(record=result.record._replace(started=result.record.started or now))
            if identity(result.record) in own:
                outcomes[Added.OWN] += 1
            elif self.has(result):
                self._fill_in(result)
                outcomes[Added.KNOWN] += 1
            elif outcomes[Added.NEW] < room and self._store.put_if_room(friend_entry(result), _line(arrived)):
                outcomes[Added.NEW] += 1
            else:
                room = 0
                outcomes[Added.NO_ROOM] += 1
            yield 0.2 + 0.8 * done / len(results)
        return outcomes

    def has(self, result: Result) -> bool:
        return self._store.get(friend_entry(result)) is not None

    def keep(self, result: Result) -> None:
        self._store.put(friend_entry(result), _line(result))

    def amend(self, result: Result) -> None:
        """Update a result, unless its friend has been removed meanwhile."""
        if self.has(result):
            self.keep(result)

    def result_as(self, entry: str) -> Result | None:
        return self._store.read(entry, read_replayed_result) if entry.startswith(FRIEND) else None

    def rival_of(self, record: Record) -> Result | None:
        """The result that a game answers. If it is kept in that game alone, it is copied out."""
        if record.rival is None:
            return None
        result = as_result(rivals_record(record, record.rival))
        if not self.has(result):
            self.keep(result)
        return self.result_as(friend_entry(result)) or result

    def on(self, deal: Deal) -> list[Result]:
        own = self._history.attempts(deal)
        finish(self._copying_rivals(own))
        results = finish(self._reading(f"{FRIEND}{deal_tag(deal)}:"))
        return [result for result in _without(own, results) if result.record.deal == deal]

    def gathering(self) -> Work[list[Result]]:
        """Every result, the earliest received first."""
        own = yield from portion(self._own_games(), 0.0, 0.4)
        yield from portion(self._copying_rivals(own), 0.4, 0.6)
        return _without(own, (yield from portion(self._reading(FRIEND), 0.6, 1.0)))

    def removing(self, name: str) -> Work[None]:
        """Forget every result of the friend with this name, in the player's own games too."""
        results = [result for result in (yield from self.gathering()) if result.name == name]
        games = {identity(result.record) for result in results}
        for record in (yield from self._own_games()):
            if record.rival and (record.rival.milliseconds, record.rival.moves, record.deal) in games:
                filed = self._history.filed(record)
                (self._history.file if filed else self._history.keep)((filed or record)._replace(rival=None))
                yield 1.0
        for result in results:
            self._store.remove(friend_entry(result))
            yield 1.0

    def _fill_in(self, copy: Result) -> None:
        if here := self._store.read(friend_entry(copy), read_result):
            record = here.record.with_field(Field.UNAIDED, 1) if copy.record.is_unaided else here.record
            if (fuller := Result(record, here.name or copy.name)) != here:
                self.keep(fuller)

    def _own_games(self) -> Work[list[Record]]:
        shelves = yield from self._history.shelving()
        return [*(record for records in shelves.values() for record in records), *self._history.unfinished()]

    def _copying_rivals(self, own: Iterable[Record]) -> Work[None]:
        for record in own:
            if rival := record.rival:
                theirs = Record("", 0, record.deal, record.rules, rival.moves, rival.milliseconds)
                unplayed = as_result(theirs._replace(practice=Practice.SEEN if rival.practice else None))
                # Looking is quicker than replaying.
                if not self.has(unplayed):
                    with suppress(DamagedError):
                        self.rival_of(record)
                yield 0.0

    def _reading(self, start: str) -> Work[list[Result]]:
        results = []
        for progress, name, line in self._store.one_by_one(start):
            results.append(self._store.read(name, read_result, line))
            yield progress
        by_id = {(result.record.id, result.record.deal): result for result in results if result}
        records = oldest_first((result.record for result in by_id.values()), self._now())
        return [by_id[record.id, record.deal] for record in records]


def _without(own: Iterable[Record], results: list[Result]) -> list[Result]:
    """A restore can show a result to have been the player's own, from another device."""
    games = set(map(identity, own))
    return [result for result in results if identity(result.record) not in games]
