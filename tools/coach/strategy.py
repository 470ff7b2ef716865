"""What the rules of thumb in `docs/strategy.md` are worth, by playing them on the same shuffles."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.shapes import VALUES, Shape
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from tools.coach.model import LAYOUTS, TABLE, Floats
from tools.coach.selfplay import merits_without_counting, scores

DISCARD_PRICE = 3.5


class Glance(NamedTuple):
    """What the table shows of one move."""

    points: int
    total: int
    total_after: int
    discard_used: bool
    spends_discard: bool


Rule = Callable[[Glance], float]
"""Prefers the moves that it rates highest, and leaves ties to the next rule."""

RULES: dict[str, Rule] = {
    "Take a Seven": lambda move: move.points > 0,
    "Lose least, pricing a discard": lambda move: min(move.points, 0) - DISCARD_PRICE * move.spends_discard,
    "Leave the highest total": lambda move: move.total_after,
    "Play the hand whose discard is used": lambda move: move.discard_used,
    "Play the lowest hand": lambda move: -move.total,
}


def report(games: int, seed: int) -> None:
    glances = [[_glance(shape, value) for shape in range(len(TABLE.outcomes))] for value in VALUES]

    def played(merits: Floats) -> Floats:
        return scores(merits, games, np.random.default_rng(seed))

    def mean(rules: list[Rule]) -> float:
        return float(played(_merits(rules, glances)).mean())

    rules = list(RULES.values())
    together = played(_merits(rules, glances))
    print(f"{games:,} games; standard error {together.std() / games**0.5:.2f}")
    print(f"{'Rule':36} {'Mean so far':>11} {'Lost without it':>16}")
    print(f"{'None: play at random':36} {mean([]):11.1f}")
    for at, name in enumerate(RULES):
        without = mean(rules[:at] + rules[at + 1 :])
        print(f"{name:36} {mean(rules[: at + 1]):11.1f} {together.mean() - without:16.1f}")
    print(f"{'A full table, blind to the count':36} {played(merits_without_counting()).mean():11.1f}")


def follow(rules: list[Rule], game: Game, random: Random) -> Seat:
    """The move that these rules make in a real game."""
    value = game.deck[game.played].value
    glances = dict(zip(SEATS, (_glance(shape, value) for shape in TABLE.shapes(game.hands)), strict=True))
    return max(SEATS, key=lambda seat: (*(rule(glances[seat]) for rule in rules), random.random()))


def _glance(shape: Shape, value: int) -> Glance:
    after, points = TABLE.outcomes[shape][value]
    holdings = {number: holding for holding, number in TABLE.by_holding.items()}
    (cards, discard), (cards_after, discard_after) = holdings[shape], holdings[after]
    return Glance(points, sum(cards), sum(cards_after), bool(discard), bool(discard_after and not discard))


def _merits(rules: list[Rule], glances: list[list[Glance]]) -> Floats:
    """By card, layout and move: its rank under the rules, taken in order."""
    ratings = [[tuple(rule(glance) for rule in rules) for glance in row] for row in glances]
    order = sorted({rating for row in ratings for rating in row})
    ranks = np.array([[order.index(rating) for rating in row] for row in ratings], np.float32)
    return ranks[:, np.array(LAYOUTS)]
