"""A game that the player has been offered, and has not yet started."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.player.deal import Deal
from game.player.record import Rival


class Offer(NamedTuple):
    """With no deal it is a random one; with no rules, the player's own."""

    deal: Deal | None = None
    rules: Rules | None = None
    rival: Rival | None = None
