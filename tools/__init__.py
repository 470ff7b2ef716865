"""For maintainers: the test command, the benchmark, and what regenerates pictures and data."""
