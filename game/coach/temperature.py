"""The temperature map: which of two moves each card that may come next would favour, and how strongly."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from game.coach.advice import Hands, Valuer, given
from game.coach.comparison import MovePair, Prospect, takers
from game.coach.endgame import EXACT_CARDS
from game.coach.grades import LEAST_ALLOWANCE, allowance
from game.coach.prices import scale_of
from game.coach.slices import Work, portion
from game.coach.supposing import CARD_OF, Counts
from game.engine.game import Game
from game.engine.hands import Seat

WEIGHT_LIMITS = (2.0, 6.0)
"""The most that a card of weight 1, and of weight 2, favours a move by, in standard points."""


class Heat(NamedTuple):
    """One value that the next card can have."""

    value: int
    left: int
    """How many such cards are to come."""
    lean: float
    """The points by which `better` then beats `played`. It is an estimate until the last few cards."""
    favours: Seat | None
    """Neither, if the lean may be the coach's own error."""
    weight: int
    """From 1 to 3, or 0 if it favours neither."""
    after_played: Prospect
    after_better: Prospect


class CardOrder(NamedTuple):
    """One order of the last cards, and what each move then scores from here, followed by the best play."""

    order: tuple[int, ...]
    played: int
    better: int


class _Reply(NamedTuple):
    worth: float
    """Its points, and all that can be expected after it."""
    points: int
    hands: Hands


def mapping(game: Game, played: Seat, better: Seat) -> Work[tuple[Heat, ...]]:
    """For any two moves, from the lowest value up. Raises a `ValueError` as `advise` does."""
    valuer, moves = Valuer(game), MovePair(game, played, better)
    return (yield from heating(moves, moves.to_come, valuer))


def heating(moves: MovePair, values: Sequence[int], valuer: Valuer) -> Work[tuple[Heat, ...]]:
    """Part of the map."""
    tables, heats = [moves.hands[moves.played], moves.hands[moves.better]], []
    for at, value in enumerate(values):
        turning = _turning(valuer, moves.game, tables, value, moves.unseen)
        theirs, ours = yield from portion(turning, at / len(values), (at + 1) / len(values))
        heats.append(_heat(moves, value, moves.at_once + ours.worth - theirs.worth))
    return tuple(heats)


def following(moves: MovePair, first: int, valuer: Valuer) -> Work[CardOrder]:
    """The order that starts with this value, and goes on with whichever favours the better move most."""
    turns = [_Reply(0.0, moves.points[move], moves.hands[move]) for move in (moves.played, moves.better)]
    unseen, order, totals = dict(moves.unseen), list[int](), [turn.points for turn in turns]
    while values := [value for value in unseen if unseen[value] and (order or value == first)]:
        tables, options = [turn.hands for turn in turns], {}
        for value in values:
            options[value] = yield from portion(_turning(valuer, moves.game, tables, value, unseen), 0.0, 0.0)
        value, turns = max(options.items(), key=lambda option: option[1][1].worth - option[1][0].worth)
        totals = [total + turn.points for total, turn in zip(totals, turns, strict=True)]
        unseen[value] -= 1
        order.append(value)
    return CardOrder(tuple(order), *totals)


def _heat(moves: MovePair, value: int, lean: float) -> Heat:
    rules, after = moves.game.rules, moves.game.cards_left - 1
    doubt = allowance(after, rules) if after > EXACT_CARDS else LEAST_ALLOWANCE * scale_of(rules) / 100
    is_sure = abs(lean) > doubt
    favours = (moves.better if lean > 0 else moves.played) if is_sure else None
    weight = 1 + sum(abs(lean) > limit * scale_of(rules) for limit in WEIGHT_LIMITS) if is_sure else 0
    prospects = (moves.prospect(move, value) for move in (moves.played, moves.better))
    return Heat(value, moves.unseen[value], lean, favours, weight, *prospects)


def _turning(
    valuer: Valuer, game: Game, tables: list[Hands], value: int, unseen: Counts
) -> Work[list[_Reply]]:
    """For each set of hands, the best that can be done with this as the next card."""
    rest = {**unseen, value: unseen[value] - 1}
    options = [
        [given(hands, hand.seat, CARD_OF[value], game.rules) for hand in takers(hands)] for hands in tables
    ]
    worth = yield from _valuing(valuer, game, [hands for each in options for hands, _ in each], rest)
    return [
        max((_Reply(points + worth[hands], points, hands) for hands, points in each), key=itemgetter(0))
        for each in options
    ]


def _valuing(valuer: Valuer, game: Game, tables: list[Hands], unseen: Counts) -> Work[dict[Hands, float]]:
    """The network never met a new hand that has discarded its first card, so that is dealt one more."""
    cards = sum(unseen.values())
    half_open = [hands for hands in dict.fromkeys(tables) if cards > EXACT_CARDS and _is_half_open(hands)]
    whole = [hands for hands in tables if hands not in half_open]
    values = yield from portion(valuer.valuing(whole, unseen), 0.0, 0.5 if half_open else 1.0)
    worth = dict(zip(whole, values, strict=True)) | dict.fromkeys(half_open, 0.0)
    for value in filter(unseen.get, unseen) if half_open else ():
        turns = yield from portion(_turning(valuer, game, half_open, value, unseen), 0.5, 0.5)
        for hands, turn in zip(half_open, turns, strict=True):
            worth[hands] += turn.worth * unseen[value] / cards
    return worth


def _is_half_open(hands: Hands) -> bool:
    return any(hand.discard and not hand.cards for hand in hands)
