"""Stands in for `subprocess`. A browser starts no processes, but `asyncio` reads these as it loads."""

PIPE = -1
STDOUT = -2
DEVNULL = -3
