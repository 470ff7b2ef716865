"""A game as its record, from which every saved, shared or reviewed game is replayed. See docs/formats.md."""

import re
from binascii import crc32
from bisect import bisect
from collections.abc import Callable, Iterable
from datetime import date
from enum import StrEnum
from operator import attrgetter
from typing import Generic, Literal, NamedTuple, TypeVar

from game.engine.cards import Deck, read_deck
from game.engine.deals import checked_number, daily_deck, numbered_deck
from game.engine.game import Game
from game.engine.rules import Rules, read_rules, write_rules
from game.player.errors import DamagedError, NewerVersionError
from game.player.storage.store import checksum

Deal = int | date | Deck
T = TypeVar("T")


def deck_of(deal: Deal) -> Deck:
    if isinstance(deal, int):
        return numbered_deck(deal)
    return daily_deck(deal) if isinstance(deal, date) else deal


def write_deal(deal: Deal) -> str:
    """`482113`, `2026-12-25` or `7S9HTD…`."""
    return "".join(map(str, deal)) if isinstance(deal, tuple) else str(deal)


def read_deal(text: str) -> Deal:
    """The reverse of `write_deal`."""
    if text.isdigit():
        return checked_number(int(text))
    return date.fromisoformat(text) if "-" in text else read_deck(text)


VERSION = 2
MAX_MILLISECONDS = 999_999_999
HOUSE = 6
"""The last opponent, counted from 0."""
_OPPONENTS = {str(number): number for number in range(HOUSE + 1)}
_MINUTES = re.compile(r"-?\d{1,4}")
_NUMBERS = re.compile(r"\d{1,9}(?:,\d{1,9})*")
_CLOCKS_DIFFER_MILLISECONDS = 86_400_000


class Practice(StrEnum):
    """Why a game is practice."""

    SEEN = "seen"
    DECK = "deck"
    PAST = "past"
    HELPED = "helped"
    LATE = "late"
    """A daily attempt that was finished too late for its day. It is stored as `missed=late`."""


_SECOND_LOOKS = (Practice.SEEN, Practice.PAST)


class Missed(StrEnum):
    """Why a game on a daily deal does not count for its day."""

    RULES = "rules"
    LATE = "late"


class Field(Generic[T]):
    """A named field, and how its value is stored. A record that lacks it has the empty text."""

    def __init__(
        self,
        name: str,
        read: Callable[[str], T],
        write: Callable[[T], str] = lambda value: "" if value is None else str(value),
    ) -> None:
        self.name = name
        self.read = read
        self.write = write


def _text(name: str) -> Field[str]:
    return Field(name, str)


def _flag(name: str) -> Field[bool]:
    return Field(name, bool, lambda is_set: "1" if is_set else "")


def _numbers(name: str) -> Field[list[int]]:
    return Field(
        name,
        lambda text: list(map(int, text.split(","))) if _NUMBERS.fullmatch(text) else [],
        lambda numbers: ",".join(map(str, numbers)),
    )


class Fact:
    """What happened, and cannot be worked out again. One more, `MATCH`, stands beside its type."""

    ZONE: Field[int | None] = Field("zone", lambda text: int(text) if _MINUTES.fullmatch(text) else None)
    """Where a daily deal was dealt: minutes east of UTC."""
    MISSED: Field[Missed | None] = Field(
        "missed", lambda text: Missed.RULES if text == Missed.RULES else Missed.LATE if text else None
    )
    COUNTS: Field[bool | None] = Field(
        "counts", {"1": True, "0": False}.get, lambda counts: "" if counts is None else f"{counts:d}"
    )
    """Whether it was dealt under the site's own rules, whatever those have become since."""
    OPPONENT: Field[int | Literal["none"] | None] = Field(
        "opponent", lambda text: _OPPONENTS.get(text, "none") if text else None
    )
    """Whom it was played against, counted from 0. A game from before the ladder does not say."""
    NO_BONUS = _flag("nobonus")
    """Neither side's time bonus counts against the opponent."""
    UNAIDED = _flag("unaided")
    """No preview has been shown in this game."""
    REMATCH = _flag("rematch")
    """The game was dealt as a rematch, to be sent to a friend."""
    SENT = _flag("sent")
    """The player has shared this game."""
    PARTNER = _flag("partner")
    """Someone else played this game on the player's own device, in an earlier release."""
    NAME = _text("name")
    """Whose game it is, percent-encoded, if it is a friend's."""
    MARK = _text("mark")
    """The random mark of whoever sent the game."""
    ANSWERS = _text("answers")
    """The tag of the game that this one was raced against."""
    FORMER = _text("former")
    """Another mark of the sender's."""
    EDITION = _text("edition")
    """How late the sender's name is among those that they have had."""


