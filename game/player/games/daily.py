"""The daily deal, judged in one place: which game is a day's attempt, whether it counts, and the streak.

What depends on the moment, such as the site's rules or the date, is stamped on the record at that moment.
So a later change of rules or of clock never changes what a day was worth.
"""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.coach.slices import Work, finish
from game.engine.rules import Rules
from game.player.games.record import Cache, Fact, Missed, Practice, Record

_ONE_DAY = timedelta(days=1)
_DAY_MILLISECONDS = 86_400_000
# A clock put forward by more than this has crossed the date line, and may have jumped a whole date.
_HALF_THE_WORLD_MINUTES = 12 * 60


class LocalDate(NamedTuple):
    day: date
    zone: int | None
    """Minutes east of UTC, if that is known."""


class Played(NamedTuple):
    record: Record
    filed: bool


class State(Enum):
    OPEN = auto()
    PLAYING = auto()
    FINISHED = auto()
    GIVEN_UP = auto()
    SEEN = auto()
    """The cards have been seen in a game that was not the day's attempt."""


class Day(NamedTuple):
    state: State
    attempt: Record | None = None

    @property
    def counts(self) -> bool:
        return bool(self.attempt and self.attempt.finished and self.attempt.is_daily_attempt)


Calendar = Callable[[date], Day]


def as_dealt(record: Record, today: LocalDate, site_rules: Rules) -> Record:
    if not record.is_daily_attempt:
        return record
    if record.rules != site_rules:
        return record.with_field(Fact.MISSED, Missed.RULES)
    return record.with_field(Fact.ZONE, today.zone)


def as_finished(record: Record, today: LocalDate) -> Record:
    if record.is_daily_attempt and not is_at_stake(record, today):
        return record._replace(practice=Practice.LATE).with_field(Fact.MISSED, Missed.LATE)
    return record


def is_at_stake(record: Record, today: LocalDate) -> bool:
    """Whether finishing this game now would count for its day. The next day will do, for a late night."""
    if not (isinstance(record.deal, date) and record.is_daily_attempt):
        return False
    return (today.day - record.deal).days - _crossed_date_line(record, today.zone) <= 1


def judge(games: Iterable[Played], site_rules: Rules) -> Day:
    """A day, from all the games on its deal. Backups can bring several that each began as the attempt."""

    def claim(game: Played) -> tuple[bool, bool, bool, int]:
        record = game.record
        is_brought = record.rules != site_rules and record.is_daily_attempt
        return not record.moves, is_brought, not game.filed, record.started

    games = list(games)
    firsts = [game for game in games if game.record.is_first_look]
    if not firsts:
        return Day(State.SEEN if games else State.OPEN)
    attempt, filed = min(firsts, key=claim)
    if attempt.field(Fact.MISSED) is Missed.RULES:
        return Day(State.SEEN)
    return Day(State.FINISHED if attempt.finished else State.GIVEN_UP if filed else State.PLAYING, attempt)


def beaten(record: Record) -> list[bool]:
    """Whether a game on a daily deal beat each opponent, or nothing if it has not been set against them."""
    return record.field(Cache.BEATEN)


def streak(calendar: Calendar, today: LocalDate) -> int:
    """Days in a row that count. It stands for as long as the latest day can still be won."""
    return finish(counting_streak(calendar, today))


def counting_streak(calendar: Calendar, today: LocalDate) -> Work[int]:
    """`streak`, a day at a time."""
    day, zone = today
    # After a journey east over the date line, the latest day played is tomorrow.
    if calendar(day + _ONE_DAY).counts:
        day += _ONE_DAY
    days = 0
    while True:
        judged = calendar(day)
        if judged.attempt and judged.counts:
            days, zone = days + 1, judged.attempt.field(Fact.ZONE)
        elif not (_is_pending(judged, day, today) and days == 0) and not _was_skipped(calendar, day, zone):
            return days
        day -= _ONE_DAY
        yield 0


def longest_streak(calendar: Calendar, played: Iterable[date]) -> int:
    ends = (day for day in played if calendar(day).counts and not calendar(day + _ONE_DAY).counts)
    return max((streak(calendar, LocalDate(day, None)) for day in ends), default=0)


def milliseconds_to_next_deal(now: int, zone: Callable[[int], int]) -> int:
    """Until midnight where the player is. The clocks may change before then."""
    left = _DAY_MILLISECONDS - (now + zone(now) * 60_000) % _DAY_MILLISECONDS
    return max(left + (zone(now) - zone(now + left - 1)) * 60_000, 0)


def _is_pending(judged: Day, day: date, today: LocalDate) -> bool:
    if judged.attempt:
        return judged.state is State.PLAYING and is_at_stake(judged.attempt, today)
    return judged.state is State.OPEN and day == today.day


def _was_skipped(calendar: Calendar, day: date, later_zone: int | None) -> bool:
    """Whether a journey west over the date line took this day from the player."""
    before = calendar(day - _ONE_DAY).attempt
    return not calendar(day).attempt and before is not None and _crossed_date_line(before, later_zone)


def _crossed_date_line(record: Record, later_zone: int | None) -> bool:
    zone = record.field(Fact.ZONE)
    return zone is not None and later_zone is not None and later_zone - zone > _HALF_THE_WORLD_MINUTES
