"""How good a move is. Hints, reviews and retries all ask here, so no move is ever judged two ways."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.grades import Grade, allowance, grade_of
from game.coach.prices import scale_of
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import STANDARD, Rules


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
