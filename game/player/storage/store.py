"""This game's corner of the browser's storage. It never raises, and keeps in memory what it cannot save."""

import json
from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from json import scanner
from typing import Protocol, TypeVar

from game.player.errors import DamagedError, NewerVersionError

PREFIX = "quick-seven:"
"""The standard game's space. One owner's GitHub Pages sites share an origin, and so share its storage."""
# The names of entries, or how they begin.
SET_ASIDE = "damaged:"
PLAYING = "playing:"
FILED = "game:"
FRIEND = "friend:"
PLAYERS, WON = "players", "won:"
DRILLS = "drills"
RUN = "run"
BEST_RUN = "best-run"
LESSON = "lesson:"
PUZZLES = "puzzles:"
SEEN = "seen:"
NAME = "name"
OWN_MARK, SENDER, JOINED = "mark:", "sender:", "joined:"
NAMED, REMOVED = "named:", "removed:"
GROUP, GROUP_ME, GROUP_LEFT, GROUP_HIDDEN = "group:", "group-me:", "group-left:", "group-hidden:"
LADDER = "ladder"
JOURNAL_STAMP = "journal"
GAMES_AT_BACKUP = "safekeeping"
ADDRESSES = "addresses"
ELSEWHERE = "elsewhere"
FORMER_NOTES, FORMER_ROUND = ("last", "best"), "party:"
"""Only earlier releases write these."""
NOTES = (*FORMER_NOTES, LADDER, JOURNAL_STAMP, GAMES_AT_BACKUP, ADDRESSES, ELSEWHERE, RUN)
"""Entries that mean nothing on another device."""
_PEOPLE = (OWN_MARK, NAMED, REMOVED, SENDER, JOINED, GROUP, GROUP_ME, GROUP_LEFT, GROUP_HIDDEN)
PERSONAL = (*_PEOPLE, PLAYERS, WON, FORMER_ROUND, LESSON, PUZZLES, SEEN)
"""How the entries begin that are erased with the games."""
_FETCHED_AT_ONCE = 500
# About 1,500 games.
_ROOM_TO_SPARE = 300_000

T = TypeVar("T")


class Storage(Protocol):
    """Text under keys. Any call raises OSError when storage is blocked, and `set` also when it is full."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
    def get_many(self, keys: list[str]) -> dict[str, str]: ...
    def has_room(self, characters: int) -> bool: ...


class Trouble(Enum):
    CANNOT_SAVE = auto()
    DAMAGED = auto()
    NEWER = auto()


class Store:
    """Entries by name. Each kind of trouble is reported once."""

    def __init__(self, storage: Storage, report: Callable[[Trouble], None], space: str = PREFIX) -> None:
        """`space` begins each of its keys."""
        self.space = space
        self._storage = storage
        self._report = report
        self._reported: set[Trouble] = set()
        self._unsaved: dict[str, str] = {}

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    @property
    def is_blocked(self) -> bool:
        with suppress(OSError):
            self._storage.get(self.space)
            return False
        return True

    @property
    def is_nearly_full(self) -> bool:
        return not (self.is_blocked or self._storage.has_room(_ROOM_TO_SPARE))

    def beside(self, space: str) -> "Store":
        """Another space in the same storage. Its troubles are not the player's."""
        return Store(self._storage, lambda _: None, space)

    def get(self, name: str) -> str | None:
        if name in self._unsaved:
            return self._unsaved[name]
        with suppress(OSError):
            return self._storage.get(self.space + name)
        return None

    def get_many(self, names: set[str]) -> dict[str, str]:
        """Those of these entries that there are, in one call to storage."""
        found = {}
        with suppress(OSError):
            found = self._storage.get_many([self.space + name for name in names])
        skip = len(self.space)
        entries = {key[skip:]: text for key, text in found.items()}
        entries.update((name, text) for name, text in self._unsaved.items() if name in names)
        return entries

    def names(self, *starts: str) -> set[str]:
        """The names that begin with one of these, without reading any entry."""
        found = {name for name in self._unsaved if name.startswith(starts)}
        wanted, skip = tuple(self.space + start for start in starts), len(self.space)
        with suppress(OSError):
            found.update([key[skip:] for key in self._storage.keys() if key.startswith(wanted)])  # noqa: SIM118
        return found

    def personal(self) -> set[str]:
        """The names of what is erased with the games."""
        single = (*FORMER_NOTES, DRILLS, RUN, BEST_RUN, NAME, GAMES_AT_BACKUP, LADDER)
        return self.names(*PERSONAL) | {name for name in single if self.get(name) is not None}

    def entries(self, start: str) -> dict[str, str]:
        """Every entry whose name begins so, read in bulk."""
        return self.get_many(self.names(start))

    def one_by_one(self, *starts: str) -> Iterator[tuple[float, str, str]]:
        """How far along each such entry is, its name and its text. They are fetched a few at a time."""
        names = sorted(self.names(*starts))
        for first in range(0, len(names), _FETCHED_AT_ONCE):
            fetched = self.get_many(set(names[first : first + _FETCHED_AT_ONCE]))
            yield from ((first / len(names), name, text) for name, text in sorted(fetched.items()))

    def is_saved(self, name: str) -> bool:
        """False for an entry that storage has refused, which lasts only until the page is closed."""
        return name not in self._unsaved

    def put(self, name: str, text: str) -> bool:
        """Whether it reached storage. If it did there may be room again, so what was left over is retried."""
        if not self._write(name, text):
            return False
        for waiting in list(self._unsaved):
            if not self._write(waiting, self._unsaved[waiting]):
                break
        return True

    def put_if_room(self, name: str, text: str) -> bool:
        """For what the player has elsewhere too. Where storage is blocked, memory is the only room."""
        try:
            self._storage.set(self.space + name, text)
        except OSError:
            return self.is_blocked and not self.put(name, text)
        self._unsaved.pop(name, None)
        return True

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        with suppress(OSError):
            self._storage.remove(self.space + name)

    def read(self, name: str, reader: Callable[[str], T], text: str | None = None) -> T | None:
        """An entry's value, or None if it is missing, damaged (it is set aside) or newer (it is left)."""
        if text is None and (text := self.get(name)) is None:
            return None
        try:
            return reader(text)
        except NewerVersionError:
            self._trouble(Trouble.NEWER)
        except DamagedError:
            if self.set_aside(f"{name}\n{text}"):
                self.remove(name)
            self._trouble(Trouble.DAMAGED)
        return None

    def set_aside(self, text: str) -> bool:
        return self.put(SET_ASIDE + checksum(text), text)

    def _write(self, name: str, text: str) -> bool:
        try:
            self._storage.set(self.space + name, text)
        except OSError:
            self._unsaved[name] = text
            self._trouble(Trouble.CANNOT_SAVE)
            return False
        self._unsaved.pop(name, None)
        return True

    def _trouble(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)


def checksum(text: str) -> str:
    """CRC-32, as eight hexadecimal digits."""
    return f"{crc32(text.encode(errors='replace')):08x}"


def read_json(text: str) -> object:
    """Raises a ValueError, and nothing else, whatever the text.

    It uses the pure-Python scanner. Deep nesting makes the C one overflow the browser's stack, which
    ends Pyodide for good, where this one raises a RecursionError.
    """
    decoder = json.JSONDecoder()
    decoder.scan_once = scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        return decoder.decode(text)
    except RecursionError as error:
        raise ValueError("It nests too deeply.") from error
