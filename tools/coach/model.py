"""The game as arrays: numbered layouts, numbered decks, and what each card does.

A *layout* is the three hands' shapes in any order. A deck is its count of each *kind* of card: a kind
for each value up to 7, and one for the 8s, 9s and 10s together.
"""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.network import FULL_COUNTS, KIND_OF, by_kind
from game.coach.prices import Prices
from game.coach.shapes import CLEARED, VALUES, Shape, Shapes, tabulating
from game.coach.slices import finish
from game.engine.game import SEATS, Game
from game.engine.hands import SEVEN
from game.engine.rules import STANDARD

Floats = NDArray[np.float32]
Layouts = NDArray[np.uint16]
Integers = NDArray[np.int32]

TABLE = finish(tabulating(STANDARD))
LAYOUTS = list(combinations_with_replacement(range(len(TABLE.outcomes)), len(SEATS)))
_NUMBERS = {shapes: number for number, shapes in enumerate(LAYOUTS)}

RADICES = tuple(count + 1 for count in by_kind(FULL_COUNTS))
"""A deck's number has its counts for digits, the aces first."""
STRIDES = np.array([np.prod(RADICES[kind + 1 :]) for kind in range(len(RADICES))], np.int32)
FULL_DECK = int(np.prod(RADICES)) - 1
KINDS = np.array([KIND_OF[value] for value in VALUES])
"""The kind of each *card*, which in these arrays is an index into `VALUES`."""


class Positions(NamedTuple):
    """Choices to be made, a row each. They are the same under any points."""

    decks: Integers
    """The cards under the hole card."""
    layouts: Layouts
    """The hands that each of the three moves would leave."""
    points: Floats
    """What each of the three moves would score at once under the standard points: a Seven, or a Bust."""

    def rows(self, rows: NDArray[np.integer]) -> "Positions":
        return Positions(self.decks[rows], self.layouts[rows], self.points[rows])


def priced(points: Floats, bust: float | Floats) -> Floats:
    """What a hole card scores when a Bust has this price, from what it scores under the standard points."""
    return np.where(points < 0, points * bust, points).astype(np.float32)


def points_by_shape(prices: Prices) -> Floats:
    """By shape and card: what the card scores there."""
    standard = np.array([[row[value].points for value in VALUES] for row in TABLE.outcomes], np.float32)
    points = priced(standard, prices.bust)
    for shape in TABLE.empty:
        points[shape, standard[shape] < 0] = -prices.dealt_bust
    points[CLEARED, VALUES.index(SEVEN)] = prices.quick_seven
    return points


def rewards_under(prices: Prices) -> Floats:
    """By card, layout and move: what it scores."""
    return np.ascontiguousarray(points_by_shape(prices).T[:, TAKERS])


def joined(parts: list[Positions]) -> Positions:
    return Positions(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def layout_number(shapes: Shapes) -> int:
    return _NUMBERS[tuple(sorted(shapes))]


def deck_counts(decks: Integers) -> Integers:
    """The count of each kind, along a new last axis."""
    counts: Integers = decks[..., None] // STRIDES % np.array(RADICES, np.int32)
    return counts


def positions_of(games: list[Game]) -> Positions:
    """The choice that each of these unfinished games offers, left to right, whatever its points."""
    moves = [TABLE.moves(game) for game in games]
    return Positions(
        np.array([by_kind(game.unseen) for game in games], np.int32) @ STRIDES,
        np.array([[layout_number(shapes) for shapes, _ in row] for row in moves], np.uint16),
        np.array([[points for _, points in row] for row in moves], np.float32),
    )


def _transitions() -> tuple[Layouts, Floats]:
    """By card, layout and move. A hand that needs opening leaves no choice: its one move stands thrice."""
    successors = np.empty((len(VALUES), len(LAYOUTS), len(SEATS)), np.uint16)
    rewards = np.empty(successors.shape, np.float32)
    for card, value in enumerate(VALUES):
        for layout, shapes in enumerate(LAYOUTS):
            moves = [TABLE.give(shapes, place, value) for place in TABLE.takers(shapes)]
            successors[card, layout] = [layout_number(after) for after, _ in moves]
            rewards[card, layout] = [points for _, points in moves]
    return successors, rewards


SUCCESSORS, REWARDS = _transitions()
TAKERS = np.array(
    [np.resize([shapes[place] for place in TABLE.takers(shapes)], len(SEATS)) for shapes in LAYOUTS], np.uint8
)
"""By layout and move: the shape that takes the card."""
HAS_CHOICE = np.array([TABLE.empty.isdisjoint(shapes) for shapes in LAYOUTS])
# The rules deal three cards before opening any hand. Opening the hands in turn only reorders a shuffled
# deck, so every expectation is the same.
START = layout_number((CLEARED,) * len(SEATS))


def rough_layouts() -> Layouts:
    """Each layout, with every hand of three or more cards replaced by the most similar hand of two."""
    holdings = {shape: values for (values, _), shape in reversed(TABLE.by_holding.items())}

    def likeness(shape: Shape, other: Shape) -> tuple[int, int]:
        pairs = [(TABLE.outcomes[shape][value], TABLE.outcomes[other][value]) for value in VALUES]
        return sum(a.points == b.points for a, b in pairs), sum(a == b for a, b in pairs)

    def stand_in(shape: Shape) -> Shape:
        if len(holdings[shape]) <= 2:
            return shape
        alike = (
            other for other, held in holdings.items() if len(held) == 2 and sum(held) == sum(holdings[shape])
        )
        return max(alike, key=lambda other: likeness(shape, other))

    stand_ins = {shape: stand_in(shape) for shape in holdings}
    return np.array(
        [layout_number(tuple(stand_ins[shape] for shape in shapes)) for shapes in LAYOUTS], np.uint16
    )
