"""Rapid Hit Quick Seven: build three hands to exactly seven from one deck."""

from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import Rules

__all__ = ["Game", "Rules", "Seat"]
