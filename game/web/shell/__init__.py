"""The views of `game.app.shell`."""
