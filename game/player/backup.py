"""Everything the player has, as one file, and merging such a file back in. See docs/formats.md."""

import json
from collections import Counter
from typing import NamedTuple

from game.coach.slices import Work, portion
from game.player.backup_file import FORMAT, VERSION, Contents, Parts, checking, read_parts, travels_whole
from game.player.errors import BackupError, DamagedError, NewerVersionError
from game.player.games.history import entry_name
from game.player.games.match import MATCH, match_of
from game.player.games.puzzles import PuzzleLog
from game.player.games.record import Fact, Practice, Record, oldest_first, read_record, write_record
from game.player.games.runs import DrillLog, Runs
from game.player.player import Player
from game.player.sharing.friends import Added, Friends
from game.player.sharing.names import safe_name
from game.player.storage.settings import SETTINGS, Settings, read_choices
from game.player.storage.spaces import note_brought, rules_of
from game.player.storage.store import FILED, LADDER, NAME, OWN_MARK, PLAYING, SET_ASIDE, Store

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