class Cache:
    """What could be worked out again from the moves, but slowly."""

    MOVES_OF = tuple(_text(f"vs{opponent}") for opponent in range(HOUSE + 1))
    """Each opponent's moves on these cards."""
    BEATEN: Field[list[bool]] = Field(
        "beaten",
        lambda text: [mark == "1" for mark in text[: HOUSE + 1]],
        lambda beaten: "".join(f"{each:d}" for each in beaten),
    )
    """Whether a game on a daily deal beat each opponent."""
    HABITS = _numbers("habits")
    """What the mistakes on each theme cost."""
    DRILLS = _numbers("drills")
    """The mistakes that would make fair drills. Each move is followed by its theme."""


class OnTable:
    """How the screens find an unfinished game. None of it bears on a result."""

    LEFT = _flag("left")
    """The game was left for a new one, and may be taken up again."""
    HINT = _flag("hint")
    """A hint is showing."""
    UNDONE = _text("undone")
    """While there are moves to redo: all the moves, up to the last of those."""


class SentGame(NamedTuple):
    """A friend's finished game on the same deal, under the same rules."""

    moves: str
    milliseconds: int
    practice: bool


class Record(NamedTuple):
    id: str
    started: int
    """Milliseconds since 1970, UTC."""
    deal: Deal
    rules: Rules
    moves: str = ""
    milliseconds: int = 0
    practice: Practice | None = None
    rival: SentGame | None = None
    score: int | None = None
    """A cache: the score without the time bonus, or None while the game is unfinished."""
    given_away: int | None = None
    """A cache: hundredths of a point, or None until the coach has been through the game."""
    fields: str = ""
    """The named fields as they are stored, each as ` name=value`. Most are never asked for.
    Each known one is a `Fact`, a `Cache` or `OnTable`."""

    def field(self, field: Field[T]) -> T:
        _, found, rest = self.fields.rpartition(f" {field.name}=")
        return field.read(rest.partition(" ")[0] if found else "")

    def with_field(self, field: Field[T], value: T) -> "Record":
        return self.with_texts({field.name: field.write(value)})

    def texts(self) -> dict[str, str]:
        """Every named field as it is stored, those of later releases too."""
        return dict(field.split("=", 1) for field in self.fields.split())

    def with_texts(self, texts: dict[str, str]) -> "Record":
        """A text is printable ASCII without spaces. An empty one takes its field out."""
        fields = "".join(f" {name}={text}" for name, text in (self.texts() | texts).items() if text)
        if not _FIELDS.fullmatch(fields) or " " in "".join(texts.values()):
            raise ValueError(f"A record cannot hold the fields {texts}.")
        return self._replace(fields=fields)

    def replay(self) -> list[Game]:
        """The table after the opening and after each move."""
        return Game.deal(deck_of(self.deal), self.rules).line(self.moves)

    @property
    def finished(self) -> bool:
        return self.score is not None

    @property
    def is_unaided(self) -> bool:
        return self.field(Fact.UNAIDED)

    @property
    def opponent(self) -> int | None:
        opponent = self.field(Fact.OPPONENT)
        return None if opponent == "none" else opponent

    @property
    def is_daily_attempt(self) -> bool:
        return isinstance(self.deal, date) and not self.practice and not self.field(Fact.MISSED)

    @property
    def is_first_look(self) -> bool:
        """Whether its cards were new when it was dealt. Unlike `started`, no clock can change that."""
        return self.practice not in _SECOND_LOOKS

    @property
    def bonus(self) -> int:
        return self.rules.bonus_for(self.milliseconds) if self.finished else 0

    @property
    def final_score(self) -> int:
        return (self.score or 0) + self.bonus


