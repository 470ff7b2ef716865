"""A hand, and the one step that holds every rule about what a card does to it."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.errors import SeatError, quoted
from game.engine.rules import Rules

SEVEN = 7


class Seat(StrEnum):
    """Where a hand lies, as the player sees it. `Seat("l")` and `Seat("left")` read as `Seat("L")`."""

    LEFT = "L"
    MIDDLE = "M"
    RIGHT = "R"

    @classmethod
    def _missing_(cls, value: object) -> "Seat":
        name = str(value).strip().upper()
        for seat in cls:
            if name in (seat.value, seat.name):
                return seat
        raise SeatError(f"{quoted(value)} is not a seat: use L, M or R.")


class Hand(NamedTuple):
    """The cards on one seat in order of arrival, and its discard if that is used."""

    seat: Seat
    cards: tuple[Card, ...] = ()
    discard: Card | None = None

    @property
    def total(self) -> int:
        return sum(card.value for card in self.cards)

    def __str__(self) -> str:
        held = "+".join(map(str, self.cards)) or "-"
        return f"{held}/{self.discard}" if self.discard else held


class Kind(StrEnum):
    """What can happen to a hand."""

    DEALT = "dealt"
    PLACED = "placed"
    DISCARDED = "discarded"
    QUICK_SEVEN = "quick-seven"
    SEVEN = "seven"
    BUST = "bust"
    DEALT_BUST = "dealt-bust"


SCORING = (Kind.QUICK_SEVEN, Kind.SEVEN, Kind.BUST, Kind.DEALT_BUST)


class Event(NamedTuple):
    """One thing that `card` did. `hand` is how it then lay; a scoring event goes on to clear it."""

    kind: Kind
    card: Card
    hand: Hand
    points: int = 0


def step(hand: Hand, card: Card, rules: Rules) -> tuple[Hand, tuple[Event, ...]]:
    """Give a card to a hand: an opening card if the hand holds none, else a hole card.

    A hand that comes back without cards has to be opened again.
    """
    opening = not hand.cards
    hand = Hand(hand.seat, (*hand.cards, card), hand.discard)
    events = [Event(Kind.DEALT if opening else Kind.PLACED, card, hand)]
    if hand.total > SEVEN and hand.discard is None:
        gone = _discard(hand)
        hand = Hand(hand.seat, hand.cards[:gone] + hand.cards[gone + 1 :], hand.cards[gone])
        events.append(Event(Kind.DISCARDED, events[0].hand.cards[gone], hand))
    if hand.total < SEVEN:
        return hand, tuple(events)
    kind, points = _score(hand, opening, rules)
    return Hand(hand.seat), (*events, Event(kind, card, hand, points))


def _discard(hand: Hand) -> int:
    """The place of the card that leaves the highest total of seven or less; of equals, the newest."""
    excess = hand.total - SEVEN
    enough = [place for place, card in enumerate(hand.cards) if card.value >= excess]
    return min(enough, key=lambda place: (hand.cards[place].value, -place))


def _score(hand: Hand, opening: bool, rules: Rules) -> tuple[Kind, int]:
    excess = hand.total - SEVEN
    if excess == 0 and opening and hand.discard is None:
        return Kind.QUICK_SEVEN, rules.quick_seven
    if excess == 0:
        return Kind.SEVEN, rules.seven
    if not opening:
        return Kind.BUST, -excess * rules.bust
    if rules.dealt_bust_counts_both and hand.discard:
        excess += hand.discard.value
    return Kind.DEALT_BUST, -excess * rules.dealt_bust
