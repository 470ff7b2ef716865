"""Whom a game is played against: the friend whose link it answers, or else its opponent."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.coach.slices import Work
from game.player.games.history import History
from game.player.games.record import Record
from game.player.games.rival import Rival, playing_opponent, stored_opponent

if TYPE_CHECKING:
    from game.player.sharing.friends import Friends


class Rivals:
    def __init__(self, history: History, get_friends: Callable[[], "Friends"]) -> None:
        self._history = history
        self._get_friends = get_friends

    def of(self, record: Record) -> Rival | None:
        """None for a game played alone, and while an opponent's moves are yet to be worked out."""
        if record.rival and (friend := self._get_friends().rival_of(record)):
            return Rival(friend.record, friend.name)
        return None if record.opponent is None else stored_opponent(record, record.opponent)

    def finding(self, record: Record) -> Work[Rival | None]:
        if record.rival or record.opponent is None:
            return self.of(record)
        return (yield from playing_opponent(self._history, record, record.opponent))
