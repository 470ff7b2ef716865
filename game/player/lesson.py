"""The guided game: a stacked deck, and what to say before each of its moves."""

from typing import NamedTuple

from game.engine.cards import FACTORY_ORDER, read_card
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import Rules


class Step(NamedTuple):
    seat: Seat
    text: str
    """In it, `{seven}` and the like stand for that rule's value."""
    pointed: bool = True
    """Whether the hand is pointed out, or left for the player to find."""


# The opening, then each hole card with the cards that follow it.
_STACKED = "2C 5H 4S  2D 3C  KH  3S 7H 5C  9D  TS  4H 8C 9S TH 6D  8H 3D  6S"

STEPS = (
    Step(
        Seat.MIDDLE,
        "Bring hands to exactly 7. You place the card above them, the “hole card”. "
        "Add this 2 to the 5: choose the middle hand.",
    ),
    Step(
        Seat.LEFT,
        "A Seven: +{seven}, and that hand starts again. Aces, Jacks, Queens and Kings count 1. "
        "Put the King on the left: “→ 5” shows where that takes it.",
    ),
    Step(
        Seat.LEFT,
        "The 3 takes the left hand to 8, but each hand has one discard. Put it there: "
        "the King will go, leaving 7. Dashes warn of a discard.",
    ),
    Step(
        Seat.RIGHT,
        "A Seven! Its next card was a 7: a Quick Seven, +{quick_seven}! Then it got a 5. Now a 9, which "
        "fits nowhere. You cannot pass, so spend the right hand’s discard.",
    ),
    Step(
        Seat.LEFT,
        "That discard is gone until the hand clears, so the 10 would bust it and lose points. "
        "Use the left hand’s discard.",
    ),
    Step(
        Seat.MIDDLE,
        "The figure at the top of each hand shows what the hole card would do there. Find the Seven.",
        pointed=False,
    ),
    Step(
        Seat.RIGHT,
        "A Seven, then bad luck, listed under the 6: a new hand dealt an 8 and a 9 is a Dealt Bust. "
        "Now every discard is used, so every hand busts. Pick the cheapest.",
        pointed=False,
    ),
)
ENDING = (
    "A Bust costs {bust} for each point over 7. That is all there is! A game is one deck: "
    "finish within {bonus_seconds} seconds for +{time_bonus}."
)


def opening(rules: Rules) -> Game:
    stacked = [read_card(name) for name in _STACKED.split()]
    return Game.deal(stacked + [card for card in FACTORY_ORDER if card not in stacked], rules)
