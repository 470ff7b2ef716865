"""The solver, the trainer and the measurements behind the coach. They need the `coach` extra."""
