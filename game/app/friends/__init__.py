"""Friends, their results, and sharing."""
