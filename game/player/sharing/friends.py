"""Friends' results in storage, and the name and mark that the player goes by.

Each result is a record in an entry of its own, as the player's games are, so one never overwrites another.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from functools import cache
from urllib.parse import quote, unquote

from game.coach.slices import Work, finish, portion
from game.player.errors import DamagedError
from game.player.games.history import deal_tag, entry_name
from game.player.games.record import (
    Deal,
    Fact,
    Practice,
    Record,
    oldest_first,
    read_record,
    replayed,
    rivals_record,
    write_record,
)
from game.player.player import Player
from game.player.sharing import base32
from game.player.sharing.challenge import EDITION_DIGITS, Signature, mark_from
from game.player.sharing.circle import Circle, Friend, join, key_of, note_sender
from game.player.sharing.links import challenge_link
from game.player.sharing.meetings import Meeting, meetings, raced
from game.player.sharing.names import safe_name
from game.player.sharing.results import Result, as_result, tag_of
from game.player.storage.store import FRIEND, NAME, NAMED, OWN_MARK, REMOVED, checksum

MOST_RESULTS = 10_000
"""So that no chat can take the room that the player's own games need."""
_DAY_MILLISECONDS = 86_400_000


class Added(Enum):
    NEW = auto()
    KNOWN = auto()
    OWN = auto()
    NO_ROOM = auto()
    REMOVED = auto()


def friend_entry(result: Result) -> str:
    return FRIEND + entry_name(result.record)


def read_result(line: str) -> Result:
    """It is not replayed, so that thousands read quickly."""
    return result_of(read_record(line))


def result_of(record: Record) -> Result:
    if not record.finished:
        raise DamagedError("it is not a finished game")
    return Result(record, _name(record.field(Fact.NAME)))


def read_replayed_result(line: str) -> Result:
    return result_of(replayed(read_record(line)))


def identity(record: Record) -> tuple[int, str, Deal]:
    """What tells one game from any other, whoever holds it and whatever they call it."""
    return record.milliseconds, record.moves, record.deal


def _line(result: Result) -> str:
    return write_record(result.record.with_field(Fact.NAME, quote(result.name, safe="")))


@cache
def _name(stored: str) -> str:
    return safe_name(unquote(stored))


