"""The views of `game.app.result`."""
