"""The play loop, and the mode of a real game."""
