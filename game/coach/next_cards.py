"""Where no one card tells two moves apart: a short and likely order of the next cards that does."""

from typing import NamedTuple

from game.coach.advice import Hands, given
from game.coach.comparison import MovePair, takers
from game.coach.slices import Work
from game.coach.supposing import CARD_OF
from game.coach.temperature import CardOrder
from game.engine.rules import Rules

MOST_CARDS = 4
"""A player cannot follow a longer order in their head."""
_KEPT = 30
"""Only so many of the likeliest orders of each length are taken further."""

_Reach = dict[Hands, int]
"""Each table that can be reached, with the most points on the way to it."""


class _Order(NamedTuple):
    values: tuple[int, ...]
    chance: float
    played: _Reach
    better: _Reach

    @property
    def lead(self) -> int:
        return max(self.better.values()) - max(self.played.values())


def telling_order(moves: MovePair) -> Work[CardOrder | None]:
    """At the first length where the likely orders favour the better move, the one that does most for it."""
    orders = [
        _Order((), 1.0, *({moves.hands[move]: moves.points[move]} for move in (moves.played, moves.better)))
    ]
    rules, cards = moves.game.rules, moves.game.cards_left
    for turned in range(min(MOST_CARDS, cards)):
        steps = [
            (order.chance * left / (cards - turned), value, order)
            for order in orders
            for value in moves.to_come
            if (left := moves.unseen[value] - order.values.count(value))
        ]
        orders = []
        for chance, value, order in sorted(steps, key=lambda step: -step[0])[:_KEPT]:
            after = (_turned(reach, value, rules) for reach in (order.played, order.better))
            orders.append(_Order((*order.values, value), chance, *after))
            yield 0.0
        best = max(orders, key=lambda order: order.chance * order.lead)
        if turned and sum(order.chance * order.lead for order in orders) > 0:
            return CardOrder(best.values, max(best.played.values()), max(best.better.values()))
    return None


def _turned(reach: _Reach, value: int, rules: Rules) -> _Reach:
    further: _Reach = {}
    for hands, points in reach.items():
        for hand in takers(hands):
            after, gained = given(hands, hand.seat, CARD_OF[value], rules)
            further[after] = max(points + gained, further.get(after, points + gained))
    return further
