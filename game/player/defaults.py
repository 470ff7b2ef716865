"""The house rules that this site starts every player on.

Whoever hosts the game changes them here and nowhere else, as in `Rules(seven=10, bonus_seconds=90)`.
"""

from game.engine.rules import Rules

DEFAULT_RULES = Rules()
