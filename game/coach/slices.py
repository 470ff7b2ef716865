"""Long work as a generator, so that a page can do it a slice at a time and never freeze."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields its progress, rising from 0 to 1, every millisecond or so, and returns its result."""


def finish(work: Work[T]) -> T:
    """Do all of the work now."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def portion(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work as one part of a larger job, whose progress it takes from `start` to `end`."""
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield min(start + (end - start) * progress, end)
