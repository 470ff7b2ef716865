"""Cards, their values, and reading their names as people type them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.errors import CardError, DeckError

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK_SIZE = len(RANKS) * len(SUITS)
MAX_DECK_TEXT = 2_000
_MOST_NAMED = 5

_VALUES = dict(zip(RANKS, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 1, 1), strict=True))
# Phones follow a suit symbol with a variation selector, which is invisible and means nothing here.
_SPELLINGS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_NAME = re.compile(r"(?:10|[A2-9TJQK])\s*[SHDC]|[^\s,;|/+_.-]{1,3}")


class Card(NamedTuple):
    """One card. Its text form is rank then suit: `7S`, `TH`."""

    rank: str
    suit: str

    @property
    def value(self) -> int:
        """Aces and courts count 1; every other card counts its number."""
        return _VALUES[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


Deck = tuple[Card, ...]

FACTORY_ORDER: Deck = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {str(card): card for card in FACTORY_ORDER}


def read_card(name: Card | str) -> Card:
    """The card called `10h`, `Th` or `T♥`."""
    text = "".join(str(name).upper().translate(_SPELLINGS).split()).replace("10", "T")
    if text not in _BY_NAME:
        raise CardError(
            "“{text}” is not a card: write a rank (A, 2 to 10, J, Q, K), then a suit (S, H, D, C).", text=name
        )
    return _BY_NAME[text]


def read_deck(names: Iterable[Card | str] | str) -> Deck:
    """A whole deck, top card first, from 52 names or from one text with any separators or none."""
    if isinstance(names, str):
        names = _split(names)
    elif not isinstance(names, Iterable):
        raise DeckError("A deck is 52 card names, not “{text}”.", text=names)
    cards: dict[Card, None] = {}
    for name in names:
        card = read_card(name)
        if card in cards:
            raise DeckError("The card {card} is repeated, and a deck has each card once.", card=card)
        cards[card] = None
    if len(cards) < DECK_SIZE:
        missing = [str(card) for card in FACTORY_ORDER if card not in cards]
        if len(missing) <= _MOST_NAMED:
            raise DeckError("A deck has 52 cards, and this one lacks {cards}.", cards=", ".join(missing))
        raise DeckError("A deck has 52 cards, and this one has {count}.", count=len(cards))
    return tuple(cards)


def _split(text: str) -> list[str]:
    if len(text) > MAX_DECK_TEXT:
        raise DeckError("That is too long for a deck: the limit is {limit} characters.", limit=MAX_DECK_TEXT)
    return _NAME.findall(text.upper().translate(_SPELLINGS))
