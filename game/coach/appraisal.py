"""How good a move is, and a game. Hints, reviews and retries all ask here, so no move is judged two ways.

Every limit here is in standard points. Under house points it is multiplied by `scale_of(rules)`.
`docs/coach.md` gives the evidence.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from game.coach.prices import STANDARD_PRICES, prices_of, scale_of
from game.coach.search import EXACT_CARDS
from game.engine.game import Game
from game.engine.hands import Seat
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


def hundredths(points: float) -> int:
    return round(points * 100)


class Appraisal(NamedTuple):
    """The three moves of one position."""

    outlooks: dict[Seat, int]
    """The score that each leads to on average, in hundredths of a point."""
    cards_left: int
    rules: Rules = STANDARD

    @classmethod
    def of(cls, game: Game, advice: Mapping[Seat, float]) -> "Appraisal":
        outlooks = {seat: 100 * game.score + hundredths(value) for seat, value in advice.items()}
        return cls(outlooks, game.cards_left, game.rules)

    @property
    def scale(self) -> float:
        """How many of these points stand for one standard point."""
        return scale_of(self.rules)

    @property
    def allowance(self) -> float:
        """The cost, in these points, that may be the coach's own error here."""
        return allowance(self.cards_left, self.rules)

    @property
    def best(self) -> Seat:
        return max(self.outlooks, key=self.outlooks.__getitem__)

    def cost(self, seat: Seat) -> float:
        return (self.outlooks[self.best] - self.outlooks[seat]) / 100

    def grade(self, seat: Seat) -> Grade:
        return grade_of(self.cost(seat), self.cards_left, self.rules)

    def is_as_good(self, seat: Seat) -> bool:
        """Whether no other move is surely better."""
        return self.grade(seat) is Grade.BEST

    def gap(self, seat: Seat) -> int:
        """A mistake's cost in whole points. A move within a standard point of the best is only close: 0."""
        return 0 if self.is_as_good(seat) or self.cost(seat) < self.scale else int(self.cost(seat) + 0.5)
