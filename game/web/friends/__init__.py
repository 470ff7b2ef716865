"""The views of `game.app.friends`."""
