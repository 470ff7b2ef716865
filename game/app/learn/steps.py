"""The guide's stacked deck, and the one sentence that comes before each of its moves."""

from typing import NamedTuple

from game.engine.cards import FACTORY_ORDER, read_card
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import Rules
from game.text.catalogue import N_, Message


class Step(NamedTuple):
    seat: Seat
    text: Message
    """In it, `{seven}` and the like stand for that rule's value."""
    pointed: bool = True
    """Whether the hand is pointed out, or left for the player to find."""


# The opening, then each hole card with the cards that follow it.
_STACKED = "2C 5H 4S  2D 3C  KH  3S 5C  9D  TS  5D 7H 8C 6D  AS 9S 6S  8H 3D  6H"

STEPS = (
    Step(Seat.MIDDLE, N_("Put the 2 on the 5: a hand at exactly seven scores +{seven}.")),
    Step(Seat.LEFT, N_("Aces, Jacks, Queens and Kings count 1, so put this King on the 4.")),
    Step(Seat.LEFT, N_("A hand that goes over seven may discard one card, so add this 3 and lose the King.")),
    Step(Seat.LEFT, N_("You cannot pass, so this 9 has to use up one hand’s discard.")),
    Step(Seat.MIDDLE, N_("With its discard used, the left hand would bust, so give the 10 to the middle.")),
    Step(Seat.RIGHT, N_("Each hand shows what the card would do there: find the Seven."), pointed=False),
    Step(
        Seat.RIGHT,
        N_("A new hand dealt a 7 is a Quick Seven, +{quick_seven}, so make another Seven and try your luck."),
        pointed=False,
    ),
    Step(Seat.MIDDLE, N_("When every hand would bust, pick the one that loses least."), pointed=False),
)
ENDING = N_("Play the whole deck within {bonus_seconds} seconds for a bonus of +{time_bonus}.")


def opening(rules: Rules) -> Game:
    stacked = [read_card(name) for name in _STACKED.split()]
    return Game.deal(stacked + [card for card in FACTORY_ORDER if card not in stacked], rules)
