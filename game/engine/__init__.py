"""The rules of the game, as pure functions on immutable values: no clock, I/O or global randomness."""