def oldest_first(records: Iterable[Record], now: int) -> list[Record]:
    """A game from the future was dated by a wrong clock, and is older than any that is played from now on."""
    dated = sorted(records, key=attrgetter("started", "id"))
    future = bisect(dated, now + _CLOCKS_DIFFER_MILLISECONDS, key=attrgetter("started"))
    return dated[future:] + dated[:future]


def rivals_record(record: Record, rival: SentGame) -> Record:
    """The friend's game as a record of its own, scored by replaying it."""
    practice = Practice.SEEN if rival.practice else None
    theirs = Record("", record.started, record.deal, record.rules, rival.moves, rival.milliseconds, practice)
    return replayed(theirs)


def replayed(record: Record) -> Record:
    """The record with its score worked out afresh, since a record from outside is never trusted."""
    try:
        game = record.replay()[-1]
    except ValueError as error:
        raise DamagedError("its moves do not fit its deal") from error
    if record.rival and not rivals_record(record, record.rival).finished:
        raise DamagedError("the friend’s game in it is unfinished")
    score = game.score if game.is_over else None
    return record if score == record.score else record._replace(score=score, given_away=None)


def write_record(record: Record) -> str:
    """One line of ASCII that ends in its own checksum."""
    rival = record.rival
    fields = (
        VERSION,
        record.id,
        record.started,
        write_deal(record.deal),
        write_rules(record.rules),
        record.moves or None,
        record.milliseconds,
        None if record.practice is Practice.LATE else record.practice,
        rival and f"{rival.moves},{rival.milliseconds},{rival.practice:d}",
        record.score,
        record.given_away,
    )
    body = " ".join("-" if field is None else str(field) for field in fields) + record.fields
    return f"{body} {checksum(body)}"


_FIELDS = re.compile(r"(?: [a-z][a-z0-9_]{0,31}=[!-~]{1,999})*")
# Version 1 is version 2 without named fields.
_LINE = re.compile(
    r"[12] ([0-9a-z]{1,16}) (\d{1,14}) ([0-9A-Z-]{1,104}) ([\d,]{13,27}) (?:-|([LMR]{1,49})) (\d{1,9}) "
    r"(?:-|([a-z]{1,9})) (?:-|([LMR]{1,49}),(\d{1,9}),([01])) (?:-|(-?\d{1,7})) (?:-|(\d{1,9}))"
    rf"({_FIELDS.pattern}) ([0-9a-f]{{8}})",
    re.ASCII,
)
_MISSED_LATE = f" {Fact.MISSED.name}={Missed.LATE}"
_ANY_VERSION = re.compile(r"([1-9]\d{0,2}) ", re.ASCII)


def is_newer(line: str) -> bool:
    """Whether a later version of the game wrote this record."""
    version = _ANY_VERSION.match(line)
    return version is not None and int(version[1]) > VERSION


def read_record(line: str) -> Record:
    """The reverse of `write_record`. It does not replay the game, so that a long history reads quickly."""
    match = _LINE.fullmatch(line)
    if not match:
        if is_newer(line):
            raise NewerVersionError("it comes from a newer version of the game")
        raise DamagedError("it is not a game record")
    id_, started, deal, rules, moves, time, practice, *rival, score, given, fields, check = match.groups()
    theirs, their_time, aided = rival
    if int(check, 16) != crc32(line[:-9].encode()):
        raise DamagedError("its checksum does not match")
    try:
        return Record(
            id_,
            int(started),
            read_deal(deal),
            read_rules(rules),
            moves or "",
            int(time),
            Practice(practice) if practice else Practice.LATE if _MISSED_LATE in fields else None,
            SentGame(theirs, int(their_time), aided == "1") if theirs else None,
            int(score) if score else None,
            int(given) if given else None,
            fields,
        )
    except ValueError as error:
        raise DamagedError("it holds a value out of range") from error


class Offer(NamedTuple):
    """With no deal it is a random one; with no rules, the player's own."""

    deal: Deal | None = None
    rules: Rules | None = None
    rival: SentGame | None = None
