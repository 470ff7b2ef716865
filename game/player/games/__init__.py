"""The player's games: records, sittings, the history, the daily deal, and the figures drawn from them."""
