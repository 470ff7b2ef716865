"""Backward induction over every deck and every layout: the points that perfect play can still expect.

The whole table would fill 107 GB, so the solver answers its questions as it sweeps past them. Decks
are taken in numerical order, which puts each one after all that it can become, and none looks back
further than one ace: a ring of that many rows is all that is kept.

A row holds a *lane* for each count of high cards, so that the processor does them all in one
instruction. A lane needs the lane below it, so it runs one step behind that lane.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.network import FULL_COUNTS, by_kind
from game.coach.prices import Prices
from tools.coach.jit import compiled
from tools.coach.lanes import LANES, add_scaled, best_of, load, prefetch, store
from tools.coach.model import (
    LAYOUTS,
    START,
    SUCCESSORS,
    TAKERS,
    Floats,
    Integers,
    Layouts,
    Positions,
    deck_counts,
    points_by_shape,
    priced,
    rough_layouts,
)

FULL = tuple(by_kind(FULL_COUNTS))
HIGH = len(FULL) - 1
HIGH_CARDS = len(SUCCESSORS) - HIGH
_CACHE_LINE = 64
_OLD_ROWS = 5
"""The first kinds look back so far that their rows have left the cache."""

Numbers = NDArray[np.int64]


class Solution(NamedTuple):
    par: float
    values: Floats
    """Of each move of each position, its own points included."""


def solve(positions: Positions, prices: Prices, deck: Sequence[int] = FULL, rough: bool = False) -> Solution:
    """`deck` is the count of each kind that the game starts with.

    A `rough` sweep takes each hand of three or more cards for the most similar hand of two. That leaves
    under a third of the layouts.
    """
    stand_ins: Layouts = rough_layouts() if rough else np.arange(len(LAYOUTS), dtype=np.uint16)
    kept, slots = np.unique(stand_ins, return_inverse=True)
    width = len(kept) * LANES
    radices = np.array(deck[:HIGH]) + 1
    strides = np.array([radices[kind + 1 :].prod() for kind in range(HIGH)], np.int64)
    # How many steps ago a deck with one card fewer of each kind was solved.
    look_back = np.append(strides, 1)
    last = look_back @ deck
    decks, numbers = np.unique(positions.decks, return_inverse=True)
    counts = deck_counts(decks)
    if (counts > deck).any():
        raise ValueError("A position has cards that the deck lacks.")
    steps, lanes = (counts @ look_back)[numbers], counts[numbers, HIGH]
    cells = LANES * slots.astype(np.int32)[positions.layouts] + lanes[:, None]
    order = np.argsort(steps)
    bounds = np.searchsorted(steps[order], np.arange(last + 2))

    ring = _aligned((look_back.max() + 1) * width + LANES)
    # High cards differ only in their points, so the first stands for all.
    successors = slots[SUCCESSORS[: HIGH + 1, kept].transpose(1, 0, 2)].astype(np.uint16, order="C")
    takers, points = TAKERS[kept], points_by_shape(prices)
    values = priced(positions.points, prices.bust)
    for step in range(last + 1):
        row = _solve_row(
            ring, step, look_back, _chances(step, radices, deck[HIGH]), successors, takers, points
        )
        _answer(values, cells, order[bounds[step] : bounds[step + 1]], row)
    return Solution(float(row[LANES * slots[START] + deck[HIGH]]), values)


@compiled
def _answer(values: Floats, cells: Integers, due: Numbers, row: Floats) -> None:
    for position in due:
        for move in range(values.shape[1]):
            values[position, move] += row[cells[position, move]]


def _aligned(size: int) -> Floats:
    """Zeros that start on a cache line, so that a layout's lanes are one line and not parts of two."""
    spare = np.zeros(size + LANES, np.float32)
    return spare[-spare.ctypes.data % _CACHE_LINE // spare.itemsize :][:size]


@compiled
def _start(step: int, look_back: Numbers, width: int) -> int:
    """Where a step's row is in the ring."""
    return int(LANES + step % (look_back.max() + 1) * width)


@compiled
def _chances(step: int, radices: Numbers, high_cards: int) -> Floats:
    """The chance of drawing one value of each kind, by lane. It is nil in a lane that has no deck."""
    chances = np.zeros((HIGH + 1, LANES), np.float32)
    for lane in range(max(0, step + 1 - int(radices.prod())), min(step, high_cards) + 1):
        number, size = step - lane, lane
        for kind in range(HIGH - 1, -1, -1):
            number, count = divmod(number, radices[kind])
            chances[kind, lane] = count
            size += count
        chances[HIGH, lane] = lane / HIGH_CARDS
        chances[:, lane] /= max(size, 1)
    return chances.ravel()


@compiled
def _solve_row(
    ring: Floats,
    step: int,
    look_back: Numbers,
    chances: Floats,
    successors: Layouts,
    takers: NDArray[np.uint8],
    points: Floats,
) -> Floats:
    """Each layout's value before the next card is turned: over the cards, the mean of the best move's."""
    width = LANES * len(successors)
    row = _start(step, look_back, width)
    earlier = np.array([_start(step - back, look_back, width) for back in look_back])
    # What spills into lane 0 is harmless: that lane has no high card to draw.
    earlier[HIGH] -= 1
    # Scattered reads from memory would double the time, so the next step's old rows are fetched in order.
    coming = np.array([_start(step + 1 - back, look_back, width) for back in look_back[:_OLD_ROWS]])
    for layout in range(len(successors)):
        for kind in range(_OLD_ROWS):
            prefetch(ring, coming[kind] + LANES * layout)
        x, y, z = takers[layout, 0], takers[layout, 1], takers[layout, 2]
        total = load(ring, 0)  # The ring starts with lanes that stay nil.
        for kind in range(HIGH + 1):
            a = load(ring, earlier[kind] + LANES * successors[layout, kind, 0])
            b = load(ring, earlier[kind] + LANES * successors[layout, kind, 1])
            c = load(ring, earlier[kind] + LANES * successors[layout, kind, 2])
            for card in range(kind, kind + (HIGH_CARDS if kind == HIGH else 1)):
                best = best_of(a, points[x, card], b, points[y, card], c, points[z, card])
                total = add_scaled(total, load(chances, LANES * kind), best)
        store(ring, row + LANES * layout, total)
    return ring[row : row + width]
