"""House points reduced to what matters for play: three prices, and a scale."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations_with_replacement
from math import ceil, prod
from typing import NamedTuple

from game.engine.rules import STANDARD, Rules

_MEAN_HIGH_CARD = 9
_MEAN_EXCESS = 2
MOST_SEVENS = 6


class CoachLimit(StrEnum):
    """The ways in which points can be beyond the coach."""

    WORTHLESS_SEVEN = "worthless-seven"
    LOW_QUICK_SEVEN = "low-quick-seven"
    """It is worth less than a Seven."""
    HIGH_QUICK_SEVEN = "high-quick-seven"
    """It is worth more than `MOST_SEVENS` Sevens."""
    DEAR_BUST = "dear-bust"
    """A point over costs more than half a Seven."""
    DEAR_DEALT_BUST = "dear-dealt-bust"


class Breach(NamedTuple):
    limit: CoachLimit
    setting: str
    """The field of `Rules` to change."""
    nearest: int


class Prices(NamedTuple):
    """The points, scaled so that a Seven is worth its standard 7."""

    quick_seven: float
    bust: float
    """For each point over seven."""
    dealt_bust: float
    """For a whole Dealt Bust, on average. No choice comes between its two cards, so only the mean counts."""


def scale_of(rules: Rules) -> float:
    """How many of these points stand for one standard point. A Seven worth nothing counts as worth 1."""
    return max(rules.seven, 1) / STANDARD.seven


def prices_of(rules: Rules) -> Prices:
    excess = _MEAN_EXCESS + _MEAN_HIGH_CARD * rules.dealt_bust_counts_both
    points = rules.quick_seven, rules.bust, rules.dealt_bust * excess
    # Divided last, so that points in the same ratios give exactly the same prices.
    return Prices(*(each * STANDARD.seven / max(rules.seven, 1) for each in points))


STANDARD_PRICES = prices_of(STANDARD)
LOWEST = prices_of(Rules(quick_seven=2, seven=2, bust=0, dealt_bust=0))
HIGHEST = prices_of(Rules(quick_seven=12, seven=2, bust=1, dealt_bust=1, dealt_bust_counts_both=True))


def is_covered(rules: Rules) -> bool:
    """Whether the coach was trained and measured on points like these."""
    return not breaches(rules)


def breaches(rules: Rules) -> list[Breach]:
    """The limits that these points break. With each one's setting at its `nearest`, none is broken."""
    seven = rules.seven or nearest_seven(rules) or 1
    nearest = (
        Breach(CoachLimit.WORTHLESS_SEVEN, "seven", seven),
        Breach(CoachLimit.LOW_QUICK_SEVEN, "quick_seven", max(rules.quick_seven, seven)),
        Breach(CoachLimit.HIGH_QUICK_SEVEN, "quick_seven", min(rules.quick_seven, MOST_SEVENS * seven)),
        Breach(CoachLimit.DEAR_BUST, "bust", min(rules.bust, seven // 2)),
        Breach(CoachLimit.DEAR_DEALT_BUST, "dealt_bust", min(rules.dealt_bust, seven // 2)),
    )
    return [breach for breach in nearest if getattr(rules, breach.setting) != breach.nearest]


def nearest_seven(rules: Rules) -> int | None:
    """The nearest points for a Seven that keep every limit with the other points as they are, if any do."""
    least = max(ceil(rules.quick_seven / MOST_SEVENS), 2 * rules.bust, 2 * rules.dealt_bust, 1)
    return min(max(rules.seven, least), rules.quick_seven) if least <= rules.quick_seven else None


def place_of(prices: Sequence[float]) -> list[float]:
    """Each price as a number from -1 at its lowest to 1 at its highest."""
    return [
        2 * (price - low) / (high - low) - 1 for price, low, high in zip(prices, LOWEST, HIGHEST, strict=True)
    ]


TERMS = [axes for degree in range(4) for axes in combinations_with_replacement(range(len(LOWEST)), degree)]
"""The terms of a cubic in the three prices, each as the prices that it multiplies."""


def terms_at(place: Sequence[float]) -> list[float]:
    return [prod(place[axis] for axis in axes) for axes in TERMS]
