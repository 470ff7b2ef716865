"""What the networks learn from: solved positions, drawn a batch at a time."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.prices import STANDARD_PRICES
from game.coach.search import EXACT_CARDS
from tools.coach.anchors import ANCHORS, prices_at, shares_at
from tools.coach.model import Floats, Integers, Positions, deck_counts, joined
from tools.coach.selfplay import sample_positions

CLOSE_CALL = 0.5


class Batch(NamedTuple):
    """A row for each position."""

    positions: Positions
    prices: Floats
    values: Floats


Examples = Callable[[int, np.random.Generator], Batch]
"""Draws a batch of this size."""


def standard_positions(games: int, random: np.random.Generator) -> Positions:
    return _before_the_endgame(sample_positions(games, STANDARD_PRICES, random))


def house_positions(games: int, random: np.random.Generator) -> Positions:
    each = -(-games // len(ANCHORS))
    return _before_the_endgame(joined([sample_positions(each, prices, random) for prices in ANCHORS]))


def _before_the_endgame(positions: Positions) -> Positions:
    return positions.rows(np.flatnonzero(_sizes(positions) > EXACT_CARDS))


def _sizes(positions: Positions) -> NDArray[np.integer]:
    """How many cards are unseen."""
    decks, numbers = np.unique(positions.decks, return_inverse=True)
    sizes: NDArray[np.integer] = deck_counts(decks).sum(axis=1)[numbers]
    return sizes


def standard_examples(positions: Positions, values: Floats) -> Examples:
    rows = _favouring_the_hard(positions, values)

    def draw(size: int, random: np.random.Generator) -> Batch:
        drawn = random.choice(rows, size)
        return Batch(
            positions.rows(drawn), np.tile(np.array(STANDARD_PRICES, np.float32), (size, 1)), values[drawn]
        )

    return draw


def house_examples(positions: Positions, values: Floats) -> Examples:
    """`values` are by position, move and anchor. Each position drawn gets prices of its own."""

    def draw(size: int, random: np.random.Generator) -> Batch:
        drawn = random.integers(len(values), size=size)
        # Some land on the edges of the range, where a network errs most and round numbers put many players.
        places = random.uniform(-1.2, 1.2, (size, len(STANDARD_PRICES))).clip(-1, 1).astype(np.float32)
        between = (values[drawn] @ shares_at(places)[..., None])[..., 0]
        return Batch(positions.rows(drawn), prices_at(places), between)

    return draw


def _favouring_the_hard(positions: Positions, values: Floats) -> Integers:
    """Every row, repeated more where errors lose points: in close calls, and on short decks."""
    costs = values.max(axis=1, keepdims=True) - values
    close = ((costs > 0) & (costs < CLOSE_CALL)).any(axis=1)
    repeats = np.rint((33 / _sizes(positions)) ** 1.5).astype(np.int32) * np.where(close, 3, 1)
    return np.repeat(np.arange(len(values), dtype=np.int32), repeats)
