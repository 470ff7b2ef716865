"""Hands reduced to how they behave, and the table of what each card does to each.

Two hands have the same *shape* when no run of cards can tell them apart. The table is found by trying
cards on hands with the engine's own `step`, so the coach and the solver know no rules of their own.
"""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from game.coach.slices import Work
from game.engine.cards import FACTORY_ORDER
from game.engine.game import Game
from game.engine.hands import Hand, Seat, step
from game.engine.rules import Rules

Shape = int
Shapes = tuple[Shape, ...]
"""The hands on the table."""

_Holding = tuple[tuple[int, ...], int]
"""A hand without suits or order: its values, and what matters of its discard."""
_Trials = dict[_Holding, list[tuple[_Holding, int]]]

_CARDS = {card.value: card for card in FACTORY_ORDER}
VALUES = tuple(sorted(_CARDS))
CLEARED: Shape = 0
"""No cards and a free discard. It is the first hand tried, and shapes are numbered as they are met."""


class ShapeStep(NamedTuple):
    """What one card makes of a shape."""

    shape: Shape
    points: int


class ShapeTable(NamedTuple):
    """Every shape under one set of rules."""

    outcomes: tuple[dict[int, ShapeStep], ...]
    """By shape, then by the card's value."""
    empty: frozenset[Shape]
    """The shapes that hold no card, and so take the next one from the deck without a choice."""
    by_holding: dict[_Holding, Shape]

    def shapes(self, hands: tuple[Hand, ...]) -> Shapes:
        return tuple(self.by_holding[_holding(hand)] for hand in hands)

    def give(self, shapes: Shapes, place: int, value: int) -> tuple[Shapes, int]:
        """The hands after the one at `place` takes a card, and the points. An empty hand is left empty."""
        shape, points = self.outcomes[shapes[place]][value]
        return (*shapes[:place], shape, *shapes[place + 1 :]), points

    def moves(self, game: Game) -> list[tuple[Shapes, int]]:
        """What the hole card of an unfinished game gives on each hand, from left to right."""
        shapes, value = self.shapes(game.hands), game.deck[game.played].value
        return [self.give(shapes, place, value) for place in range(len(shapes))]

    def takers(self, shapes: Shapes) -> range:
        """The places that the next card may go to: a hand that needs opening, or else any."""
        for place, shape in enumerate(shapes):
            if shape in self.empty:
                return range(place, place + 1)
        return range(len(shapes))


_tables: dict[Rules, ShapeTable] = {}
_TABLES_KEPT = 8


def tabulating(rules: Rules) -> Work[ShapeTable]:
    """The table for these rules, built on first use."""
    if rules not in _tables:
        trials = yield from _trying_every_card(rules)
        by_holding = yield from _merging_alike(trials)
        outcomes = {
            shape: {
                value: ShapeStep(by_holding[after], points)
                for value, (after, points) in zip(VALUES, trials[holding], strict=True)
            }
            for holding, shape in by_holding.items()
        }
        empty = frozenset(shape for (values, _), shape in by_holding.items() if not values)
        if len(_tables) >= _TABLES_KEPT:
            _tables.clear()
        _tables[rules] = ShapeTable(tuple(outcomes.values()), empty, by_holding)
        yield 1.0
    return _tables[rules]


def _holding(hand: Hand) -> _Holding:
    """Which card was discarded matters only to a hand still being opened, where a house rule counts it."""
    values = tuple(sorted(card.value for card in hand.cards))
    if hand.discard is None:
        return values, 0
    return values, 1 if values else hand.discard.value


def _trying_every_card(rules: Rules) -> Work[_Trials]:
    """Give every value to every hand that can arise."""
    trials: _Trials = {}
    hands = [Hand(Seat.LEFT)]
    for hand in hands:
        holding = _holding(hand)
        if holding not in trials:
            steps = [step(hand, _CARDS[value], rules) for value in VALUES]
            trials[holding] = [(_holding(after), sum(e.points for e in events)) for after, events in steps]
            hands += (after for after, _ in steps)
            yield 0.0
    return trials


def _merging_alike(trials: _Trials) -> Work[dict[_Holding, Shape]]:
    """Moore's algorithm: split groups of hands until no card sends two of a group different ways."""
    groups = _numbered({holding: not holding[0] for holding in trials})
    while True:
        finer = _numbered(
            {
                holding: (groups[holding], *((groups[after], points) for after, points in row))
                for holding, row in trials.items()
            }
        )
        if finer == groups:
            return groups
        groups = finer
        yield 0.5


def _numbered(labels: Mapping[_Holding, Hashable]) -> dict[_Holding, Shape]:
    numbers: dict[Hashable, Shape] = {}
    return {holding: numbers.setdefault(label, len(numbers)) for holding, label in labels.items()}
