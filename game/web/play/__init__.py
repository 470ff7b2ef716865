"""The views of `game.app.play`."""
