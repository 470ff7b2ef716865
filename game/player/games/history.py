"""The player's games in storage.

Each game has an entry of its own, since storage has no transactions: two tabs that shared a list could
overwrite each other's additions. An entry's name holds its deal, so asking about one deal reads no others.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import product
from operator import attrgetter
from typing import TypeVar

from game.coach.slices import Work, finish
from game.engine.rules import Rules
from game.player.errors import DamagedError, NewerVersionError
from game.player.games import daily
from game.player.games.match import match_of
from game.player.games.record import (
    Deal,
    Field,
    OnTable,
    Record,
    oldest_first,
    read_record,
    replayed,
    write_record,
)
from game.player.games.stats import Shelf, by_rules, shelve
from game.player.storage import spaces
from game.player.storage.store import FILED, FRIEND, LADDER, PLAYING, SEEN, SET_ASIDE, Store, checksum

T = TypeVar("T")

_GAMES_A_SLICE = 250
_DROPPED_A_SLICE = 50


def entry_name(record: Record) -> str:
    return f"{deal_tag(record.deal)}:{record.id}"


def deal_tag(deal: Deal) -> str:
    return "deck" if isinstance(deal, tuple) else str(deal)


def is_behind(name: str, stored: str, journalled: str) -> bool:
    """A release that keeps no journal may have played on in a game, and left the stamp as it was."""
    if not (name.startswith((PLAYING, FILED)) and stored):
        return False
    try:
        here, earlier = read_record(stored), read_record(journalled)
    except (DamagedError, NewerVersionError):
        return True
    return (here.finished, here.milliseconds) > (earlier.finished, earlier.milliseconds)


def _read_replayed(line: str) -> Record:
    return replayed(read_record(line))


class History:
    """A game is *playing* until it is finished or abandoned, and *filed* from then on."""

    def __init__(self, store: Store, default_rules: Rules, now: Callable[[], int]) -> None:
        self._now = now
        self._store = store
        self._default_rules = default_rules

    def keep(self, record: Record) -> None:
        """Save a game in progress."""
        self._store.put(PLAYING + entry_name(record), write_record(record))

    def file(self, record: Record) -> None:
        """Save a game that has ended. Filing it again replaces it, so no game counts twice."""
        if self._store.put(FILED + entry_name(record), write_record(record)):
            self._store.remove(PLAYING + entry_name(record))
        elif self._store.get(PLAYING + entry_name(record)):
            # Full storage may still have room for the last move in the entry that it already holds.
            self.keep(record)

    def leave(self, record: Record) -> None:
        """Put a game by for a new one. It can be taken up again until the next is left."""
        for other in self.unfinished():
            if other.field(OnTable.LEFT) and other.id != record.id:
                self.file(other.with_field(OnTable.LEFT, False))
        self.keep(record.with_field(OnTable.LEFT, True))

    def note(self, record: Record, field: Field[T], value: T) -> None:
        """Set a named field of a game as it is now stored, whether it has been filed or not."""
        filed = self.filed(record)
        if (stored := filed or self.kept(record)) and stored.field(field) != value:
            (self.file if filed else self.keep)(stored.with_field(field, value))

    def latest(self, record: Record) -> Record | None:
        """This game as it is now stored, whether it has been filed or not."""
        return self.latest_as(entry_name(record))

    def latest_as(self, name: str) -> Record | None:
        return self.filed_as(name) or self._store.read(PLAYING + name, _read_replayed)

    def filed(self, record: Record) -> Record | None:
        """This game as it was filed, by any tab."""
        return self.filed_as(entry_name(record))

    def is_saved(self, record: Record) -> bool:
        """Whether this game will still be here when the page is next opened."""
        return all(self._store.is_saved(start + entry_name(record)) for start in (FILED, PLAYING))

    def count_filed(self) -> int:
        return len(self._store.names(FILED))

    def filed_as(self, name: str) -> Record | None:
        """The filed game with this `entry_name`."""
        return self._store.read(FILED + name, _read_replayed)

    def unfinished_as(self, name: str) -> Record | None:
        """The game in progress with this `entry_name`."""
        record = self._store.read(PLAYING + name, _read_replayed)
        return record if record and not record.finished and not self.filed(record) else None

    def kept(self, record: Record) -> Record | None:
        """This game as it was last saved in progress, by any tab."""
        return self._store.read(PLAYING + entry_name(record), read_record)

    def unfinished(self) -> list[Record]:
        """The games in progress in any tab, or left by one, newest first."""
        waiting = []
        for name in self._store.names(PLAYING):
            record = self._store.read(name, _read_replayed)
            if record and (filed := self.filed(record) or (record if record.finished else None)):
                self.file(filed)
            elif record:
                waiting.append(record)
        waiting = oldest_first(waiting, self._now())[::-1]
        # A backup can bring a second game that was left, and only one is offered.
        for earlier in [record for record in waiting if record.field(OnTable.LEFT)][1:]:
            self.file(earlier.with_field(OnTable.LEFT, False))
            waiting.remove(earlier)
        return waiting

    def attempts(self, deal: Deal) -> list[Record]:
        """Every game on a deal, filed or not, oldest first."""
        names = self._store.names(f"{PLAYING}{deal_tag(deal)}:", f"{FILED}{deal_tag(deal)}:")
        records = filter(None, (self._store.read(name, read_record) for name in sorted(names)))
        return oldest_first((record for record in records if record.deal == deal), self._now())

    def attempting(self, deals: Iterable[Deal]) -> Work[list[Record]]:
        """The games on any of these deals, and on any given deck if one is. Storage is listed once."""
        tags, records = set(map(deal_tag, deals)), []
        names = [name for name in self._store.names(FILED, PLAYING) if name.split(":")[1] in tags]
        for done, name in enumerate(names):
            records.append(self._store.read(name, read_record))
            yield done / len(names)
        return list(filter(None, records))

    def played_among(self, deals: Iterable[Deal]) -> set[Deal]:
        """Those on which a game has ended, so that another's moves can spoil nothing."""
        tags = {name.split(":")[1] for name in self._store.names(FILED)}
        return {
            deal
            for deal in deals
            if deal_tag(deal) in tags
            and (not isinstance(deal, tuple) or any(map(self.filed, self.attempts(deal))))
        }

    def shelves(self) -> dict[Shelf, list[Record]]:
        """Every filed game, oldest first, on the shelf where it belongs. This reads the whole history."""
        return finish(self.shelving())

    def shelving(self) -> Work[dict[Shelf, list[Record]]]:
        """`shelves`, in slices."""
        read, entries = self._store.read, list(self._store.entries(FILED).items())
        records = []
        for start in range(0, len(entries), _GAMES_A_SLICE):
            yield start / len(entries)
            records += [
                read(name, read_record, line) for name, line in entries[start : start + _GAMES_A_SLICE]
            ]
        return shelve(oldest_first(filter(None, records), self._now()), self._default_rules)

    def calendar(self) -> daily.Calendar:
        """How each day's deal has gone, as storage has it now."""
        by_day: dict[str, list[tuple[str, str]]] = {}
        # Of the deals that a name can hold, only a date has a hyphen.
        dailies = {name for name in self._store.names(FILED, PLAYING) if "-" in name}
        for name, line in sorted(self._store.get_many(dailies).items()):
            by_day.setdefault(name.split(":")[1], []).append((name, line))

        @cache
        def judged(day: date) -> daily.Day:
            games = (
                daily.Played(record, name.startswith(FILED))
                for name, line in by_day.get(str(day), ())
                if (record := self._store.read(name, read_record, line))
            )
            return daily.judge(games, self._default_rules)

        return judged

    def longest_streak(self) -> int:
        tags = {name.split(":")[1] for name in self._store.names(FILED) if "-" in name}
        days = []
        for tag in tags:
            with suppress(ValueError):
                days.append(date.fromisoformat(tag))
        return daily.longest_streak(self.calendar(), days)

    def streak(self, today: date, zone: int | None = None) -> int:
        """Days in a row whose daily deal counts. `zone` is where the player is, in minutes east of UTC."""
        return daily.streak(self.calendar(), daily.LocalDate(today, zone))

    def erasing(self, asked: int) -> Work[None]:
        """Remove the games that this version can read, all about runs, lessons and puzzles, all names and
        friends' results, and whatever was set aside. What has come since it was `asked` for stays."""
        store, remove, points = self._store, self._remover(), set()
        for name in store.personal():
            remove(name)
        # The unfinished ones first, before a tab can play on in one.
        for start in (PLAYING, FRIEND, FILED):
            for progress, name, line in store.one_by_one(start):
                record = store.read(name, read_record, line)
                if not asked < record.started <= self._now() if record else start == FRIEND:
                    remove(name)
                    points |= {record.rules} if record else set()
                yield progress if start == FILED else 0.0
        store.remove(LADDER)
        for name in store.names(SET_ASIDE):
            remove(name)
            yield 1.0
        spaces.clear_emptied(store, points)

    def _remover(self) -> Callable[[str], None]:
        """Removes an entry, with the copies that an earlier release left when it moved the history here."""
        stores = (*spaces.with_copies(self._store), self._store)

        def remove(name: str) -> None:
            # A game may have ended in one place, and not in another.
            start, _, game = name.partition(":")
            names = (PLAYING + game, FILED + game) if f"{start}:" in (PLAYING, FILED) else (name,)
            for store, each in product(stores, names):
                store.remove(each)

        return remove

    def finding_spare(self) -> Work[list[Record]]:
        """The games that can go to make room: the older half, but for daily deals, the best, and the
        game that holds the player's place on the ladder."""
        shelves = yield from self.shelving()
        best = {
            max(games, key=attrgetter("final_score")).id
            for games in by_rules(shelves[Shelf.COUNTED]).values()
        }
        games = (game for shelf in shelves.values() for game in shelf if not isinstance(game.deal, date))
        ordinary = oldest_first(games, self._now())
        places = {match.going_on().progress: game.id for game in ordinary if (match := match_of(game))}
        kept = best | ({places[max(places)]} if places else set())
        return [game for game in ordinary[: len(ordinary) // 2] if game.id not in kept]

    def dropping(self, records: Sequence[Record]) -> Work[None]:
        """Their deals stay seen. Each list is written after the room for it has been made."""
        remove = self._remover()
        for start in range(0, len(records), _DROPPED_A_SLICE):
            yield start / len(records)
            games = records[start : start + _DROPPED_A_SLICE]
            for record in games:
                remove(FILED + entry_name(record))
            deals = " ".join(deal_tag(record.deal) for record in games)
            self._store.put(SEEN + checksum(deals), deals)

    def was_dropped(self, deal: Deal) -> bool:
        """Whether a game on this deal was removed to make room."""
        return any(str(deal) in deals.split() for deals in self._store.entries(SEEN).values())