class Friends:
    def __init__(self, player: Player) -> None:
        self._store = player.store
        self._history = player.history
        self._now = player.world.epoch
        self._today = player.world.today
        self._random_below = player.world.random_below

    @property
    def own_name(self) -> str | None:
        """None until the player has been asked. They may have chosen to give none."""
        stored = self._store.get(NAME)
        return None if stored is None else safe_name(stored)

    def choose_name(self, name: str) -> None:
        # Links that an earlier release made under the old name left no note of it.
        if marks := self._marks():
            self._edition(marks[0], self.own_name or "")
        self._store.put(NAME, name)

    @property
    def own_marks(self) -> list[str]:
        """Every mark that a link of the player's may bear."""
        marks = self._marks()
        return [*marks, *map(self._disguise, marks)]

    def sign(self, record: Record, name: str = "") -> Signature:
        """For a finished game that the player sends, under this name or their own, with what it answers."""
        if not self._marks():
            self._store.put(OWN_MARK + mark_from(self._random_below(1 << 30)), f"{self._now():014}")
        if filed := self._history.filed(record):
            self._history.file(filed.with_field(Fact.SENT, True))
        name, (mark, *others) = name or self.own_name or "", self._marks()
        answered = tag_of(rivals_record(record, record.rival)) if record.rival else ""
        if not name and self._store.names(NAMED):
            return Signature("", record.is_unaided, self._disguise(mark), answered)
        return Signature(
            name, record.is_unaided, mark, answered, "".join(others[-1:]), self._edition(mark, name)
        )

    def link(self, record: Record, site: str) -> str:
        signed = Result(record._replace(fields="")).filled_in(self.sign(record))
        return challenge_link(signed.record, site, signed.name)

    def _marks(self) -> list[str]:
        """A backup may bring another. The oldest comes first, and is the one that friends know best."""
        made = self._store.entries(OWN_MARK)
        return [name.removeprefix(OWN_MARK) for name in sorted(made, key=lambda name: (made[name], name))]

    def _disguise(self, mark: str) -> str:
        """For a player who has cleared their name. It is made from the mark's age, which no link tells."""
        return mark_from(int(checksum(f"{mark} {self._store.get(OWN_MARK + mark)}"), 16))

    def _edition(self, mark: str, name: str) -> str:
        """Notes that this mark goes with the player's name. It is empty for their first name, and is then the
        day of the change, so that two devices agree, or one more than the last."""
        noted = self._store.get(NAMED + mark)
        edition, _, last_name = (noted or "").partition(" ")
        if name and name != last_name:
            if noted:
                last = base32.read(edition) if set(edition) <= set(base32.DIGITS) else 0
                edition = base32.write(max(last + 1, self._now() // _DAY_MILLISECONDS), EDITION_DIGITS)
            self._store.put(NAMED + mark, f"{edition} {name}")
        return edition

    def circle(self) -> Circle:
        return Circle(self._store)

    def join(self, one: Friend, other: Friend) -> None:
        join(self._store, one.key, other.key)

    def separate(self, friend: Friend) -> None:
        for entry in self.circle().joins(friend):
            self._store.remove(entry)

    def answer_to(self, theirs: Result) -> Record | None:
        """The player's game that this result is set against."""
        return raced(theirs, self._history.attempts(theirs.record.deal))

    def add(self, result: Result) -> Added:
        return next(iter(finish(self.adding([result], from_anyone=True))))

    def adding(self, results: Sequence[Result], from_anyone: bool = False) -> Work[Counter[Added]]:
        """Keep these, which come oldest first, but for the player's own. If not all fit, the newest stay.
        A result that is here already may gain what its link lacked. A chat brings back no friend who was
        removed, but a link or a backup may be `from_anyone`."""
        removed = set() if from_anyone else (yield from portion(self._removed(), 0, 0))
        room, now = MOST_RESULTS - len(self._store.names(FRIEND)), self._now()
        played = yield from portion(
            self._history.attempting(result.record.deal for result in results), 0, 0.2
        )
        own = set(map(identity, played))
        outcomes: Counter[Added] = Counter()
        for done, result in enumerate(reversed(results)):
            here = self._store.read(friend_entry(result), read_result)
            # Each is dated before those that follow it in a chat, which tells a friend's latest name.
            now = min(now, here.record.started) if here else now
            arrived = result._replace(record=result.record._replace(started=result.record.started or now))
            now -= 1
            if identity(result.record) in own and not result.is_partners:
                outcomes[Added.OWN] += 1
            elif self.has(result):
                fuller = here.filled_in(result.signature) if here else None
                if fuller and fuller != here:
                    self.keep(fuller)
                note_sender(self._store, result.signature, self._now() - done, is_news=fuller != here)
                outcomes[Added.KNOWN] += 1
            elif removed and _removal(result) in removed:
                outcomes[Added.REMOVED] += 1
            elif outcomes[Added.NEW] < room and self._store.put_if_room(friend_entry(result), _line(arrived)):
                note_sender(self._store, result.signature, self._sent_by(arrived.record), is_news=True)
                outcomes[Added.NEW] += 1
            else:
                room = 0
                outcomes[Added.NO_ROOM] += 1
            yield 0.2 + 0.8 * done / len(results)
        return outcomes

    def has(self, result: Result) -> bool:
        return self._store.get(friend_entry(result)) is not None

    def keep(self, result: Result) -> None:
        self._store.put(friend_entry(result), _line(result))

    def amend(self, result: Result) -> None:
        """Keep a result's grade, unless its friend has been removed meanwhile."""
        if here := self._store.read(friend_entry(result), read_result):
            self.keep(here._replace(record=here.record._replace(given_away=result.record.given_away)))

    def result_as(self, entry: str) -> Result | None:
        result = self._store.read(entry, read_replayed_result) if entry.startswith(FRIEND) else None
        return self.circle().named(result) if result else None

    def rival_of(self, record: Record) -> Result | None:
        """The result that a game answers. If it is kept in that game alone, it is copied out."""
        if record.rival is None:
            return None
        result = as_result(rivals_record(record, record.rival))
        if not self.has(result):
            self.keep(result)
        return self.result_as(friend_entry(result)) or result

    def on(self, deal: Deal) -> list[Result]:
        own = self._history.attempts(deal)
        finish(self._copying_rivals(own))
        results = finish(self._reading(f"{FRIEND}{deal_tag(deal)}:"))
        return [result for result in _without(own, results) if result.record.deal == deal]

    def among(self, days: Iterable[date]) -> list[Result]:
        """The results on these daily deals, without reading any others."""
        entries = self._store.get_many(self._store.names(*(f"{FRIEND}{day}:" for day in days)))
        results = (self._store.read(name, read_result, line) for name, line in entries.items())
        return [result for result in results if result]

    def meeting(self) -> Work[dict[Friend, list[Meeting]]]:
        """Each friend's deals, with the player's game on each."""
        results = yield from portion(self.gathering(), 0, 0.7)
        played = yield from portion(self._history.attempting(each.record.deal for each in results), 0.7, 0.9)
        circle, met = self.circle(), {}
        own: dict[Deal, list[Record]] = {}
        by_friend: dict[Friend, list[Result]] = {}
        for record in oldest_first(played, self._now()):
            own.setdefault(record.deal, []).append(record)
        for result in results:
            by_friend.setdefault(circle.sender_of(result), []).append(result)
            yield 0.9
        for friend, theirs in by_friend.items():
            met[friend] = meetings(theirs, own)
            yield 1.0
        return met

    def gathering(self) -> Work[list[Result]]:
        """Every result under the name that it came with, the earliest received first."""
        own = yield from portion(self._own_games(), 0.0, 0.4)
        yield from portion(self._copying_rivals(own), 0.4, 0.6)
        return _without(own, (yield from portion(self._reading(FRIEND), 0.6, 1.0)))

    def removing(self, key: str) -> Work[None]:
        """Forget a friend and every result of theirs, in the player's own games too."""
        everyones, circle = (yield from self.gathering()), self.circle()
        friend = circle.friend(key)
        results = [result for result in everyones if circle.sender_of(result) == friend]
        games = {identity(result.record) for result in results}
        for removal in set(map(_removal, results)):
            self._store.put(removal, "1")
        for record in (yield from self._own_games()):
            if record.rival and (record.rival.milliseconds, record.rival.moves, record.deal) in games:
                filed = self._history.filed(record)
                (self._history.file if filed else self._history.keep)((filed or record)._replace(rival=None))
                yield 1.0
        for result in results:
            self._store.remove(friend_entry(result))
            yield 1.0
        for entry in circle.entries(friend):
            self._store.remove(entry)

    def _removed(self) -> Work[set[str]]:
        """The removals that stand, since no result of that friend's has come back."""
        removals = self._store.names(REMOVED)
        return removals - set(map(_removal, (yield from self._reading(FRIEND)))) if removals else removals

    def _sent_by(self, record: Record) -> int:
        """The latest moment at which it is likely to have been sent. An old chat may be read at any time."""
        if not isinstance(record.deal, date) or record.practice:
            return record.started
        return min(record.started, self._now() - (self._today() - record.deal).days * _DAY_MILLISECONDS)

    def _own_games(self) -> Work[list[Record]]:
        shelves = yield from self._history.shelving()
        return [*(record for records in shelves.values() for record in records), *self._history.unfinished()]

    def _copying_rivals(self, own: Iterable[Record]) -> Work[None]:
        for record in own:
            if rival := record.rival:
                theirs = Record("", 0, record.deal, record.rules, rival.moves, rival.milliseconds)
                unplayed = as_result(theirs._replace(practice=Practice.SEEN if rival.practice else None))
                # Looking is quicker than replaying.
                if not self.has(unplayed):
                    with suppress(DamagedError):
                        self.rival_of(record)
                yield 0.0

    def _reading(self, start: str) -> Work[list[Result]]:
        results = []
        for progress, name, line in self._store.one_by_one(start):
            results.append(self._store.read(name, read_result, line))
            yield progress
        by_id = {(result.record.id, result.record.deal): result for result in results if result}
        records = oldest_first((result.record for result in by_id.values()), self._now())
        return [by_id[record.id, record.deal] for record in records]


def _removal(result: Result) -> str:
    """It keeps no name."""
    return REMOVED + checksum(key_of(result))


def _without(own: Iterable[Record], results: list[Result]) -> list[Result]:
    """A restore can show a result to have been the player's own, from another device."""
    games = set(map(identity, own))
    return [result for result in results if result.is_partners or identity(result.record) not in games]
