"""Comparing games on one deal: two side by side, or everyone's in a table."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.rules import Rules
from game.player.sharing.results import Result


class Division(NamedTuple):
    """Results are ranked together only if they agree in this."""

    rules: Rules
    practice: bool


def divisions(results: Iterable[Result]) -> dict[Division, list[Result]]:
    """First attempts come before practice, and then the larger divisions first."""
    divided: dict[Division, list[Result]] = {}
    for result in results:
        divided.setdefault(Division(result.record.rules, bool(result.record.practice)), []).append(result)
    return dict(sorted(divided.items(), key=lambda item: (item[0].practice, -len(item[1]))))


def by_score(result: Result) -> int | None:
    return -result.score


def by_play(result: Result) -> int | None:
    """The points given away, in tenths, as they are shown. None until the coach has been through the game."""
    given_away = result.record.given_away
    return None if given_away is None else tenths(given_away)


def tenths(hundredths: int) -> int:
    return (hundredths + 5) // 10


def ranked(results: Iterable[Result], key: Callable[[Result], int | None]) -> list[tuple[int | None, Result]]:
    """Each with its place, the best first. Equals share a place, and one that has no key yet has none."""
    keyed = sorted(
        ((key(result), result) for result in results),
        key=lambda pair: (pair[0] is None, pair[0], -pair[1].score),
    )
    places: dict[int, int] = {}
    return [
        (None if value is None else places.setdefault(value, place), result)
        for place, (value, result) in enumerate(keyed, 1)
    ]


def parting(mine: str, theirs: str) -> int | None:
    """The first move that differs, counted from 0. None if the two games are the same."""
    return next((at for at, (one, other) in enumerate(zip(mine, theirs, strict=False)) if one != other), None)
