"""Rapid Hit Quick Seven: build three hands to exactly seven from one deck."""

import sys

# Both commands begin here, so this file must be one that any Python can read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rapid Hit Quick Seven needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import Rules

__version__ = "3.0.0"
__all__ = ["Game", "Rules", "Seat"]
