"""What a record keeps of the coach's review, so that Records and drills need not review a game again."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.coach.appraisal import Appraisal, hundredths
from game.coach.drills import is_clear
from game.coach.review import Review
from game.coach.thumb import Theme, theme_of
from game.engine.game import Game
from game.player.games.record import Cache, Record

GAMES_GRADED = 50
"""The coach takes a moment a game, so it catches up on no more than the latest so many."""
RECENT_GAMES = 20
_DRILLS_A_GAME = 3


class Habit(NamedTuple):
    theme: Theme
    cost: float
    """In points a game."""


def graded(record: Record, games: Sequence[Game], review: Review) -> Record:
    costs: Counter[Theme] = Counter()
    clear: dict[tuple[int, int], float] = {}
    for at, (game, move) in enumerate(zip(games, review.moves, strict=False)):
        if move.best is not move.seat:
            theme = theme_of(game, move.seat, move.best)
            costs[theme] += hundredths(move.cost)
            if is_clear(Appraisal.of(game, move.values)):
                clear[at, list(Theme).index(theme)] = move.cost
    worst = sorted(clear, key=clear.__getitem__, reverse=True)[:_DRILLS_A_GAME]
    return (
        record._replace(given_away=hundredths(review.given_away))
        .with_field(Cache.HABITS, [costs[theme] for theme in Theme])
        .with_field(Cache.DRILLS, [number for mistake in worst for number in mistake])
    )


def is_graded(record: Record) -> bool:
    return record.given_away is not None and bool(record.field(Cache.HABITS))


def moves_to_drill(record: Record) -> list[int]:
    """Its worst clear mistakes, counted from 0."""
    return record.field(Cache.DRILLS)[::2]


def costliest_habit(records: Sequence[Record]) -> Habit | None:
    """Over the recent ones of these games, which are oldest first."""
    recent = [record for record in records[-GAMES_GRADED:] if is_graded(record)][-RECENT_GAMES:]
    costs: Counter[Theme] = Counter()
    for record in recent:
        costs.update(dict(zip(Theme, record.field(Cache.HABITS), strict=False)))
    theme = max(Theme, key=costs.__getitem__)
    return Habit(theme, costs[theme] / 100 / len(recent)) if costs[theme] else None
