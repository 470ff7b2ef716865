"""The views of `game.app.learn`."""
