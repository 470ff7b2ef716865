"""Everything the player has, as one file, and merging such a file back in. See docs/formats.md."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.coach.slices import Work, portion
from game.player.errors import BackupError, DamagedError, NewerVersionError
from game.player.games.history import entry_name
from game.player.games.match import MATCH, match_of
from game.player.games.puzzles import PuzzleLog, Solving, read_solvings
from game.player.games.record import (
    Fact,
    Practice,
    Record,
    is_newer,
    oldest_first,
    read_record,
    replayed,
    write_record,
)
from game.player.games.runs import Answer, DrillLog, Runs, read_answers, read_best
from game.player.player import Player
from game.player.sharing.friends import Added, Friends, result_of
from game.player.sharing.names import safe_name
from game.player.sharing.results import Result
from game.player.storage.settings import SETTINGS, Choices, Settings, checked_choices, read_choices
from game.player.storage.settings import VERSION as SETTINGS_VERSION
from game.player.storage.spaces import note_brought, rules_of
from game.player.storage.store import (
    BEST_RUN,
    DRILLS,
    FILED,
    FORMER_ROUND,
    FRIEND,
    LADDER,
    NAME,
    NOTES,
    OWN_MARK,
    PLAYING,
    PUZZLES,
    SET_ASIDE,
    Store,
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


# Checking a game means replaying it, which takes several times as long as storing it.
_CHECKING_SHARE = 0.8


class Restored(NamedTuple):
    games: Counter[Added]
    friends: Counter[Added]
    damaged: int
    """How many parts of the file could not be read, and were set aside."""
    cut: BackupError | None
    """Where the file breaks off, if it does."""
    broken: list[str]
    """The sections of such a file that are not whole."""

    @property
    def all_fitted(self) -> bool:
        return not (self.games[Added.NO_ROOM] or self.friends[Added.NO_ROOM])


def writing_backup(player: Player) -> Work[str]:
    """What this version cannot read goes in too, as it stands."""
    parts = yield from collecting(player.store, player.settings)
    return json.dumps(parts, indent=1) + "\n"


def collecting(store: Store, settings: Settings) -> Work[Parts]:
    """It changes nothing, since the store may be another copy's."""
    lines: dict[str, list[str]] = {FILED: [], PLAYING: []}
    unread, entries = set(), {}
    for progress, name, text in store.one_by_one(""):
        try:
            if name.startswith((FILED, PLAYING)):
                lines[FILED if name.startswith(FILED) else PLAYING].append(write_record(read_record(text)))
            elif name.startswith(SET_ASIDE):
                unread.add(text)
            elif name == SETTINGS:
                read_choices(text)
            elif travels_whole(name):
                entries[name] = text
        except (DamagedError, NewerVersionError):
            unread.add(f"{name}\n{text}")
        yield progress
    return {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings.export(),
        "games": lines[FILED],
        "unfinished": lines[PLAYING],
        "set_aside": sorted(unread),
        "entries": entries,
    }


def salvaging(player: Player, data: bytes) -> Work[Restored]:
    """Check the whole file, then merge it. A damaged part is set aside, and the rest is restored."""
    return _restoring(player, data, Contents())


def stranger_in(player: Player, data: bytes) -> str | None:
    """The name in a backup whose marks are not this device's, since it may be somebody else's."""
    entries = read_parts(data, Contents()).get("entries")
    if not isinstance(entries, dict):
        return None
    marks = {name for name in entries if name.startswith(OWN_MARK)}
    if not marks or marks & player.store.names(OWN_MARK):
        return None
    return safe_name(name) if isinstance(name := entries.get(NAME), str) else ""


def restoring(player: Player, data: bytes) -> Work[Restored]:
    """Like `salvaging`, but the first damage raises a `BackupError`, and then nothing has changed."""
    return _restoring(player, data, Contents(refuses=True))


def recovering(player: Player) -> Work[int]:
    """Take back whatever was set aside in storage and can be read now. Returns how many games that adds."""
    contents, readable = Contents(), []
    for progress, name, text in player.store.one_by_one(SET_ASIDE):
        readable += [name] if contents.take_back(text) else []
        yield progress
    if not readable:
        return 0
    restored = yield from portion(merging(player, contents), 1, 1)
    for name in readable if restored.all_fitted and player.store.all_saved else ():
        player.store.remove(name)
    return restored.games[Added.NEW]


