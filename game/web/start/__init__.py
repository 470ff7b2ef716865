"""The views of `game.app.start`."""
