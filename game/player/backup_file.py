"""Reading a backup file: which of its parts are sound, and what is wrong with the rest."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from game.coach.slices import Work
from game.player.errors import BackupError, DamagedError, NewerVersionError
from game.player.games.puzzles import Solving, read_solvings
from game.player.games.record import Record, is_newer, read_record, replayed
from game.player.games.runs import Answer, read_answers, read_best
from game.player.sharing.friends import result_of
from game.player.sharing.results import Result
from game.player.storage.settings import SETTINGS, Choices, checked_choices, read_choices
from game.player.storage.settings import VERSION as SETTINGS_VERSION
from game.player.storage.store import (
    BEST_RUN,
    DRILLS,
    FILED,
    FORMER_ROUND,
    FRIEND,
    NOTES,
    PLAYING,
    PUZZLES,
    SET_ASIDE,
    read_json,
)

FORMAT = "quick-seven-backup"
VERSION = 1
MAX_BYTES = 20_000_000
SECTIONS = ("settings", "games", "unfinished", "set_aside", "entries")

_IN_A_BACKUP = " in a backup"
_SECTION = re.compile(rf'"({"|".join(SECTIONS)})"\s*:')
_TEXT = r'"(?:[^"\\\n]|\\.)*+"'

Parts = dict[str, object]
"""A backup's members, by name."""


@dataclass
class Contents:
    """What a backup holds. `refuses` makes the first damage an error, where it would be set aside."""

    refuses: bool = False
    check: Callable[[Record], Record] = replayed
    settings: Choices = field(default_factory=dict)
    games: list[Record] = field(default_factory=list)
    unfinished: list[Record] = field(default_factory=list)
    friends: list[Result] = field(default_factory=list)
    drills: dict[str, Answer] = field(default_factory=dict)
    best_run: int = 0
    puzzles: list[tuple[str, tuple[Solving, ...]]] = field(default_factory=list)
    entries: dict[str, str] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)
    damaged: int = 0
    """How many parts of the file could not be read."""
    cut: BackupError | None = None
    """Where the file breaks off, if it does."""
    broken: list[str] = field(default_factory=list)
    """The sections of such a file that are not whole."""

    def take(self, name: str, text: str) -> None:
        """An entry as storage would hold it. Raises an error if it cannot be read."""
        if name.startswith(FRIEND) and not is_newer(text):
            self.friends.append(result_of(self._record(text)))
        elif name.startswith((FILED, PLAYING)):
            (self.games if name.startswith(FILED) else self.unfinished).append(self._record(text))
        elif name == DRILLS:
            self.drills |= read_answers(text)
        elif name == BEST_RUN:
            self.best_run = max(self.best_run, read_best(text))
        elif name.startswith(PUZZLES):
            self.puzzles.append((name, read_solvings(text)))
        elif name == SETTINGS:
            self.settings = read_choices(text) | self.settings
        else:
            self.entries[name] = text

    def take_back(self, aside: str) -> bool:
        """Whether an entry that was set aside, perhaps by an older release, can be read now."""
        name, _, text = aside.partition("\n")
        name = name.removesuffix(_IN_A_BACKUP)
        if name.startswith((FILED, PLAYING, FRIEND, DRILLS, SETTINGS)) and not is_newer(text):
            with suppress(DamagedError, NewerVersionError):
                self.take(name, text)
                return True
        return False

    def note_damage(self, error: BackupError, name: str, text: str) -> None:
        if self.refuses:
            raise error
        self.damaged += 1
        self.set_aside.append(f"{name}{_IN_A_BACKUP}\n{text}")

    def _record(self, line: str) -> Record:
        return self.check(read_record(" ".join(line.split())))


def travels_whole(name: str) -> bool:
    """Friends' results and the answers to drills do, and so does any kind that a later release has added."""
    return not name.startswith((FILED, PLAYING, FORMER_ROUND, SET_ASIDE)) and name not in (SETTINGS, *NOTES)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        limit = MAX_BYTES // 1_000_000
        raise BackupError("That file is larger than {limit} MB, which no backup is.", limit=limit)


def read_parts(data: bytes, contents: Contents) -> Parts:
    """A file that is no backup at all, or comes from a newer version, is always refused."""
    check_size(len(data))
    # An editor may have saved it again as UTF-16, or with a byte-order mark, or padded its end.
    text = data.decode(json.detect_encoding(data), errors="replace").strip("\ufeff\0\x1a \t\r\n")
    if not text:
        raise BackupError("That file is empty.")
    text = text.replace("\u00a0", " ")
    try:
        parts = read_json(text)
    except json.JSONDecodeError as error:
        parts = _pieces(text, error.lineno, contents) if FORMAT in text else None
    except ValueError:
        parts = None
    if not isinstance(parts, dict) or parts.get("format") != FORMAT:
        raise BackupError("That file is not a Quick Seven backup.")
    version = parts.get("version")
    if type(version) is not int or version < 1:
        _note_odd(contents, "version", version)
    elif version > VERSION:
        raise _from_newer_version()
    return parts


