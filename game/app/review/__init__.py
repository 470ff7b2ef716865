"""Going through a game, and trying a move again."""
