"""The house rules that this site starts every player on, and the credit on its start screen.

Whoever hosts the game changes them here and nowhere else, as in `Rules(seven=10, bonus_seconds=90)`.
"""

from game.engine.rules import Rules

DEFAULT_RULES = Rules()

# A line of text, the address that it links to, and a picture such as "game/assets/logo.png".
CREDIT = ""
CREDIT_URL = ""
LOGO = ""