def checking(parts: Parts, contents: Contents) -> Work[None]:
    """Fill in the contents from the parts."""
    _take_settings(parts.get("settings", {"version": SETTINGS_VERSION}), contents)
    entries = [
        *((FILED, line) for line in _texts(parts, "games", contents)),
        *((PLAYING, line) for line in _texts(parts, "unfinished", contents)),
        *_entries(parts, contents),
        *((SET_ASIDE, text) for text in _texts(parts, "set_aside", contents)),
    ]
    for number, (name, text) in enumerate(entries, 1):
        try:
            if name != SET_ASIDE:
                contents.take(name, text)
            elif not contents.take_back(text):
                contents.set_aside.append(text)
        except NewerVersionError:
            contents.note_damage(_from_newer_version(), name, text)
        except DamagedError:
            contents.note_damage(
                BackupError("Game {number} in that backup is damaged.", number=number), name, text
            )
        yield number / len(entries)


def listing_games(data: bytes) -> Work[list[Record]]:
    """The filed games that a backup holds whole. Their checksums show that, so none is replayed."""
    contents = Contents(check=lambda record: record)
    yield from checking(read_parts(data, contents), contents)
    return contents.games


def _from_newer_version() -> BackupError:
    return BackupError("That backup comes from a newer version of the game. Update, then restore it.")


def _pieces(text: str, line: int, contents: Contents) -> Parts:
    """Of a file that is no longer JSON. Each record has a checksum of its own, so it can still be trusted."""
    contents.cut = BackupError("That backup is cut short or damaged, at line {line}.", line=line)
    head, *split = _SECTION.split(text)
    sections = dict(zip(split[::2], split[1::2], strict=True))
    parts: Parts = {"format": FORMAT, "version": int([*re.findall(r'"version"\s*:\s*(\d{1,9})', head), 1][0])}
    for name in SECTIONS:
        section = sections.get(name, "").strip().removesuffix(",")
        # The last section is followed by the end of the whole.
        whole = [*_decoded(section), *_decoded(section.removesuffix("}"))]
        parts[name] = whole[0] if whole else _whole_items(name, section)
        contents.broken += [] if whole else [name]
    if contents.refuses or not (parts["games"] or parts["entries"]):
        raise contents.cut
    return parts


def _whole_items(name: str, section: str) -> object:
    if name not in ("settings", "entries"):
        return [item for text in re.findall(_TEXT, section) for item in _decoded(text)]
    pairs = re.findall(rf"{_TEXT}\s*:\s*(?:{_TEXT}|true|false)", section)
    found = (pair for text in pairs for pair in _decoded(f"{{{text}}}") if isinstance(pair, dict))
    members = {key: value for pair in found for key, value in pair.items()}
    return members | {"version": SETTINGS_VERSION} if name == "settings" else members


def _decoded(text: str) -> Iterator[object]:
    """Its value, if it is JSON."""
    with suppress(ValueError):
        yield read_json(text)


def _note_odd(contents: Contents, part: str, value: object) -> None:
    error = BackupError("The part of that backup called “{part}” is damaged.", part=part)
    contents.note_damage(error, f"part {part}", json.dumps(value))


def _texts(parts: Parts, name: str, contents: Contents) -> list[str]:
    items = parts.get(name)
    for odd in [item for item in items if not isinstance(item, str)] if isinstance(items, list) else [items]:
        _note_odd(contents, name, odd)
    return [item for item in items if isinstance(item, str)] if isinstance(items, list) else []


def _entries(parts: Parts, contents: Contents) -> list[tuple[str, str]]:
    entries = parts.get("entries", {})
    named = entries if isinstance(entries, dict) else {"": [entries]}
    for odd in (text for text in named.values() if not isinstance(text, str)):
        _note_odd(contents, "entries", odd)
    return [(name, text) for name, text in named.items() if isinstance(text, str) and travels_whole(name)]


def _take_settings(stored: object, contents: Contents) -> None:
    """One bad choice does not cost the others. A theme in capitals is no damage."""
    if not isinstance(stored, dict) or stored.get("version") != SETTINGS_VERSION:
        _note_odd(contents, "settings", stored)
        return
    for name, value in stored.items():
        typed = value.strip().lower() if name == "theme" and isinstance(value, str) else value
        try:
            contents.settings |= checked_choices({name: typed, "version": SETTINGS_VERSION})
        except DamagedError:
            _note_odd(contents, "settings", {name: value})
