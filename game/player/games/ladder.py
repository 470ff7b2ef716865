"""The ladder: which match the player is in, and which game it is waiting for.

Each game of a match is stamped with where it left the player, and the ladder is the furthest of those. So it
needs no game but the last, and histories merge in any order. One entry caches it, for the start screen.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.slices import Work
from game.engine.rules import STANDARD
from game.player.games.history import History, entry_name
from game.player.games.match import (
    MATCH,
    OPEN,
    Match,
    furthest,
    is_open,
    is_undecided,
    match_of,
    read_match,
    write_match,
)
from game.player.games.record import HOUSE, Fact, Record
from game.player.games.stats import Shelf, figures
from game.player.storage.store import FILED, LADDER, PLAYING, Store

FIRST_DEALS = (253_083, 2_738, 89_939)
"""A newcomer's deals. `tools.first_deals` chose them: they bring the rules in one at a time."""


_PLACED_BY = 20
_FEWEST_TO_PLACE = 3


class _Cache(NamedTuple):
    match: Match
    games: list[str]
    """The names of its open games. There is one at most, unless two histories have been merged."""


class Ladder:
    def __init__(self, store: Store, history: History) -> None:
        self._store = store
        self._history = history

    @property
    def match(self) -> Match | None:
        """None until `updating` has been through a history."""
        cache = self._read()
        return cache.match if cache else None

    def open_game(self) -> Record | None:
        cache = self._read()
        games = map(self._history.unfinished_as, cache.games if cache else ())
        return next((game for game in games if game and is_undecided(game)), None)

    def was_just_lost_by(self, record: Record) -> bool:
        """Whether a game lost its match, and nothing has been scored since."""
        left_at = match_of(self._history.latest(record) or record)
        return left_at is not None and left_at.is_lost and left_at.going_on() == self.match

    def enter(self, record: Record) -> None:
        """Make a game that has just been dealt the match's open game."""
        self._history.note(record, MATCH, OPEN)
        if cache := self._read():
            self._write(_Cache(cache.match, [*cache.games, entry_name(record)]))

    def updating(self) -> Work[Match]:
        """Score whichever open games have ended, however and wherever that was."""
        cache = self._read()
        if cache is None:
            if not self._store.names(FILED, PLAYING):
                return Match()
            rebuilt = yield from self._rebuilding()
            self._write(cache := self._read() or rebuilt)
        for name in cache.games:
            record, margin = self._history.latest_as(name), -1
            opponent = (self.match or cache.match).opponent
            if record and record.opponent == opponent and self._is_in_play(record):
                continue
            if record and record.finished and not record.practice and record.opponent is not None:
                from game.player.games.rival import playing_opponent

                margin = (yield from playing_opponent(self._history, record, record.opponent)).margin(record)
            self._score(name, margin)
        return self.match or cache.match

    def _is_in_play(self, record: Record) -> bool:
        return is_undecided(record) and not self._history.filed(record)

    def _score(self, name: str, margin: int) -> None:
        """Storage is read afresh, since another tab may have got there first."""
        cache, record = self._read(), self._history.latest_as(name)
        if cache is None or name not in cache.games:
            return
        left_at = match_of(record) if record else None
        if record and is_open(record):
            # A game against an opponent who has been passed on another device is in no match any more.
            left_at = cache.match.after(margin) if record.opponent == cache.match.opponent else None
            self._history.note(record, MATCH, left_at)
        cache.games.remove(name)
        self._write(_Cache(furthest([cache.match, left_at or cache.match]), cache.games))

    def _rebuilding(self) -> Work[_Cache]:
        shelves = yield from self._history.shelving()
        records = [*(game for games in shelves.values() for game in games), *self._history.unfinished()]
        matches, waiting = [Match(_placed(shelves[Shelf.COUNTED]))], []
        for record in records:
            if is_open(record):
                waiting.append(entry_name(record))
            if record.field(MATCH):
                matches.append(match_of(record) or Match(record.opponent or 0))
            yield 1.0
        # Two devices may each have finished matches against the House that the other knew nothing of.
        match, at_house = furthest(matches), [match for match in matches if match.opponent == HOUSE]
        won, lost = sum(each.is_won for each in at_house), sum(each.is_lost for each in at_house)
        return _Cache(match._replace(won=max(match.won, won), lost=max(match.lost, lost)), waiting)

    def _read(self) -> _Cache | None:
        written, *games = (self._store.get(LADDER) or "").split(" ")
        match = read_match(written)
        return _Cache(match, games) if match else None

    def _write(self, cache: _Cache) -> None:
        self._store.put(LADDER, " ".join([write_match(cache.match), *cache.games]))


def _placed(counted: Sequence[Record]) -> int:
    """The opponent that suits the games from before the ladder. No later game changes it."""
    earlier = [
        game
        for game in counted
        if game.field(Fact.OPPONENT) is None and (game.given_away is not None or game.rules == STANDARD)
    ][-_PLACED_BY:]
    if len(earlier) < _FEWEST_TO_PLACE:
        return 0
    from game.coach.opponents import OPPONENTS, suited_to
    from game.coach.prices import scale_of

    # A game that the coach never graded is judged by its score, which is right on average.
    usual = OPPONENTS[HOUSE].mean - STANDARD.time_bonus
    lost = [
        usual - (game.score or 0) if game.given_away is None else game.given_away / 100 / scale_of(game.rules)
        for game in earlier
    ]
    return suited_to(sum(lost) / len(lost), figures(earlier).bonus_share)
