"""Positions written down, and not reached by play."""

from collections import Counter

from game import Game, Rules
from game.coach.reasons import HALF_DECK, supposing
from game.engine.cards import Card
from game.engine.game import SEATS
from game.engine.hands import Hand


def table(hands, hole, to_come=None, rules=None):
    """Each card is its rank. A hand whose discard is used ends in `/`. Half a deck is to come unless told."""
    held = tuple(
        Hand(
            seat, tuple(Card(rank, "S") for rank in hand.rstrip("/")), Card("9", "H") if "/" in hand else None
        )
        for seat, hand in zip(SEATS, hands.split(), strict=True)
    )
    counts = HALF_DECK if to_come is None else Counter(Card(rank, "S").value for rank in to_come)
    return supposing(Game(rules or Rules(), (Card(hole, "D"),), 0, held, 0, "", ()), counts)
