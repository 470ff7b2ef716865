"""What each move is worth to a player who remembers every card and cannot see the deck's order."""

from collections.abc import Mapping

from game.coach import network, search
from game.coach.network import by_kind
from game.coach.prices import STANDARD_PRICES, is_covered, prices_of, scale_of
from game.coach.shapes import Shapes, tabulating
from game.coach.slices import Work, finish, portion
from game.engine.cards import Card
from game.engine.errors import GameOverError, RulesError
from game.engine.game import SEATS, Game
from game.engine.hands import Hand, Seat, step
from game.engine.rules import STANDARD, Rules

Hands = tuple[Hand, ...]

PAR = 113.25
"""The mean score of perfect play under the standard points, without the time bonus."""


def can_advise(rules: Rules) -> bool:
    """Whether the coach has been measured on points like these. The clock is nothing to it."""
    return is_covered(rules)


def par_of(rules: Rules) -> float:
    """The mean score of perfect play, without the time bonus. Raises a `ValueError` unless `can_advise`."""
    _require_advisable(rules)
    prices = prices_of(rules)
    return round(scale_of(rules) * (PAR if prices == STANDARD_PRICES else network.house_par(prices)), 2)


def advise(game: Game) -> dict[Seat, float]:
    """The points still to be expected after each move, that move's included.

    Raises a `ValueError` if the game is over, or unless `can_advise` under its rules.
    """
    return finish(advising(game))


def advising(game: Game) -> Work[dict[Seat, float]]:
    """`advise`, in slices."""
    valuer = Valuer(game)
    moves = [given(game.hands, seat, game.deck[game.played], game.rules) for seat in SEATS]
    values = yield from valuer.valuing([hands for hands, _ in moves], game.unseen)
    return {seat: points + value for seat, (_, points), value in zip(SEATS, moves, values, strict=True)}


def given(hands: Hands, seat: Seat, card: Card, rules: Rules) -> tuple[Hands, int]:
    """The hands after one takes a card, and the points. A hand that is cleared is left empty."""
    after, events = step(hands[SEATS.index(seat)], card, rules)
    return tuple(after if hand.seat is seat else hand for hand in hands), events[-1].points


class Valuer:
    """Values what may follow one position, and never values the same thing twice."""

    def __init__(self, game: Game) -> None:
        """Raises a `ValueError` as `advise` does."""
        _require_advisable(game.rules)
        if game.is_over:
            raise GameOverError("The game is over: there is no move to advise on.")
        self._rules = game.rules
        self._solved: search.Known = {}
        self._estimated: dict[tuple[Shapes, tuple[int, ...]], float] = {}

    def valuing(self, tables: list[Hands], unseen: Mapping[int, int]) -> Work[list[float]]:
        """The points that each set of hands can expect, before the next card is turned."""
        is_exact = sum(unseen.values()) <= search.EXACT_CARDS
        table = yield from portion(tabulating(self._rules if is_exact else STANDARD), 0.0, 0.1)
        shapes = [tuple(sorted(table.shapes(hands))) for hands in tables]
        work = (
            search.solving(table, shapes, unseen, self._solved)
            if is_exact
            else self._estimating(shapes, unseen)
        )
        return (yield from portion(work, 0.1, 1.0))

    def _estimating(self, tables: list[Shapes], unseen: Mapping[int, int]) -> Work[list[float]]:
        prices, kinds = prices_of(self._rules), tuple(by_kind(unseen))
        if new := [shapes for shapes in dict.fromkeys(tables) if (shapes, kinds) not in self._estimated]:
            trained = yield from portion(network.loading(prices), 0.0, 0.1)
            values = yield from portion(trained.estimating(new, unseen, prices), 0.1, 1.0)
            self._estimated.update(zip(((shapes, kinds) for shapes in new), values, strict=True))
        return [self._estimated[shapes, kinds] * scale_of(self._rules) for shapes in tables]


def _require_advisable(rules: Rules) -> None:
    if not can_advise(rules):
        raise RulesError(
            "The coach can advise only where a Quick Seven is worth 1 to 6 Sevens, "
            "and each kind of bust costs at most half a Seven for each point over."
        )
