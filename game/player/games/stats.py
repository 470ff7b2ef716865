"""Which games count for the records, and the figures drawn from them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import groupby, pairwise
from operator import add, attrgetter
from typing import NamedTuple

from game.engine.rules import STANDARD, Rules, read_rules, write_rules
from game.player.games.record import Deal, Fact, Practice, Record


class Shelf(StrEnum):
    COUNTED = "counted"
    PRACTICE = "practice"
    HOUSE_RULES = "house-rules"
    ABANDONED = "abandoned"


def shelf_of(record: Record, default_rules: Rules) -> Shelf:
    """Whether a filed game counts, and if not, why. One that counted when it was dealt goes on counting."""
    if record.score is None:
        return Shelf.ABANDONED
    if record.practice:
        return Shelf.PRACTICE
    counts = record.rules is default_rules or record.rules == default_rules or _counted_when_dealt(record)
    return Shelf.COUNTED if counts else Shelf.HOUSE_RULES


def shelve(records: Iterable[Record], default_rules: Rules) -> dict[Shelf, list[Record]]:
    """Sort filed games, which come oldest first.

    Only a deal's first game counts. Two devices may each have thought theirs the first, so that is
    decided here, over the merged history. A game with no move has shown too little to spoil another.
    """
    shelves: dict[Shelf, list[Record]] = {shelf: [] for shelf in Shelf}
    seen: set[Deal | tuple[Deal, Rules]] = set()
    # Comparing rules is slow, and this is the very object that the records read from storage hold.
    default_rules = read_rules(write_rules(default_rules))
    for record in records:
        is_apart = record.rules is not default_rules and _counted_elsewhere(record, default_rules)
        deal = (record.deal, record.rules) if is_apart else record.deal
        if deal in seen and record.finished and not record.practice:
            record = record._replace(practice=Practice.SEEN)
        shelves[shelf_of(record, default_rules)].append(record)
        if record.moves and (not record.practice or record.is_first_look):
            seen.add(deal)
    return shelves


def _counted_elsewhere(record: Record, default_rules: Rules) -> bool:
    """A game that is brought from a site with other points must not take the place of one played here."""
    return record.rules != default_rules and _counted_when_dealt(record)


def _counted_when_dealt(record: Record) -> bool:
    """The first release did not note this, and nearly every site had the standard points."""
    stamp = record.field(Fact.COUNTS)
    return record.rules == STANDARD if stamp is None else stamp


def by_rules(records: Iterable[Record]) -> dict[Rules, list[Record]]:
    """Scores under different points are never mixed."""
    groups: dict[Rules, list[Record]] = {}
    for rules, run in groupby(records, attrgetter("rules")):
        groups.setdefault(rules, []).extend(run)
    return groups


class Figures(NamedTuple):
    games: int
    best: int
    mean: float
    fastest: int
    bonus_share: float


def figures(records: Sequence[Record]) -> Figures:
    """The headline figures of one or more finished games under the same rules. Scores include the bonus."""
    times, rules, games = [record.milliseconds for record in records], records[0].rules, len(records)
    bonus, limit = rules.time_bonus, rules.bonus_seconds * 1_000
    bonuses = [bonus if time <= limit else 0 for time in times]
    scores = list(map(add, map(attrgetter("score"), records), bonuses))
    fastest = min(times)
    return Figures(games, max(scores), sum(scores) / games, fastest, 1 - bonuses.count(0) / games)


class Standing(NamedTuple):
    """What one counted game is measured against."""

    best_other: int | None
    """The best score of all the others, if there are any."""

    def is_beaten_by(self, record: Record) -> bool:
        return self.best_other is not None and record.final_score > self.best_other


def standing(record: Record, counted: Sequence[Record]) -> Standing | None:
    """None if the game is not among the counted ones."""
    counted = by_rules(counted).get(record.rules, [])
    others = [other for other in counted if other.id != record.id]
    if len(others) == len(counted):
        return None
    return Standing(figures(others).best if others else None)


def trend(values: Sequence[float], most_points: int = 40) -> list[float]:
    """The values in order, or when there are too many to draw, the means of equal runs of them."""
    points = min(len(values), most_points)
    edges = [len(values) * point // points for point in range(points + 1)] if points else []
    return [sum(values[start:end]) / (end - start) for start, end in pairwise(edges)]
