"""The views of `game.app.settings`."""
