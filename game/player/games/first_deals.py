"""The deals that a newcomer is given, chosen because they bring the rules in one at a time."""

FIRST_DEALS = (1, 2, 3)
