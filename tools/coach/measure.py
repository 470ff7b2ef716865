"""Hold the shipped coach against the solver, and the solver against games solved by another program."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.advice import advise, par_of
from game.coach.appraisal import allowance
from game.coach.prices import STANDARD_PRICES, prices_of, scale_of
from game.coach.search import EXACT_CARDS, solving
from game.coach.shapes import tabulating
from game.coach.slices import finish
from game.engine.cards import DECK_SIZE
from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import Rules
from tools.coach.cache import solved
from tools.coach.model import Floats, Integers, joined, positions_of

SOLVER_TOLERANCE = 0.01
POOLING_CHECKED_AT = (EXACT_CARDS + 1, EXACT_CARDS + 2)
STAGES = (range(EXACT_CARDS + 1), range(EXACT_CARDS + 1, 13), range(13, 26), range(26, DECK_SIZE))

Advice = dict[Seat, float]


class Limits(NamedTuple):
    """In standard points."""

    loss: float
    value_error: float
    par_error: float


STANDARD_LIMITS = Limits(0.02, 0.15, SOLVER_TOLERANCE)
HOUSE_LIMITS = Limits(0.05 * 7, 0.15 * 7, 0.15 * 7)


class Trial(NamedTuple):
    """The positions of some games, and the shipped coach's values for each."""

    positions: list[Game]
    advice: list[Advice]


def report_reference(file: Path, games: int, cache: Path | None) -> bool:
    """Print the figures under the points of this file's games, and say whether they are within the limits."""
    records = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    rules = Rules(**records[0].get("rules", {}))
    recorded = [game for each in records for game in Game.deal(each["deck"], rules).line(each["moves"])[:-1]]
    trials = {"reference": Trial(recorded, [advise(game) for game in recorded]), **_trials(rules, games)}
    passed, values = _report(rules, trials, cache)
    reference = np.array([row for record in records for row in record["values"]])
    gap = float(np.abs(values[: len(reference)] - reference).max())
    print(f"The solver is at most {gap:.4f} from the reference's {reference.size:,} values")
    return passed and gap <= SOLVER_TOLERANCE * scale_of(rules)


def report(rules: Rules, games: int, cache: Path | None) -> bool:
    """The same for points that have no reference."""
    return _report(rules, _trials(rules, games), cache)[0]


def _report(rules: Rules, trials: dict[str, Trial], cache: Path | None) -> tuple[bool, Floats]:
    prices, scale = prices_of(rules), scale_of(rules)
    limits = STANDARD_LIMITS if prices == STANDARD_PRICES else HOUSE_LIMITS
    par, values = solved(joined([positions_of(trial.positions) for trial in trials.values()]), prices, cache)
    print(f"{rules}\nPar is {par * scale:.4f}, and the coach says {par_of(rules)}")
    print(f"The rest is in standard points, of which a Seven is worth 7. Each is {scale:.3f} of these.")
    truths = np.split(values, np.cumsum([len(trial.positions) for trial in trials.values()])[:-1])
    passed = [_judge(name, trials[name], truth, limits) for name, truth in zip(trials, truths, strict=True)]
    _judge_pooling(trials["coach's play"], rules)
    return all(passed) and abs(par - par_of(rules) / scale) <= limits.par_error, values * scale


def _trials(rules: Rules, games: int) -> dict[str, Trial]:
    random = Random(0)
    return {
        "coach's play": _played(rules, games, lambda advice: max(advice, key=advice.__getitem__)),
        "random play": _played(rules, games, lambda _: random.choice(SEATS)),
    }


def _played(rules: Rules, games: int, choose: Callable[[Advice], Seat]) -> Trial:
    trial = Trial([], [])
    for number in range(1, games + 1):
        game = Game.deal(numbered_deck(number), rules)
        while not game.is_over:
            trial.positions.append(game)
            trial.advice.append(advise(game))
            game = game.place(choose(trial.advice[-1]))
    return trial


def _judge(name: str, trial: Trial, truth: Floats, limits: Limits) -> bool:
    """Random play meets more close calls than a game that follows the coach, so its loss has no limit."""
    rules = trial.positions[0].rules
    estimates = _standardised([list(advice.values()) for advice in trial.advice], rules)
    costs = _costs(truth)
    regrets = costs[np.arange(len(costs)), estimates.argmax(axis=1)]
    losses = np.add.reduceat(regrets, [row for row, game in enumerate(trial.positions) if not game.moves])
    value_error = float(np.abs(estimates - truth).mean())
    unseen = np.array([game.cards_left for game in trial.positions])
    print(
        f"{name}: {len(losses):,} games, {len(costs):,} positions\n"
        f"  loss {losses.mean():.4f}, standard error {losses.std() / len(losses) ** 0.5:.4f}; "
        f"{regrets[unseen <= EXACT_CARDS].sum() / len(losses):.4f} of it in the exact endgame\n"
        f"  value error: mean {value_error:.4f}"
    )
    for stage in (*STAGES, range(DECK_SIZE)):
        rows = np.isin(unseen, stage)
        _print_errors(estimates[rows], costs[rows], unseen[rows], rules)
    return value_error <= limits.value_error and (
        name == "random play" or float(losses.mean()) <= limits.loss
    )


def _judge_pooling(trial: Trial, rules: Rules) -> None:
    """The solver cannot show what its pooling of the high cards costs. Exact search can, near the end."""
    for cards in POOLING_CHECKED_AT:
        rows = [row for row, game in enumerate(trial.positions) if game.cards_left == cards]
        if not rows:
            continue
        costs = _costs(_standardised([_searched(trial.positions[row]) for row in rows], rules))
        estimates = _standardised([list(trial.advice[row].values()) for row in rows], rules)
        print(f"exact search: {len(rows):,} positions")
        _print_errors(estimates, costs, np.full(len(rows), cards), rules)


def _searched(game: Game) -> list[float]:
    table = finish(tabulating(game.rules))
    moves = table.moves(game)
    values = finish(solving(table, [shapes for shapes, _ in moves], game.unseen, {}))
    return [points + value for (_, points), value in zip(moves, values, strict=True)]


def _standardised(values: list[list[float]], rules: Rules) -> Floats:
    return np.array(values, np.float32) / np.float32(scale_of(rules))


def _print_errors(estimates: Floats, costs: Floats, unseen: Integers, rules: Rules) -> None:
    """Print how far the coach's costs are from the true ones."""
    errors = np.abs(_costs(estimates) - costs)
    allowances = _standardised([[allowance(cards, rules)] for cards in unseen], rules)
    blamed = (_costs(estimates) > allowances)[costs == 0]
    print(
        f"  {unseen.min()} to {unseen.max()} cards unseen: cost error {errors.mean():.4f}, "
        f"99th percentile {np.quantile(errors, 0.99):.2f}, largest {errors.max():.2f}, "
        f"{np.mean(errors > allowances):.2%} over the allowance; "
        f"{blamed.sum()} of {blamed.size:,} best moves blamed"
    )


def _costs(values: Floats) -> Floats:
    costs: Floats = values.max(axis=1, keepdims=True) - values
    return costs
