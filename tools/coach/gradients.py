"""`Network.estimating` for a batch, and its derivative. Arrays are by move, position and unit."""

from collections.abc import Callable

import numpy as np

from game.coach.network import POINTS_A_CARD, SHAPES, features_of
from tools.coach.jit import compiled
from tools.coach.model import LAYOUTS, Floats, Positions, deck_counts, priced

Weights = dict[str, Floats]
"""Each matrix has a row for each input, and a last row of biases."""

_SHAPE_COUNTS = np.array([np.bincount(shapes, minlength=SHAPES) for shapes in LAYOUTS], np.float32)


def estimate(
    weights: Weights, positions: Positions, prices: Floats
) -> tuple[Floats, Callable[[Floats], Weights]]:
    """The moves' values, and a function from an objective's slope in each to its slope in each weight."""
    counts = deck_counts(positions.decks).T.astype(np.float32)
    features = np.array(features_of(list(counts), list(prices.T)), np.float32).T
    inputs: Weights = {}

    def apply(name: str, given: Floats) -> Floats:
        inputs[name] = given.reshape(-1, given.shape[-1])
        sums = inputs[name] @ weights[name][:-1]
        sums += weights[name][-1]
        return sums.reshape(*given.shape[:-1], -1)

    read, read_slope = _activated(apply("deck", features))
    refined, refined_slope = _activated(apply("refine", read))
    deck = read + refined
    hands = apply("hands", _SHAPE_COUNTS[positions.layouts.T])
    gain = 1 + apply("gain", deck)
    mixed = hands * gain
    mixed += apply("shift", deck)
    mixed, mixed_slope = _activated(mixed)
    first, first_slope = _activated(apply("first", mixed))
    second, second_slope = _activated(apply("second", first))
    # The last layer is split, since the moves share all of its inputs but the first few.
    shared = np.hstack([deck, features, np.ones_like(deck[:, :1])])
    own_weights, shared_weights = np.split(weights["value"][:, 0], [second.shape[-1]])
    later = second @ own_weights + shared @ shared_weights + POINTS_A_CARD * counts.sum(axis=0)

    def gradients(slopes: Floats) -> Weights:
        found: Weights = {}

        def note(name: str, slope: Floats) -> Floats:
            flat = slope.reshape(-1, slope.shape[-1])
            found[name] = np.vstack([inputs[name].T @ flat, np.ones(len(flat), np.float32) @ flat])
            return flat

        def back(name: str, slope: Floats) -> Floats:
            return (note(name, slope) @ weights[name][:-1].T).reshape(*slope.shape[:-1], -1)

        own, common = slopes.T, slopes.sum(axis=1)
        found["value"] = np.append(np.tensordot(own, second, 2), common @ shared)[:, None]
        at_first = back("second", own[..., None] * own_weights * second_slope)
        at_first *= first_slope
        at_mixed = back("first", at_first)
        at_mixed *= mixed_slope
        note("hands", at_mixed * gain)
        at_deck = back("gain", np.einsum("mpu,mpu->pu", at_mixed, hands)) + back(
            "shift", at_mixed.sum(axis=0)
        )
        at_deck += common[:, None] * shared_weights[: deck.shape[1]]
        note("deck", (at_deck + back("refine", at_deck * refined_slope)) * read_slope)
        return found

    return later.T + priced(positions.points, prices[:, 1:2]), gradients


@compiled
def _activated(sums: Floats) -> tuple[Floats, Floats]:
    """The network's activation, in place of the sums, and its slope."""
    slopes = np.empty_like(sums)
    flat, flat_slopes = sums.reshape(-1), slopes.reshape(-1)
    half, four = np.float32(0.5), np.float32(4)
    for at in range(len(flat)):
        x = flat[at]
        inverse = np.float32(1) / np.sqrt(x * x + four)
        lean = half * x * inverse
        flat[at] = x * (half + lean)
        flat_slopes[at] = half + lean + four * lean * inverse * inverse
    return sums, slopes
