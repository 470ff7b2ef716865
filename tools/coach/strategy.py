"""What the rules of thumb in `docs/strategy.md` are worth, by playing them on the same shuffles."""

from functools import cache
from itertools import product

import numpy as np

from game.coach.lessons import is_true
from game.coach.reasons import CARD_OF
from game.coach.shapes import VALUES
from game.coach.thumb import RULES, Glance, Theme, rating
from game.engine.hands import Hand, Seat, step
from game.engine.rules import STANDARD, Rules
from tools.coach.model import LAYOUTS, TABLE, Floats
from tools.coach.selfplay import merits_without_counting, scores

HOUSE_POINTS = [
    Rules(quick_seven, 28, bust, *dealt_bust)
    for bust, quick_seven, dealt_bust in product(
        (0, 1, 4, 7, 14), (28, 168), ((0, False), (14, False), (14, True))
    )
]
"""The corners of what the coach covers, at each cost of a bust where a lesson begins or ends."""
HOUSE_SHARE = 8
"""Each of them plays this many times fewer games."""


def report(games: int, seed: int) -> None:
    themes = list(RULES)

    def mean(themes: list[Theme]) -> float:
        return float(_played(themes, STANDARD, games, seed).mean())

    together = _played(themes, STANDARD, games, seed)
    print(f"{games:,} games; standard error {together.std() / games**0.5:.2f}")
    print(f"{'Rule':36} {'Mean so far':>11} {'Lost without it':>16}")
    print(f"{'None: play at random':36} {mean([]):11.1f}")
    for at, theme in enumerate(themes):
        without = mean(themes[:at] + themes[at + 1 :])
        print(f"{theme:36} {mean(themes[: at + 1]):11.1f} {together.mean() - without:16.1f}")
    blind = scores(merits_without_counting(), games, np.random.default_rng(seed))
    print(f"{'A full table, blind to the count':36} {blind.mean():11.1f}")
    _report_house(max(games // HOUSE_SHARE, 1), seed)


def _report_house(games: int, seed: int) -> None:
    print(f"\nSevens lost without each rule, over {games:,} games; in brackets where it has no lesson")
    print("Quick Seven, Seven, Bust, Dealt Bust, counting both cards")
    for rules in HOUSE_POINTS:
        together = _played(list(RULES), rules, games, seed).mean()
        row = f"{rules.quick_seven:3} {rules.seven} {rules.bust:2} {rules.dealt_bust:2}"
        row += " both" if rules.dealt_bust_counts_both else "     "
        for theme in RULES:
            without = _played([other for other in RULES if other is not theme], rules, games, seed).mean()
            lost = f"{(together - without) / rules.seven:.2f}"
            row += f"{lost if is_true(theme, rules) else f'({lost})':>9}"
        print(row)


def _played(themes: list[Theme], rules: Rules, games: int, seed: int) -> Floats:
    """The scores of a player who keeps these rules of thumb."""
    return scores(_merits(themes, rules), games, np.random.default_rng(seed), _rewards(rules))


def _hands() -> list[Hand]:
    """A hand of each shape, in the shapes' order. A used discard is a 9, the mean of those that are dealt."""
    holdings = {shape: holding for holding, shape in TABLE.by_holding.items()}
    return [
        Hand(Seat.LEFT, tuple(CARD_OF[value] for value in values), CARD_OF[9] if discard else None)
        for _, (values, discard) in sorted(holdings.items())
    ]


@cache
def _rewards(rules: Rules) -> Floats:
    """By card, layout and move: what it scores."""
    points = [[step(hand, CARD_OF[value], rules)[1][-1].points for hand in _hands()] for value in VALUES]
    takers = [[shapes[place] for place in TABLE.takers(shapes)] for shapes in LAYOUTS]
    return np.array(points, np.float32)[:, [(row * 3)[:3] for row in takers]]


def _merits(themes: list[Theme], rules: Rules) -> Floats:
    """By card, layout and move: its rank under these rules, taken in order."""
    glances = [[Glance.of(hand, CARD_OF[value], rules) for hand in _hands()] for value in VALUES]
    ratings = [[rating(glance, rules, themes) for glance in row] for row in glances]
    order = sorted({rated for row in ratings for rated in row})
    ranks = np.array([[order.index(rated) for rated in row] for row in ratings], np.float32)
    return ranks[:, np.array(LAYOUTS)]
