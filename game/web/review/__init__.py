"""The views of `game.app.review`."""
