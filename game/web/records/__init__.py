"""The views of `game.app.records`."""
