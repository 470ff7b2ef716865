"""One game at the table, from its record to its last move. Every change ends in one save."""

from collections.abc import Callable

from game.engine.game import Game
from game.engine.hands import Seat
from game.player.clock import Clock
from game.player.history import History
from game.player.record import Practice, Record


class Sitting:
    """It begins paused. A move makes a new game, so undo and redo only move an index."""

    def __init__(self, record: Record, history: History, now: Callable[[], float]) -> None:
        self.clock = Clock(now, record.milliseconds)
        self._history = history
        self._record = record
        self._games = record.replay()
        self._at = len(self._games) - 1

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
    def overtaken(self) -> bool:
        """Whether another tab has played on in this same game, or ended it. If so, this one saves nothing."""
        kept = self._history.kept(self._record)
        if kept is None:
            return self._history.filed(self._record) is not None
        return (kept.moves, kept.practice) != (self._record.moves, self._record.practice)

    def resume(self) -> None:
        if not self.game.is_over:
            self.clock.start()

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

    def redo(self) -> None:
        if self.can_redo:
            self._at += 1
            self.save()

    def take_help(self) -> None:
        """A hint or an undo makes the game practice."""
        self.save(Practice.HELPED)

    def abandon(self) -> None:
        self.pause()
        if not self.overtaken:
            self._history.file(self._record)

    def save(self, practice: Practice | None = None) -> None:
        if self.overtaken:
            return
        game = self.game
        self._record = self._record._replace(
            moves=game.moves,
            milliseconds=self.clock.milliseconds,
            practice=self._record.practice or practice,
            score=game.score if game.is_over else None,
        )
        (self._history.file if game.is_over else self._history.keep)(self._record)
