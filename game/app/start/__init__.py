"""The start screen, a game on offer, and the rules."""
