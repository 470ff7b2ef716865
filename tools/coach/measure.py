"""Hold the shipped coach against the solver, and the solver against games solved by another program."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach import PAR, advise
from game.coach.endgame import EXACT_CARDS, solving
from game.coach.grades import allowance
from game.coach.slices import finish
from game.engine.cards import DECK_SIZE
from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from tools.coach.model import TABLE, Floats, Integers, joined, positions_of
from tools.coach.solver import solve

SOLVER_TOLERANCE = 0.01
MAX_LOSS = 0.10
MAX_COST_ERROR = 0.15
POOLING_CHECKED_AT = (EXACT_CARDS + 1, EXACT_CARDS + 2)
STAGES = (range(EXACT_CARDS + 1), range(EXACT_CARDS + 1, 13), range(13, 26), range(26, DECK_SIZE))

Advice = dict[Seat, float]


class Trial(NamedTuple):
    """The positions of some games, and the shipped coach's values for each."""

    games: int
    positions: list[Game]
    advice: list[Advice]


def report(reference_file: Path, games: int) -> bool:
    """Print the figures, and say whether they are within the limits above."""
    records = [json.loads(line) for line in reference_file.read_text(encoding="utf-8").splitlines()]
    recorded = [game for record in records for game in Game.deal(record["deck"]).line(record["moves"])[:-1]]
    random = Random(0)
    trials = {
        "reference": Trial(len(records), recorded, [advise(game) for game in recorded]),
        "coach's play": _played(games, lambda advice: max(advice, key=advice.__getitem__)),
        "random play": _played(games, lambda _: random.choice(SEATS)),
    }
    par, values = solve(joined([positions_of(trial.positions) for trial in trials.values()]))
    solved = np.split(values, np.cumsum([len(trial.positions) for trial in trials.values()])[:-1])
    reference = np.array([row for record in records for row in record["values"]])
    gap = float(np.abs(solved[0] - reference).max())
    print(f"Solver: par {par:.4f}; at most {gap:.4f} from the reference's {reference.size:,} values")
    passed = [_judge(name, trial, truth) for (name, trial), truth in zip(trials.items(), solved, strict=True)]
    _judge_pooling(trials["coach's play"])
    return max(gap, abs(par - PAR)) <= SOLVER_TOLERANCE and all(passed)


def _played(games: int, choose: Callable[[Advice], Seat]) -> Trial:
    trial = Trial(games, [], [])
    for number in range(1, games + 1):
        game = Game.deal(numbered_deck(number))
        while not game.is_over:
            trial.positions.append(game)
            trial.advice.append(advise(game))
            game = game.place(choose(trial.advice[-1]))
    return trial


def _judge(name: str, trial: Trial, solved: Floats) -> bool:
    estimates = np.array([list(advice.values()) for advice in trial.advice], np.float32)
    costs = _costs(solved)
    regrets = costs[np.arange(len(costs)), estimates.argmax(axis=1)]
    starts = [row for row, game in enumerate(trial.positions) if not game.moves]
    losses = np.add.reduceat(regrets, starts)
    print(
        f"{name}: {trial.games:,} games, {len(costs):,} positions\n"
        f"  loss {losses.mean():.4f}, standard error {losses.std() / trial.games**0.5:.4f}\n"
        f"  value error: mean {np.abs(estimates - solved).mean():.4f}"
    )
    unseen = np.array([game.cards_left for game in trial.positions])
    for stage in STAGES:
        rows = np.isin(unseen, stage)
        _print_errors(estimates[rows], costs[rows], unseen[rows])
    return _print_errors(estimates, costs, unseen) <= MAX_COST_ERROR and float(losses.mean()) <= MAX_LOSS


def _judge_pooling(trial: Trial) -> None:
    """The solver cannot show what its pooling of the high cards costs. Exact search can, near the end."""
    for cards in POOLING_CHECKED_AT:
        rows = [row for row, game in enumerate(trial.positions) if game.cards_left == cards]
        if not rows:
            continue
        costs = _costs(np.array([_searched(trial.positions[row]) for row in rows], np.float32))
        estimates = np.array([list(trial.advice[row].values()) for row in rows], np.float32)
        print(f"exact search: {len(rows):,} positions")
        _print_errors(estimates, costs, np.full(len(rows), cards))


def _searched(game: Game) -> list[float]:
    moves = TABLE.moves(game)
    values = finish(solving(TABLE, [shapes for shapes, _ in moves], game.unseen))
    return [points + value for (_, points), value in zip(moves, values, strict=True)]


def _print_errors(estimates: Floats, costs: Floats, unseen: Integers) -> float:
    """Print how far the coach's costs are from the true ones, and return the mean."""
    errors = np.abs(_costs(estimates) - costs)
    allowances = np.array([[allowance(cards)] for cards in unseen])
    blamed = (_costs(estimates) > allowances)[costs == 0]
    print(
        f"  {unseen.min()} to {unseen.max()} cards unseen: cost error {errors.mean():.4f}, "
        f"99th percentile {np.quantile(errors, 0.99):.2f}, largest {errors.max():.2f}, "
        f"{np.mean(errors > allowances):.2%} over the allowance; "
        f"{blamed.sum()} of {blamed.size:,} best moves blamed"
    )
    return float(errors.mean())


def _costs(values: Floats) -> Floats:
    costs: Floats = values.max(axis=1, keepdims=True) - values
    return costs
