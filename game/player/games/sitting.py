"""One game at the table, from its record to its last move. Every change ends in one save."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.engine.game import Game
from game.engine.hands import Seat
from game.player.games.record import MAX_MILLISECONDS, Fact, Field, OnTable, Practice, Record


class RecordStore(Protocol):
    """Where a game is stored: the owner's `History`, or for a guest, the `PartyStore`."""

    def keep(self, record: Record) -> None: ...
    def file(self, record: Record) -> None: ...
    def kept(self, record: Record) -> Record | None: ...


class Clock:
    """A stopwatch on a monotonic source of milliseconds. It starts stopped."""

    def __init__(self, now: Callable[[], float], milliseconds: int = 0) -> None:
        self._now = now
        self._banked = float(milliseconds)
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return min(round(self._elapsed()), MAX_MILLISECONDS)

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        self._banked = self._elapsed()
        self._since = None

    @property
    def held(self) -> bool:
        return self._since is not None and self._since > self._now()

    def hold(self, milliseconds: int) -> None:
        """A running clock stands still for this long from now. A hold of nothing ends the one before."""
        if self._since is not None:
            self._banked = self._elapsed()
            self._since = self._now() + milliseconds

    def catch_up(self, milliseconds: int) -> None:
        """Go forward to this time, if it is later."""
        self._banked += max(milliseconds - self._elapsed(), 0)

    def _elapsed(self) -> float:
        return self._banked + (0 if self._since is None else max(self._now() - self._since, 0))


def _undone(record: Record, game: Game) -> list[Game]:
    """The games that Redo leads to. A release that does not know the field may have played on without it."""
    moves = record.field(OnTable.UNDONE)
    try:
        return game.line(moves[len(game.moves) :])[1:] if moves.startswith(game.moves) else []
    except ValueError:
        return []


class Sitting:
    """It begins paused. A move makes a new game, so undo and redo only move an index."""

    def __init__(
        self,
        record: Record,
        history: RecordStore | None,
        now: Callable[[], float],
        on_finishing: Callable[[Record], Record] = lambda record: record,
        is_spoilt: Callable[[Record], bool] = lambda _: False,
    ) -> None:
        """With no history the game is never stored. `on_finishing` has the last word on its record.
        `is_spoilt` tells whether its coming cards have been seen in another game."""
        self._is_spoilt = is_spoilt
        self._on_finishing = on_finishing
        self.clock = Clock(now, record.milliseconds)
        self._history = history
        self._record = record
        self._games = record.replay()
        self._at = len(self._games) - 1
        self._games += _undone(record, self.game)

    @property
    def game(self) -> Game:
        return self._games[self._at]

    @property
    def line(self) -> list[Game]:
        """The table after the opening and after each move so far."""
        return self._games[: self._at + 1]

    @property
    def record(self) -> Record:
        """The game as last saved."""
        return self._record

    @property
    def can_undo(self) -> bool:
        return self._at > 0 and not self.game.is_over

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._games) - 1

    @property
    def hinted(self) -> bool:
        """Whether a hint has been asked for at this move."""
        return self._record.field(OnTable.HINT)

    @property
    def overtaken(self) -> bool:
        """Whether it is erased, or another tab has played on in it or ended it. Then nothing is saved."""
        return self._stored() is None

    def resume(self) -> None:
        if not self.game.is_over:
            self.save(Practice.SEEN if self._is_spoilt(self._record) else None)
            self.clock.start()
            if self._record.field(OnTable.LEFT):
                self._save_with(OnTable.LEFT, False)

    def pause(self) -> None:
        self.clock.stop()
        self.save()

    def place(self, seat: Seat) -> None:
        self._games[self._at + 1 :] = [self.game.place(seat)]
        self._at += 1
        if self.game.is_over:
            self.clock.stop()
        self.save()

    def undo(self) -> None:
        if self.can_undo:
            self._at -= 1
            self.take_help()

    def go_back(self, moves: int) -> None:
        """For a game in which that is no help. Unlike an undo, it cannot be redone."""
        self._at -= moves
        del self._games[self._at + 1 :]
        self.save()

    def score_from_here(self) -> None:
        """For a game that is not stored: the moves so far only set the table."""
        self._games = [replace(game, score=game.score - self.game.score) for game in self._games]

    def redo(self) -> None:
        if self.can_redo:
            self._at += 1
            self.save()

    def take_help(self) -> None:
        """A hint or an undo makes the game practice."""
        self.save(Practice.HELPED)

    def take_hint(self) -> None:
        self.take_help()
        self._save_with(OnTable.HINT, True)

    def see_previews(self) -> None:
        """The game no longer counts as played without them."""
        if self._record.is_unaided:
            self._save_with(Fact.UNAIDED, False)

    def abandon(self) -> None:
        self.pause()
        if self._history and not self.overtaken:
            self._history.file(self._record)

    def save(self, practice: Practice | None = None) -> None:
        stored, game = self._stored(), self.game
        if stored is None:
            return
        # Another tab may have spent time on this game, or met or removed a friend, without making a move.
        self.clock.catch_up(stored.milliseconds)
        if stored.moves != game.moves and stored.fields:
            stored = stored.with_field(OnTable.HINT, False)
        if self.can_redo or stored.field(OnTable.UNDONE):
            stored = stored.with_field(OnTable.UNDONE, self._games[-1].moves if self.can_redo else "")
        self._store(
            stored._replace(
                moves=game.moves,
                milliseconds=self.clock.milliseconds,
                practice=stored.practice or practice,
                score=game.score if game.is_over else None,
            )
        )

    def _stored(self) -> Record | None:
        """The record to build the next save on, or None if this sitting has been overtaken."""
        record = self._record
        if self._history is None:
            return record
        kept = self._history.kept(record)
        return kept if kept and (kept.moves, kept.practice) == (record.moves, record.practice) else None

    def _save_with(self, field: Field[bool], value: bool) -> None:
        if stored := self._stored():
            self._store(stored.with_field(field, value))

    def _store(self, record: Record) -> None:
        self._record = self._on_finishing(record) if record.finished else record
        if self._history:
            (self._history.file if record.finished else self._history.keep)(self._record)
