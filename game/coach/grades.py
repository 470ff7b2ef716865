"""Words for numbers: a move's grade and a game's verdict. `docs/coach.md` has the measurements behind them."""

from enum import StrEnum
from typing import NamedTuple

COACH_ERROR = 0.25
"""A cost up to this may be the coach's own error, so it is never blamed."""


class Grade(StrEnum):
    """How much one move gave away."""

    BEST = "best"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Play(StrEnum):
    """How much a whole game gave away."""

    FLAWLESS = "flawless"
    GOOD = "good"
    FAIR = "fair"
    LOOSE = "loose"


class Cards(StrEnum):
    """How lucky a whole game was."""

    BAD = "bad"
    ORDINARY = "ordinary"
    GOOD = "good"


class Verdict(NamedTuple):
    """Skill and luck, each in a word."""

    play: Play
    cards: Cards


COST_LIMITS = {Grade.BEST: COACH_ERROR, Grade.SLIP: 1.0, Grade.MISTAKE: 3.0}
GIVEN_AWAY_LIMITS = {Play.GOOD: 6.0, Play.FAIR: 15.0}
ORDINARY_LUCK = 10.0


def grade_of(cost: float) -> Grade:
    return next((grade for grade, limit in COST_LIMITS.items() if cost <= limit), Grade.BLUNDER)


def verdict_of(costs: list[float], luck: float) -> Verdict:
    return Verdict(_play(costs), _cards(luck))


def _play(costs: list[float]) -> Play:
    """Flawless means that no move is blamed, so that the verdict never contradicts the grades."""
    if all(grade_of(cost) is Grade.BEST for cost in costs):
        return Play.FLAWLESS
    given_away = round(sum(costs), 2)
    return next((play for play, limit in GIVEN_AWAY_LIMITS.items() if given_away <= limit), Play.LOOSE)


def _cards(luck: float) -> Cards:
    if abs(luck) <= ORDINARY_LUCK:
        return Cards.ORDINARY
    return Cards.GOOD if luck > 0 else Cards.BAD
