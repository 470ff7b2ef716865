"""Fit a network of `game.coach.network` to solved positions."""

from io import BytesIO

import numpy as np

from game.coach.network import STEP, ZERO, Layers
from tools.coach.examples import Examples
from tools.coach.gradients import Weights, estimate
from tools.coach.model import Floats
from tools.coach.soap import Soap

BATCH = 1_024
PEAK_RATE = 4e-3
WARM_UP_STEPS = 200
COOLING = 0.7
"""The share of the steps over which the rate falls to nil."""
REPORTS = 20
LARGE_ERROR = 0.2
"""An error counts by its square up to this, and by its size beyond."""
LEVEL_WEIGHT = 0.1


def train(
    layers: Layers, examples: Examples, steps: int, seed: int, batch: int = BATCH, start: bytes | None = None
) -> Weights:
    """From random weights, or else from the encoded ones in `start`, at half the rate."""
    random = np.random.default_rng(seed)
    weights = _decoded(start, layers) if start else initial_weights(layers, random)
    peak = PEAK_RATE / 2 if start else PEAK_RATE
    optimisers = {name: Soap(matrix) for name, matrix in weights.items()}
    recent = []
    for step in range(1, steps + 1):
        positions, prices, solved = examples(batch, random)
        estimates, gradients = estimate(weights, positions, prices)
        rate = peak * min(step / WARM_UP_STEPS, 1, (1 - step / steps) / COOLING)
        for name, gradient in gradients(_slopes(estimates, solved)).items():
            optimisers[name].step(gradient, rate)
        recent.append((_regret(estimates, solved), np.abs(estimates - solved).mean()))
        if len(recent) >= steps / REPORTS:
            regret, error = np.mean(recent, axis=0)
            print(
                f"Step {step:,} of {steps:,}: gives away {regret:.5f} a move, errs by {error:.3f}", flush=True
            )
            recent.clear()
    return weights


def initial_weights(layers: Layers, random: np.random.Generator) -> Weights:
    spreads = {name: inputs**-0.5 for name, (inputs, _) in layers.items()} | {"hands": 0.3}
    return {
        name: random.normal(0, spreads[name], (inputs + 1, outputs)).astype(np.float32)
        for name, (inputs, outputs) in layers.items()
    }


def encoded(weights: Weights) -> bytes:
    """As `game.coach.network` reads them."""
    parts = []
    for matrix in weights.values():
        step = float(np.abs(matrix).max()) / (ZERO - 1)
        parts += [STEP.pack(step), (np.rint(matrix / step) + ZERO).astype("<u2").tobytes()]
    return b"".join(parts)


def _decoded(data: bytes, layers: Layers) -> Weights:
    file, weights = BytesIO(data), {}
    for name, (inputs, outputs) in layers.items():
        (step,) = STEP.unpack(file.read(STEP.size))
        counts = np.frombuffer(file.read(2 * (inputs + 1) * outputs), "<u2").reshape(-1, outputs)
        weights[name] = (counts.astype(np.float32) - ZERO) * step
    return weights


def _slopes(estimates: Floats, solved: Floats) -> Floats:
    """Advice rests on the differences between moves, most of all close ones. Only luck needs their level."""
    errors = estimates - solved
    costs = solved.max(axis=1, keepdims=True) - solved
    closeness = 0.3 + np.exp(-np.maximum(costs, np.roll(costs, 1, axis=1)))
    gaps = closeness * (errors - np.roll(errors, 1, axis=1)).clip(-LARGE_ERROR, LARGE_ERROR)
    slopes: Floats = gaps - np.roll(gaps, -1, axis=1) + LEVEL_WEIGHT * errors.clip(-LARGE_ERROR, LARGE_ERROR)
    return slopes / np.float32(len(slopes))


def _regret(estimates: Floats, solved: Floats) -> float:
    chosen = solved[np.arange(len(solved)), estimates.argmax(axis=1)]
    return float((solved.max(axis=1) - chosen).mean())
