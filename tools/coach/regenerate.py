"""Make the coach's weights from nothing but the rules: play, solve, train."""

from pathlib import Path

import numpy as np

from game.coach.network import WEIGHTS_FILE
from tools.coach.selfplay import sample_positions
from tools.coach.solver import solve
from tools.coach.trainer import train


def regenerate(games: int, steps: int, seed: int) -> None:
    positions = sample_positions(games, np.random.default_rng(seed))
    print(f"Solving {len(positions.decks):,} positions", flush=True)
    par, values = solve(positions)
    print(f"Par is {par:.4f}", flush=True)
    size = Path(WEIGHTS_FILE).write_bytes(train(positions, values, steps, seed))
    print(f"Wrote {size:,} bytes to {WEIGHTS_FILE}")
