"""Backward induction over every deck and every layout: the points that perfect play can still expect.

The whole table would fill 107 GB, so the solver answers its questions as it sweeps past them. Decks
are taken in numerical order, which puts each one after all that it can become, and none looks back
further than one ace: a ring of that many rows is all that is kept.

A row holds a *lane* for each count of high cards, so that the processor does them all in one
instruction. A lane needs the lane below it, so it runs one step behind that lane.
"""

from collections.abc import Iterator

import numpy as np

from tools.coach.jit import compiled
from tools.coach.model import (
    FULL_DECK,
    KINDS,
    LAYOUTS,
    RADICES,
    REWARDS,
    START,
    STRIDES,
    SUCCESSORS,
    Floats,
    Integers,
    Layouts,
    Positions,
    deck_counts,
)

HIGH = len(RADICES) - 1
HIGH_COUNTS = RADICES[HIGH]
LANES = 16
"""The counts of high cards, padded to a whole vector."""
STEPS = (FULL_DECK + 1) // HIGH_COUNTS + HIGH_COUNTS - 1
LOOK_BACK = np.append(STRIDES[:HIGH] // HIGH_COUNTS, 1)
"""How many steps ago a deck with one card fewer of each kind was solved."""


def solve(positions: Positions) -> tuple[float, Floats]:
    """Par, and the value of each move of each position, its own points included."""
    lanes = positions.decks % HIGH_COUNTS
    steps = positions.decks // HIGH_COUNTS + lanes
    order = np.argsort(steps)
    bounds = np.searchsorted(steps[order], np.arange(STEPS + 1))
    values = positions.points.copy()
    for step, row in enumerate(_sweep()):
        due = order[bounds[step] : bounds[step + 1]]
        values[due] += row[positions.layouts[due], lanes[due, None]]
    return float(row[START, HIGH_COUNTS - 1]), values


def _sweep() -> Iterator[Floats]:
    """Each step's values by layout and lane, before the next card is turned."""
    ring = np.zeros((LOOK_BACK.max() + 1, len(LAYOUTS), LANES), np.float32)
    after = np.zeros_like(ring[0])
    for step in range(STEPS):
        row = ring[step % len(ring)]
        row.fill(0)
        chances = _chances(step)
        for kind in np.flatnonzero(chances.any(axis=1)):
            # One orderly copy into the cache is faster than scattered reads from memory.
            _copy_shifted(after, ring[(step - LOOK_BACK[kind]) % len(ring)], int(kind == HIGH))
            cards = np.flatnonzero(kind == KINDS)
            for card in cards:
                _add_card(row, after, SUCCESSORS[card], REWARDS[card], chances[kind] / len(cards))
        yield row


def _chances(step: int) -> Floats:
    """The chance of drawing each kind, by lane. It is nil in a lane that has no deck at this step."""
    lanes: Integers = np.arange(LANES, dtype=np.int32)
    decks = (step - lanes) * HIGH_COUNTS + lanes
    exists = (lanes < HIGH_COUNTS) & (decks >= 0) & (decks <= FULL_DECK)
    counts = deck_counts(decks).T * exists
    return np.ascontiguousarray(counts / np.maximum(counts.sum(axis=0), 1), np.float32)


def _copy_shifted(target: Floats, source: Floats, lanes: int) -> None:
    """What spills into lane 0 is harmless: that lane has no high card to draw."""
    target.ravel()[lanes:] = source.ravel()[: source.size - lanes]


@compiled
def _add_card(row: Floats, after: Floats, successors: Layouts, rewards: Floats, chances: Floats) -> None:
    """Add one card's share of the expectation: its chance times the value of the best move."""
    for layout in range(len(row)):
        a, b, c = successors[layout, 0], successors[layout, 1], successors[layout, 2]
        x, y, z = rewards[layout, 0], rewards[layout, 1], rewards[layout, 2]
        for lane in range(row.shape[1]):
            best = max(x + after[a, lane], y + after[b, lane], z + after[c, lane])
            row[layout, lane] += chances[lane] * best
