"""Fit the network of `game.coach.network` to solved positions."""

import numpy as np
import torch
from torch.nn.functional import huber_loss, linear, silu

from game.coach.endgame import EXACT_CARDS
from game.coach.features import deck_features
from game.coach.network import LAYERS, POINTS_A_CARD
from tools.coach.model import LAYOUTS, TABLE, Floats, Positions, deck_counts
from tools.coach.soap import Soap

Weights = dict[str, torch.Tensor]

BATCH = 1_024
PEAK_RATE = 7e-3
WARM_UP_STEPS = 200
REPORTS = 20

_SHAPE_COUNTS = np.array(
    [np.bincount(shapes, minlength=len(TABLE.outcomes)) for shapes in LAYOUTS], np.float32
)


def train(positions: Positions, values: Floats, steps: int, seed: int) -> bytes:
    """The contents of a weights file."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random = np.random.default_rng(seed)
    lessons = np.flatnonzero(deck_counts(positions.decks).sum(axis=1) > EXACT_CARDS)
    weights = _initial_weights()
    optimisers = [Soap(matrix) for matrix in weights.values()]
    recent = []
    for step in range(1, steps + 1):
        rows = random.choice(lessons, BATCH)
        estimates = _estimate(weights, positions.rows(rows))
        solved = torch.from_numpy(values[rows])
        _objective(estimates, solved).backward()
        for optimiser in optimisers:
            optimiser.step(PEAK_RATE * min(step / WARM_UP_STEPS, 1 - step / steps))
        recent.append(_regret(estimates, solved))
        if len(recent) >= steps / REPORTS:
            print(f"Step {step:,} of {steps:,}: gives away {np.mean(recent):.5f} a move", flush=True)
            recent.clear()
    return b"".join(matrix.detach().numpy().astype("<f2").tobytes() for matrix in weights.values())


def _initial_weights() -> Weights:
    spreads = {name: columns**-0.5 for name, (_, columns) in LAYERS.items()} | {"hands": 0.3}
    return {name: (torch.randn(size) * spreads[name]).requires_grad_() for name, size in LAYERS.items()}


def _estimate(weights: Weights, positions: Positions) -> torch.Tensor:
    """`Network.estimating` for a batch, plus the moves' own points. Its axes are position, move and unit."""

    def apply(name: str, inputs: torch.Tensor) -> torch.Tensor:
        return linear(inputs, weights[name][:, :-1], weights[name][:, -1])

    counts = torch.from_numpy(deck_counts(positions.decks)).float()[:, None]
    features = torch.stack(deck_features(counts.unbind(-1)), -1)
    deck = silu(apply("deck", features))
    deck = deck + silu(apply("refine", deck))
    hands = torch.from_numpy(_SHAPE_COUNTS[positions.layouts]) @ weights["hands"]
    mixed = hands * (1 + apply("gain", deck)) + apply("shift", deck)
    hidden = silu(apply("second", silu(apply("first", silu(mixed)))))
    inputs = torch.cat([hidden, torch.cat([deck, features], -1).expand(-1, hidden.shape[1], -1)], -1)
    return (
        torch.from_numpy(positions.points) + POINTS_A_CARD * counts.sum(-1) + apply("value", inputs)[..., 0]
    )


def _objective(estimates: torch.Tensor, solved: torch.Tensor) -> torch.Tensor:
    """Advice rests on the differences between moves, most of all close ones. Only luck needs their level."""
    errors = estimates - solved
    gaps = errors - errors.roll(1, dims=1)
    costs = solved.amax(dim=1, keepdim=True) - solved
    closeness = 0.3 + torch.exp(-torch.maximum(costs, costs.roll(1, dims=1)))
    differences = closeness * huber_loss(gaps, torch.zeros_like(gaps), reduction="none", delta=0.2)
    return differences.mean() + 0.1 * huber_loss(estimates, solved, delta=0.2)


def _regret(estimates: torch.Tensor, solved: torch.Tensor) -> float:
    chosen = solved.gather(1, estimates.argmax(dim=1, keepdim=True))
    return float((solved.amax(dim=1, keepdim=True) - chosen).mean())
