"""The player's games in storage.

Each game has an entry of its own, since storage has no transactions: two tabs that shared a list could
overwrite each other's additions. An entry's name holds its deal, so asking about one deal reads no others.
"""

from datetime import date, timedelta
from operator import attrgetter

from game.engine.rules import Rules
from game.player.deal import Deal
from game.player.record import Record, read_record, replayed, write_record
from game.player.stats import Shelf, shelve
from game.player.store import Store

PLAYING = "playing:"
FILED = "game:"
_BEST = "best"


def entry_name(record: Record) -> str:
    return f"{_tag(record.deal)}:{record.id}"


def _tag(deal: Deal) -> str:
    return "deck" if isinstance(deal, tuple) else str(deal)


def _read_replayed(line: str) -> Record:
    return replayed(read_record(line))


class History:
    """A game is *playing* until it is finished or abandoned, and *filed* from then on."""

    def __init__(self, store: Store, default_rules: Rules) -> None:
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

    def amend(self, record: Record) -> None:
        """Update a filed game, unless it has been erased meanwhile."""
        if self.filed(record):
            self.file(record)

    def filed(self, record: Record) -> Record | None:
        """This game as it was filed, by any tab."""
        return self._store.read(FILED + entry_name(record), _read_replayed)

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
        return sorted(waiting, key=lambda record: -record.started)

    def attempts(self, deal: Deal) -> list[Record]:
        """Every game on a deal, filed or not, oldest first."""
        names = self._store.names(f"{PLAYING}{_tag(deal)}:", f"{FILED}{_tag(deal)}:")
        records = filter(None, (self._store.read(name, read_record) for name in sorted(names)))
        return sorted((record for record in records if record.deal == deal), key=attrgetter("started"))

    def shelves(self) -> dict[Shelf, list[Record]]:
        """Every filed game, oldest first, on the shelf where it belongs. This reads the whole history."""
        read = self._store.read
        records = [read(name, read_record, line) for name, line in self._store.entries(FILED).items()]
        return shelve(filter(None, records), self._default_rules)

    def streak(self, today: date) -> int:
        """Days in a row, up to today or yesterday, whose daily deal was finished at the first attempt."""
        by_day: dict[str, list[tuple[str, str]]] = {}
        # Of the deals that a name can hold, only a date has a hyphen.
        dailies = {name for name in self._store.names(FILED) if "-" in name}
        for name, line in sorted(self._store.get_many(dailies).items()):
            by_day.setdefault(name.split(":")[1], []).append((name, line))

        def counts(day: date) -> bool:
            games = [self._store.read(name, read_record, line) for name, line in by_day.get(str(day), ())]
            first = min(filter(None, games), key=attrgetter("started"), default=None)
            return first is not None and first.finished and not first.practice

        last = today if counts(today) else today - timedelta(days=1)
        days = 0
        while counts(last - timedelta(days=days)):
            days += 1
        return days

    def beaten_best(self, record: Record) -> int | None:
        """The personal best that this just-filed game has beaten, if it has."""
        if record.practice or record.rules != self._default_rules:
            return None
        best = self._best_apart_from(record)
        beaten = best.final_score if best and record.final_score > best.final_score else None
        self._store.put(_BEST, entry_name(best if best and beaten is None else record))
        return beaten

    def forget_best(self) -> None:
        """Drop the note of which game is the best, after games have come or gone in bulk."""
        self._store.remove(_BEST)

    def erase(self) -> None:
        """Remove every filed game that this version can read."""
        for records in self.shelves().values():
            for record in records:
                self._store.remove(FILED + entry_name(record))
                self._store.remove(PLAYING + entry_name(record))
        self.forget_best()

    def _best_apart_from(self, record: Record) -> Record | None:
        """Which game is the best is noted in storage, so that a result need not read the whole history."""
        noted = self._store.read(f"{FILED}{self._store.get(_BEST)}", read_record)
        if noted and noted.rules == record.rules:
            return noted
        others = (other for other in self.shelves()[Shelf.COUNTED] if other.id != record.id)
        return max(others, key=lambda other: other.final_score, default=None)
