"""A rival is a finished game on the same cards, whether a friend's or an opponent's."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.coach.opponents import OPPONENTS
from game.coach.slices import Work
from game.engine.game import Game
from game.engine.hands import SCORING, Event
from game.player.errors import DamagedError
from game.player.games.history import History
from game.player.games.record import MAX_MILLISECONDS, Cache, Fact, Record, deck_of, replayed


class Rival(NamedTuple):
    record: Record
    name: str = ""
    """A friend's, if they gave one."""
    opponent: int | None = None
    with_bonus: bool = True
    """Whether the time bonus counts, for either side."""

    @property
    def score(self) -> int:
        return self.counted(self.record)

    def counted(self, finished: Record) -> int:
        """A game's score, as it counts in this race."""
        return finished.final_score if self.with_bonus else finished.score or 0

    def margin(self, finished: Record) -> int:
        """By how much a game beats this one."""
        return self.counted(finished) - self.score


def scored_on(mine: Game, theirs: Sequence[Game]) -> list[Event]:
    """The Sevens and busts of a whole other game, on the cards that this one has played and no others."""
    played = set(mine.deck[: mine.played])
    return [
        event for game in theirs for event in game.events if event.kind in SCORING and event.card in played
    ]


def lead(mine: Game, theirs: Sequence[Game]) -> int:
    """How far ahead this game is of that one, so far."""
    return mine.score - sum(event.points for event in scored_on(mine, theirs))


def stored_opponent(record: Record, number: int) -> Rival | None:
    """An opponent's game, if the record holds it whole."""
    with suppress(DamagedError):
        rival = _as_rival(record, number, record.field(Cache.MOVES_OF[number]))
        return rival if rival.record.finished else None
    return None


def playing_opponent(history: History, record: Record, number: int) -> Work[Rival]:
    """An opponent's game on a record's cards. It is worked out once, and stored with that record."""
    if rival := stored_opponent(history.latest(record) or record, number):
        return rival
    ended = yield from OPPONENTS[number].playing(Game.deal(deck_of(record.deal), record.rules))
    history.note(record, Cache.MOVES_OF[number], ended.moves)
    yield 1.0
    return _as_rival(record, number, ended.moves)


def playing_opponents(history: History, record: Record) -> Work[list[Rival]]:
    """All seven, for a daily deal. A finished game keeps which of them it beat."""
    rivals = []
    for number in range(len(OPPONENTS)):
        rivals.append((yield from playing_opponent(history, record, number)))
        yield 1.0
    if record.finished:
        history.note(record, Cache.BEATEN, [rival.margin(record) > 0 for rival in rivals])
    return rivals


def _as_rival(record: Record, number: int, moves: str) -> Rival:
    milliseconds = 0 if OPPONENTS[number].earns_bonus else MAX_MILLISECONDS
    theirs = replayed(Record("", record.started, record.deal, record.rules, moves, milliseconds))
    return Rival(theirs, opponent=number, with_bonus=not record.field(Fact.NO_BONUS))
