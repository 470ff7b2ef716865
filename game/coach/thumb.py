"""The five rules of thumb, which need only what the table shows. `docs/strategy.md` measures them."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import Card
from game.engine.game import SEATS, Game
from game.engine.hands import Hand, Kind, Seat, step
from game.engine.rules import STANDARD, Rules

if TYPE_CHECKING:
    from random import Random


class Theme(StrEnum):
    """What decides a move: a rule of thumb, in the order that they are tried, or else the cards left."""

    SEVEN = "seven"
    LEAST_LOSS = "least-loss"
    HIGHEST_TOTAL = "highest-total"
    USED_DISCARD = "used-discard"
    LOWEST_HAND = "lowest-hand"
    COUNTING = "counting"


class Glance(NamedTuple):
    """What the table shows of one card on one hand."""

    total: int
    discard_used: bool
    """Before this card."""
    discarded: Card | None
    makes_seven: bool
    busts: bool
    loss: int
    total_after: int
    """Nothing if the hand is cleared."""

    @classmethod
    def of(cls, hand: Hand, card: Card, rules: Rules) -> "Glance":
        after, events = step(hand, card, rules)
        last = events[-1]
        return cls(
            hand.total,
            hand.discard is not None,
            next((event.card for event in events if event.kind is Kind.DISCARDED), None),
            last.kind is Kind.SEVEN,
            last.kind is Kind.BUST,
            max(-last.points, 0),
            after.total,
        )

    @property
    def clears(self) -> bool:
        return self.makes_seven or self.busts

    @property
    def spends_discard(self) -> bool:
        """A discard that makes a Seven comes straight back."""
        return self.discarded is not None and not self.clears

    @property
    def fits(self) -> bool:
        return not (self.clears or self.discarded)


def glance(game: Game, seat: Seat) -> Glance:
    """The hole card of an unfinished game, on one hand."""
    return Glance.of(game.hand(seat), game.deck[game.played], game.rules)


def cheap_bust(rules: Rules) -> int:
    """The furthest over seven that a bust is better than a discard.

    A discard mostly puts off a bust, so its worth follows the cost of busts. A bust also brings a new
    hand, which makes up for less of a cost that is harsher than the standard one.
    """
    is_mild = (
        rules.bust * STANDARD.seven <= rules.seven and rules.bust * STANDARD.quick_seven <= rules.quick_seven
    )
    return 3 if is_mild else 2


def discard_price(rules: Rules) -> float:
    """What spending a discard counts as, in points lost. It lies between two busts, so it ties with none."""
    return (cheap_bust(rules) + 0.5) * rules.bust if rules.bust else 0.5


RULES: dict[Theme, Callable[[Glance, Rules], float]] = {
    Theme.SEVEN: lambda move, _: move.makes_seven,
    Theme.LEAST_LOSS: lambda move, rules: -move.loss - discard_price(rules) * move.spends_discard,
    Theme.HIGHEST_TOTAL: lambda move, _: move.total_after,
    Theme.USED_DISCARD: lambda move, _: move.discard_used,
    Theme.LOWEST_HAND: lambda move, _: -move.total,
}
"""Each prefers the moves that it rates highest, and leaves ties to the next."""


def rating(move: Glance, rules: Rules, themes: Sequence[Theme] = tuple(RULES)) -> tuple[float, ...]:
    """Higher for the move that these rules of thumb prefer."""
    return tuple(RULES[theme](move, rules) for theme in themes)


def choices(game: Game, rules_known: int = len(RULES), among: Sequence[Seat] = SEATS) -> list[Seat]:
    """The moves that keep the first so many rules."""
    ratings = {seat: rating(glance(game, seat), game.rules)[:rules_known] for seat in among}
    return [seat for seat in among if ratings[seat] == max(ratings.values())]


def follow(game: Game, rules_known: int, random: "Random") -> Seat:
    """The move of a player who knows the first so many rules, and otherwise plays at random."""
    return random.choice(choices(game, rules_known))


def theme_of(game: Game, played: Seat, better: Seat) -> Theme:
    """The rule of thumb by which `better` beats `played`, or `COUNTING` if the rules do not prefer it."""
    worse, best = (rating(glance(game, seat), game.rules) for seat in (played, better))
    if best <= worse:
        return Theme.COUNTING
    return next(theme for theme, low, high in zip(RULES, worse, best, strict=True) if low != high)
