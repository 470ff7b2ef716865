"""How a game ends."""
