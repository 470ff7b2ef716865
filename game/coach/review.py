"""A finished game, accounted for: par + luck − points given away = score.

A position's *outlook* is its score plus the value of its best move. It starts from par and ends at the
final score. A move lowers it by that move's cost, and every other change is the luck of the cards.

The accounts are kept in whole hundredths of a point, so they add up exactly when shown to two decimals.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.advice import advising, par_of
from game.coach.appraisal import Appraisal, Grade, Verdict, hundredths, verdict_of
from game.coach.slices import Work, portion
from game.engine.game import Game
from game.engine.hands import Seat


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


Adviser = Callable[[Game], Work[dict[Seat, float]]]


def reviewing(opening: Game, moves: str, adviser: Adviser = advising) -> Work[Review]:
    """Raises a `ValueError` unless the moves are a whole game under points that the coach can advise on.

    An `adviser` that remembers its answers spares the work that hints have already done.
    """
    *games, end = opening.line(moves)
    if opening.moves or not end.is_over:
        raise ValueError("Only a whole game can be reviewed, from its opening to its last card.")
    advice = []
    for turn, game in enumerate(games):
        advice.append((yield from portion(adviser(game), turn / len(games), (turn + 1) / len(games))))
    appraisals = list(map(Appraisal.of, games, advice))
    outlooks = [*(max(appraisal.outlooks.values()) for appraisal in appraisals), 100 * end.score]
    reviews = tuple(map(_move_review, map(Seat, moves), advice, appraisals, outlooks[1:]))
    par = par_of(opening.rules)
    opening_luck = (outlooks[0] - hundredths(par)) / 100
    luck = _total([opening_luck, *(move.luck for move in reviews)])
    given_away = _total([move.cost for move in reviews])
    verdict = verdict_of({move.grade for move in reviews}, given_away, luck, opening.rules)
    return Review(end.score, par, luck, given_away, opening_luck, verdict, reviews)


def _move_review(
    seat: Seat, advice: dict[Seat, float], appraisal: Appraisal, outlook_after: int
) -> MoveReview:
    return MoveReview(
        seat,
        seat if appraisal.is_as_good(seat) else appraisal.best,
        {option: hundredths(value) / 100 for option, value in advice.items()},
        appraisal.cost(seat),
        (outlook_after - appraisal.outlooks[seat]) / 100,
        appraisal.grade(seat),
    )


def _total(points: list[float]) -> float:
    return sum(map(hundredths, points)) / 100
