"""Copies of the game share their origin's storage, which is divided into spaces.

A site's points choose its space on an address's first visit, and the address keeps that space for good.
`boot.js` makes the same choice before Python runs.
"""

import re
from collections.abc import Iterable, Iterator

from game.engine.rules import STANDARD, Rules, read_rules, write_rules
from game.player.storage.store import (
    ADDRESSES,
    ELSEWHERE,
    FILED,
    FRIEND,
    NAME,
    PLAYING,
    PREFIX,
    SET_ASIDE,
    Storage,
    Store,
    checksum,
)

_OTHER_SPACES = "quick-seven@"
_SPACE = re.compile(r"quick-seven(?:@[^:]*)?:")
# Every version of a record begins so. Choosing a space must not set anything aside, so it reads no more.
_RECORD = re.compile(r"\d+ \S+ (?P<started>\d{1,14}) \S+ (?P<points>\S+) ", re.ASCII)


def space_of(rules: Rules) -> str:
    return PREFIX if rules == STANDARD else f"{_OTHER_SPACES}{write_rules(rules)}:"


def rules_of(space: str) -> Rules:
    """The points that it is named after. A later release may have named one in a way of its own."""
    try:
        return read_rules(space.removeprefix(_OTHER_SPACES).removesuffix(":"))
    except ValueError:
        return STANDARD


def space_holding(key: str) -> str | None:
    found = _SPACE.match(key)
    return found[0] if found else None


def settle(storage: Storage, location: str, rules: Rules) -> str:
    """The space of the page at this location, whose points are now these. It then lists the address."""
    by_points, address = Store(storage, lambda _: None, space_of(rules)), _page(location)
    listing = [each for each in (by_points, *others(by_points)) if address in _addresses(each)]
    if not listing:
        own = _first_space(by_points, rules)
        if address:
            own.put_if_room(ADDRESSES, " ".join([*_addresses(own), address]))
        return own.space
    # An earlier release, which moved histories, could leave an address in several.
    own, *rest = sorted(listing, key=_freshness, reverse=True) if len(listing) > 1 else listing
    for other in rest:
        other.put_if_room(ADDRESSES, " ".join(each for each in _addresses(other) if each != address))
        own.put_if_room(ELSEWHERE, " ".join([*_noted(own), other.space]))
    return own.space


def others(store: Store) -> list[Store]:
    """Every other space that holds anything."""
    keys = store.beside("").names(PREFIX, _OTHER_SPACES)
    spaces = {space_holding(key) for key in keys if not key.startswith(store.space)}
    return [store.beside(space) for space in sorted(filter(None, spaces))]


def with_more_games(store: Store) -> list[Store]:
    """The spaces that hold games which this one lacks."""
    return [other for other in others(store) if _lacking(store, other)]


def with_own_games(store: Store) -> list[Store]:
    """Those of them whose games may have been played at this address, or would be shown nowhere else."""

    def may_be_own(other: Store) -> bool:
        if not _addresses(other) or other.space in _noted(store) or not store.names(FILED):
            return bool(_lacking(store, other))
        # The first release kept every site's games in the standard space, and stamped none as counting.
        return other.space == PREFIX and any(" counts=" not in line for line in _lacking(store, other))

    return list(filter(may_be_own, others(store)))


def note_brought(store: Store, other: Store) -> None:
    """Whatever is played there from now on is another site's."""
    if other.space in _noted(store):
        store.put_if_room(ELSEWHERE, " ".join(space for space in _noted(store) if space != other.space))


def with_copies(store: Store) -> list[Store]:
    """The spaces that this history was once copied from, and that no address uses any more."""

    def was_copied(other: Store) -> bool:
        shared = _games_in(other) & _games_in(store) or other.names(FRIEND) & store.names(FRIEND)
        return bool(shared or (store.get(NAME) and other.get(NAME) == store.get(NAME)))

    return [other for other in others(store) if not _addresses(other) and was_copied(other)]


def clear_emptied(store: Store, points: Iterable[Rules]) -> None:
    """A space that a history was moved out of may hold nothing now, and yet have games in its journal.
    Any removal from it clears that."""
    for other in map(store.beside, map(space_of, points)):
        if not other.names(""):
            other.remove(ADDRESSES)


def _first_space(by_points: Store, rules: Rules) -> Store:
    """The first release listed no addresses, and kept every site's games in the standard space."""
    standard = by_points.beside(PREFIX)
    if rules == STANDARD or _addresses(standard):
        return by_points
    has_played_here = any(game["points"] == write_rules(rules) for game in _records(standard))
    return standard if has_played_here else by_points


def _freshness(store: Store) -> tuple[int, int, str]:
    """A copy and its original have the same newest game. Then the fuller one is the copy."""
    starts = [int(game["started"]) for game in _records(store)]
    return max(starts, default=0), len(starts), store.space


def _records(store: Store) -> Iterator[re.Match[str]]:
    return filter(None, (_RECORD.match(line) for _, _, line in store.one_by_one(FILED, PLAYING)))


def _games_in(store: Store) -> set[str]:
    return {name.partition(":")[2] for name in store.names(FILED, PLAYING)}


def _lacking(store: Store, other: Store) -> list[str]:
    """The other's games that are not here, or have ended only there. If it has none, its friends' results."""
    here = store.names(FILED, PLAYING, FRIEND, SET_ASIDE)
    names = (other.names(FILED, PLAYING) or other.names(FRIEND)) - here
    entries = other.get_many({name for name in names if FILED + name.removeprefix(PLAYING) not in here})
    # One that cannot be read is set aside when it is brought.
    return [line for name, line in entries.items() if SET_ASIDE + checksum(f"{name}\n{line}") not in here]


def _addresses(store: Store) -> list[str]:
    """Those at which this space is in use. An earlier release listed them with their queries."""
    return list(dict.fromkeys(map(_page, (store.get(ADDRESSES) or "").split())))


def _noted(store: Store) -> list[str]:
    """The other spaces that listed one of this one's addresses."""
    return (store.get(ELSEWHERE) or "").split()


def _page(location: str) -> str:
    """A query tells of the visitor, and not where the game is. A folder and its index are one page."""
    return location.partition("#")[0].partition("?")[0].replace("/index.html", "/")
