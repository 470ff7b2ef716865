"""A finished game, accounted for: par + luck − points given away = score.

A position's *outlook* is its score plus the value of its best move. It starts from par and ends at the
final score. A move lowers it by that move's cost, and every other change is the luck of the cards.

The accounts are kept in whole hundredths of a point, so they add up exactly when shown to two decimals.
"""

from itertools import pairwise
from typing import NamedTuple

from game.coach.advice import PAR, advising
from game.coach.grades import Cards, Grade, Play, Verdict, grade_of, verdict_of
from game.coach.slices import Work, portion
from game.engine.game import Game
from game.engine.hands import Seat

__all__ = ["Cards", "Grade", "MoveReview", "Play", "Review", "Verdict", "reviewing"]


class MoveReview(NamedTuple):
    """One move, and the cards that followed it."""

    seat: Seat
    best: Seat
    """The better move, or `seat` itself if none is surely better."""
    values: dict[Seat, float]
    cost: float
    """The highest of the values, less the value of `seat`."""
    luck: float
    """What the cards up to and including the next hole card brought, against expectation."""
    grade: Grade


class Review(NamedTuple):
    """A whole game. Its score is without the time bonus."""

    score: int
    par: float
    luck: float
    """The opening's luck and every move's."""
    given_away: float
    """The sum of the moves' costs."""
    opening_luck: float
    """What the opening deal and the first hole card brought."""
    verdict: Verdict
    moves: tuple[MoveReview, ...]


class _Position(NamedTuple):
    """Its points are in hundredths."""

    values: dict[Seat, int]
    outlook: int
    cards_left: int


def reviewing(opening: Game, moves: str) -> Work[Review]:
    """Raises a `ValueError` unless the moves are a whole game under the standard points."""
    games = opening.line(moves)
    if opening.moves or not games[-1].is_over:
        raise ValueError("Only a whole game can be reviewed, from its opening to its last card.")
    positions = []
    for turn, game in enumerate(games):
        positions.append((yield from portion(_appraising(game), turn / len(games), (turn + 1) / len(games))))
    reviews = tuple(
        _move_review(Seat(seat), before, after)
        for seat, (before, after) in zip(moves, pairwise(positions), strict=True)
    )
    opening_luck = (positions[0].outlook - _hundredths(PAR)) / 100
    luck = _total([opening_luck, *(move.luck for move in reviews)])
    given_away = _total([move.cost for move in reviews])
    verdict = verdict_of({move.grade for move in reviews}, given_away, luck)
    return Review(games[-1].score, PAR, luck, given_away, opening_luck, verdict, reviews)


def _appraising(game: Game) -> Work[_Position]:
    advice = {} if game.is_over else (yield from advising(game))
    values = {seat: _hundredths(value) for seat, value in advice.items()}
    return _Position(values, _hundredths(game.score) + max(values.values(), default=0), game.cards_left)


def _move_review(seat: Seat, before: _Position, after: _Position) -> MoveReview:
    best = max(before.values, key=before.values.__getitem__)
    cost = before.values[best] - before.values[seat]
    luck = after.outlook - (before.outlook - cost)
    grade = grade_of(cost / 100, before.cards_left)
    values = {option: value / 100 for option, value in before.values.items()}
    return MoveReview(seat, seat if grade is Grade.BEST else best, values, cost / 100, luck / 100, grade)


def _hundredths(points: float) -> int:
    return round(points * 100)


def _total(points: list[float]) -> float:
    return sum(map(_hundredths, points)) / 100
