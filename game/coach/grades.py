"""Words for numbers: a move's grade and a game's verdict. `docs/coach.md` gives the evidence.

Every limit here is in standard points. Under house points it is multiplied by `scale_of(rules)`.
"""

from enum import StrEnum
from typing import NamedTuple

from game.coach.prices import STANDARD_PRICES, prices_of, scale_of
from game.coach.search import EXACT_CARDS
from game.engine.rules import STANDARD, Rules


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


LEAST_ALLOWANCE = 0.2
ERROR_TIMES_CARDS_LEFT = 6.0
HOUSE_ERROR = 2
"""How many times as much the network for house points errs as the standard one."""
COST_LIMITS = {Grade.SLIP: 1.0, Grade.MISTAKE: 3.0}
GIVEN_AWAY_LIMITS = {Play.GOOD: 6.0, Play.FAIR: 15.0}
ORDINARY_LUCK = 10.0
STAR_LIMITS = (*GIVEN_AWAY_LIMITS.values(), 35.0)
"""The most points that a game can give away for three stars, two and one."""


def allowance(cards_left: int, rules: Rules = STANDARD) -> float:
    """A cost up to this may be the coach's own error, so it is never blamed.

    The network errs most on short decks, where one card changes the most. The exact endgame keeps the
    least allowance, so that a trifle is not blamed late and forgiven early.
    """
    if cards_left <= EXACT_CARDS:
        return LEAST_ALLOWANCE * scale_of(rules)
    times = 1 if prices_of(rules) == STANDARD_PRICES else HOUSE_ERROR
    return times * max(LEAST_ALLOWANCE, ERROR_TIMES_CARDS_LEFT / cards_left) * scale_of(rules)


def grade_of(cost: float, cards_left: int, rules: Rules = STANDARD) -> Grade:
    if cost <= allowance(cards_left, rules):
        return Grade.BEST
    scale = scale_of(rules)
    return next((grade for grade, limit in COST_LIMITS.items() if cost <= limit * scale), Grade.BLUNDER)


def stars_for(given_away: float, rules: Rules = STANDARD) -> int:
    """From 0 to 3, for the play alone: luck has no part in the points given away."""
    return sum(given_away <= limit * scale_of(rules) for limit in STAR_LIMITS)


def verdict_of(grades: set[Grade], given_away: float, luck: float, rules: Rules = STANDARD) -> Verdict:
    scale = scale_of(rules)
    return Verdict(_play(grades, given_away, scale), _cards(luck, scale))


def _play(grades: set[Grade], given_away: float, scale: float) -> Play:
    """Flawless means that no move is blamed, so that the verdict never contradicts the grades."""
    if grades == {Grade.BEST}:
        return Play.FLAWLESS
    limits = GIVEN_AWAY_LIMITS.items()
    return next((play for play, limit in limits if given_away <= limit * scale), Play.LOOSE)


def _cards(luck: float, scale: float) -> Cards:
    if abs(luck) <= ORDINARY_LUCK * scale:
        return Cards.ORDINARY
    return Cards.GOOD if luck > 0 else Cards.BAD
