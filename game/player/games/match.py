"""A best of seven, and with it the player's whole place on the ladder."""

import re
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from game.player.games.record import HOUSE, Field, Record

WINS_NEEDED = 4
OPEN: Final = "open"
_WRITTEN = re.compile(rf"([0-{HOUSE}]),(\d{{1,6}}),(\d{{1,6}}),([0-4]),([0-4])", re.ASCII)


class Match(NamedTuple):
    opponent: int = 0
    won: int = 0
    """How many earlier matches against this opponent were won. Only the House is met again after one."""
    lost: int = 0
    wins: int = 0
    losses: int = 0

    @property
    def is_won(self) -> bool:
        return self.wins == WINS_NEEDED

    @property
    def is_lost(self) -> bool:
        return self.losses == WINS_NEEDED

    @property
    def progress(self) -> tuple[int, ...]:
        """Every game raises this or leaves it. So of any two places the later is known, without a clock.
        Where two devices went different ways in one match, the one with more wins stands."""
        return self.opponent, self.won + self.lost, self.wins, self.losses, self.won

    def after(self, margin: int) -> "Match":
        """A tie is not counted."""
        return self._replace(wins=self.wins + (margin > 0), losses=self.losses + (margin < 0))

    def going_on(self) -> "Match":
        """The match that the next game belongs to."""
        if self.is_won and self.opponent < HOUSE:
            return Match(self.opponent + 1)
        if self.is_won or self.is_lost:
            return Match(self.opponent, self.won + self.is_won, self.lost + self.is_lost)
        return self


def write_match(match: Match) -> str:
    return ",".join(map(str, match))


def read_match(text: str) -> Match | None:
    found = _WRITTEN.fullmatch(text)
    return Match(*map(int, found.groups())) if found else None


MATCH: Field[Match | Literal["open"] | None] = Field(
    "match",
    lambda text: OPEN if text == OPEN else read_match(text),
    lambda stamp: write_match(stamp) if isinstance(stamp, Match) else stamp or "",
)
"""A fact: `OPEN` until a game has been scored for its match, and then where that left the player."""


def match_of(record: Record) -> Match | None:
    """Where a game left its match, if it has been scored for one."""
    stamp = record.field(MATCH)
    return stamp if isinstance(stamp, Match) else None


def is_open(record: Record) -> bool:
    """Whether a match is waiting for this game."""
    return record.field(MATCH) == OPEN and record.opponent is not None


def is_undecided(record: Record) -> bool:
    """Whether this game can still be won for its match."""
    return is_open(record) and not record.finished and not record.practice


def furthest(matches: Iterable[Match]) -> Match:
    return max((match.going_on() for match in matches), key=lambda match: match.progress)
