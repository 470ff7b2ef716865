"""Two moves of one position side by side, and what the table shows of the next card after each."""

from enum import IntEnum
from typing import NamedTuple

from game.coach.advice import Hands, given
from game.coach.supposing import CARD_OF
from game.coach.thumb import glance
from game.engine.game import Game
from game.engine.hands import Hand, Kind, Seat, step
from game.engine.rules import Rules


class Fate(IntEnum):
    """What a card can do to a hand, the worst first."""

    BUST = 0
    DISCARD = 1
    FIT = 2
    SEVEN = 3
    QUICK_SEVEN = 4


_FATES = {
    Kind.BUST: Fate.BUST,
    Kind.DISCARDED: Fate.DISCARD,
    Kind.SEVEN: Fate.SEVEN,
    Kind.QUICK_SEVEN: Fate.QUICK_SEVEN,
}


class Prospect(NamedTuple):
    """What the next card does on the hand that takes it best."""

    fate: Fate
    points: int
    total: int
    """Afterwards."""
    is_plain: bool
    """Whether it takes no discard."""
    seat: Seat
    is_dealt: bool
    """Whether it opens a hand that the move cleared, so that the player has no choice."""
    wins_discard: bool
    """Whether it makes a Seven on a hand whose discard was used."""
    seats: tuple[Seat, ...] = ()
    """All the hands on which it has this fate."""


def takers(hands: Hands) -> list[Hand]:
    """Where the next card may go: to a hand that needs opening, or else to any."""
    return [hand for hand in hands if not hand.cards] or list(hands)


class MovePair:
    def __init__(self, game: Game, played: Seat, better: Seat) -> None:
        self.game, self.played, self.better = game, played, better
        self.unseen = game.unseen
        self.to_come = [value for value, count in self.unseen.items() if count]
        self.on_played, self.on_better = glance(game, played), glance(game, better)
        self.both_clear = self.on_played.clears and self.on_better.clears
        self.hands: dict[Seat, Hands] = {}
        self.points: dict[Seat, int] = {}
        for move in (played, better):
            self.hands[move], self.points[move] = given(game.hands, move, game.deck[game.played], game.rules)
        self.at_once = self.points[better] - self.points[played]

    def prospect(self, move: Seat, value: int) -> Prospect:
        """Of the very next card."""
        return self._best(takers(self.hands[move]), value)

    def telling(self, value: int) -> tuple[Prospect, Prospect]:
        """Of the first card that can tell the moves apart: after the better one, and after the other."""
        ours, theirs = (
            [hand for hand in hands if hand.cards] if self.both_clear else takers(hands)
            for hands in (self.hands[self.better], self.hands[self.played])
        )
        return self._best(ours, value), self._best(theirs, value)

    def prospect_on(self, seat: Seat, value: int) -> Prospect:
        """Of a card on one hand, after the better move."""
        return self._best([hand for hand in self.hands[self.better] if hand.seat is seat], value)

    def _best(self, hands: list[Hand], value: int) -> Prospect:
        options = [_prospect(hand, value, self.game.rules) for hand in hands]
        best = max(options)
        return best._replace(seats=tuple(option.seat for option in options if option.fate is best.fate))


def _prospect(hand: Hand, value: int, rules: Rules) -> Prospect:
    after, events = step(hand, CARD_OF[value], rules)
    is_plain = all(event.kind is not Kind.DISCARDED for event in events)
    fate = _FATES.get(events[-1].kind, Fate.FIT)
    wins_discard = fate is Fate.SEVEN and hand.discard is not None
    return Prospect(fate, events[-1].points, after.total, is_plain, hand.seat, not hand.cards, wins_discard)
