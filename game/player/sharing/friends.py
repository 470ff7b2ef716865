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
from game.player.sharing.challenge import mark_from, offer_against
from game.player.sharing.circle import Circle, Friend, join, note_sender
from game.player.sharing.links import challenge_link
from game.player.sharing.meetings import Meeting, meetings, raced
from game.player.sharing.names import safe_name
from game.player.sharing.results import Result, as_result, tag_of
from game.player.storage.store import FRIEND, NAME, OWN_MARK

MOST_RESULTS = 10_000
"""So that no chat can take the room that the player's own games need."""
_DAY_MILLISECONDS = 86_400_000


class Added(Enum):
    NEW = auto()
    KNOWN = auto()
    OWN = auto()
    NO_ROOM = auto()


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
        self._random_below = player.world.random_below

    @property
    def own_name(self) -> str | None:
        """None until the player has been asked. They may have chosen to give none."""
        stored = self._store.get(NAME)
        return None if stored is None else safe_name(stored)

    def choose_name(self, name: str) -> None:
        self._store.put(NAME, name)

    @property
    def own_marks(self) -> list[str]:
        """A backup may bring another. The oldest comes first, and is the one that friends know best."""
        made = self._store.entries(OWN_MARK)
        return [name.removeprefix(OWN_MARK) for name in sorted(made, key=lambda name: (made[name], name))]

    def link(self, record: Record, site: str) -> str:
        """What to send of a finished game of the player's. It says who sends it, and what it answers."""
        if not self.own_marks:
            self._store.put(OWN_MARK + mark_from(self._random_below(1 << 30)), f"{self._now():014}")
        if filed := self._history.filed(record):
            self._history.file(filed.with_field(Fact.SENT, True))
        answered = tag_of(rivals_record(record, record.rival)) if record.rival else ""
        signed = record.with_field(Fact.MARK, self.own_marks[0]).with_field(Fact.ANSWERS, answered)
        return challenge_link(signed, site, self.own_name or "")

    def circle(self) -> Circle:
        return Circle(self._store)

    def join(self, one: Friend, other: Friend) -> None:
        join(self._store, one, other)

    def separate(self, friend: Friend) -> None:
        for entry in self.circle().joins(friend):
            self._store.remove(entry)

    def answer_to(self, theirs: Result) -> Record | None:
        """The player's game that this result is set against, with the result as its rival."""
        mine = raced(theirs, self._history.attempts(theirs.record.deal))
        return mine._replace(rival=offer_against(theirs.record).rival) if mine else None

    def keep_partner(self, record: Record, name: str = "") -> Result:
        """Keep a finished game that someone else played on this device. Keeping it again renames it."""
        practice = Practice.SEEN if record.practice else None
        game = record._replace(started=self._now(), practice=practice, rival=None, fields="")
        game = game.with_field(Fact.PARTNER, True).with_field(Fact.UNAIDED, record.field(Fact.UNAIDED))
        result = as_result(game)._replace(name=safe_name(name))
        self.keep(result)
        return result

    def add(self, result: Result) -> Added:
        return next(iter(finish(self.adding([result]))))

    def adding(self, results: Sequence[Result]) -> Work[Counter[Added]]:
        """Keep these, which come oldest first, but for the player's own. If not all fit, the newest stay.
        A result that is here already may gain what its link lacked."""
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
                if here and (fuller := here.filled_in(result.signature)) != here:
                    self.keep(fuller)
                note_sender(self._store, result, self._now() - done, is_news=False)
                outcomes[Added.KNOWN] += 1
            elif outcomes[Added.NEW] < room and self._store.put_if_room(friend_entry(result), _line(arrived)):
                note_sender(self._store, result, _sent_by(arrived.record), is_news=True)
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
        results = [result for result in _without(own, results) if result.record.deal == deal]
        return list(map(self.circle().named, results)) if results else []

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


def _sent_by(record: Record) -> int:
    """The latest moment at which it is likely to have been sent. An old chat may be read at any time."""
    if not isinstance(record.deal, date) or record.practice:
        return record.started
    return min(record.started, ((record.deal - date(1970, 1, 1)).days + 2) * _DAY_MILLISECONDS)


def _without(own: Iterable[Record], results: list[Result]) -> list[Result]:
    """A restore can show a result to have been the player's own, from another device."""
    games = set(map(identity, own))
    return [result for result in results if result.is_partners or identity(result.record) not in games]