def bringing(player: Player, other: Store) -> Work[Restored]:
    """Merge the history that is kept in another space. What counted there goes on counting."""
    # What this browser has stored need not be replayed.
    rules, contents = rules_of(other.space), Contents(check=lambda record: record)
    parts = yield from portion(collecting(other, Settings(other, rules)), 0, 0.25)
    yield from portion(checking(parts, contents), 0.25, 0.5)
    for games in (contents.games, contents.unfinished):
        games[:] = (game.with_field(Fact.COUNTS, True) if game.rules == rules else game for game in games)
    # House rules that were chosen there would replace this site's points.
    contents.settings = {
        name: value for name, value in contents.settings.items() if not name.startswith("rules")
    }
    restored = yield from portion(merging(player, contents), 0.5, 1)
    if restored.all_fitted:
        note_brought(player.store, other)
    return restored


def merging(player: Player, contents: Contents) -> Work[Restored]:
    """What is small goes first, and then the newest, in case there is not room for all."""
    store, now = player.store, player.world.epoch()
    player.settings.adopt(contents.settings)
    if contents.drills:
        DrillLog(store, player.world.today()).merge(contents.drills)
    Runs(store).raise_best(contents.best_run)
    for name, solvings in contents.puzzles:
        PuzzleLog(store).merge(name, solvings)
    for name, text in contents.entries.items():
        if not store.get(name):
            store.put(name, text)
    games = [(PLAYING, game) for game in contents.unfinished]
    games += [(FILED, game) for game in reversed(oldest_first(contents.games, now))]
    share = len(games) / max(len(games) + len(contents.friends), 1)
    added: Counter[Added] = Counter()
    # The ladder is rebuilt from the games, even if this is cut short.
    store.remove(LADDER)
    for done, (state, record) in enumerate(games):
        added[_merge(player, record, state, has_room=not added[Added.NO_ROOM])] += 1
        yield share * done / len(games)
    store.remove(LADDER)
    results = sorted(
        contents.friends, key=lambda result: (result.record.started <= now, result.record.started)
    )
    friends = yield from portion(Friends(player).adding(results, from_anyone=True), share, 1)
    for text in contents.set_aside:
        store.set_aside(text)
        yield 1.0
    return Restored(added, friends, contents.damaged, contents.cut, contents.broken)


def _restoring(player: Player, data: bytes, contents: Contents) -> Work[Restored]:
    yield from portion(checking(read_parts(data, contents), contents), 0, _CHECKING_SHARE)
    return (yield from portion(merging(player, contents), _CHECKING_SHARE, 1))


def _merge(player: Player, record: Record, state: str, has_room: bool) -> Added:
    """A game that has ended in either copy has ended."""
    store, name = player.store, entry_name(record)
    here_filed = store.read(FILED + name, read_record)
    here = here_filed or player.history.kept(record)
    if not here and any(store.get(start + name) for start in (FILED, PLAYING)):
        return Added.KNOWN  # A newer version holds this game, and its entry is not ours to replace.
    whole, state = _merged(here, record) if here else record, FILED if here_filed else state
    if whole == here and (here_filed or state == PLAYING):
        return Added.KNOWN
    if not ((here or has_room) and store.put_if_room(state + name, write_record(whole))):
        return Added.NO_ROOM
    if here and state == FILED:
        store.remove(PLAYING + name)
    return Added.KNOWN if here and _progress(here) == _progress(whole) else Added.NEW


def _merged(here: Record, copy: Record) -> Record:
    """Of two copies of one game, the one that got further stays. But what either says against the player
    is never forgotten: help, cards seen, previews, time spent, and a loss in the match."""
    further, other = copies = sorted((here, copy), key=_progress, reverse=True)
    whole = further
    if not further.finished:
        whole = whole._replace(milliseconds=max(here.milliseconds, copy.milliseconds))
    elif _progress(further) == _progress(other):
        # A later release may have added fields to its copy.
        whole = whole.with_texts(other.texts() | whole.texts())
    for practice in (Practice.HELPED, Practice.SEEN):
        whole = whole._replace(practice=practice) if practice in (here.practice, copy.practice) else whole
    if not (here.is_unaided and copy.is_unaided):
        whole = whole.with_field(Fact.UNAIDED, False)
    scored = max(copies, key=lambda game: (game.practice is not None, match_of(game) is not None))
    return whole.with_field(MATCH, scored.field(MATCH))


def _progress(record: Record) -> tuple[bool, bool, int, str, int]:
    """No two different games tie, so copies merge in any order. A daily finished in time comes first."""
    is_in_time = record.field(Fact.MISSED) is None
    return record.finished, is_in_time, len(record.moves), record.moves, record.finished * record.milliseconds
