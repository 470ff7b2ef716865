"""A real game against a friend's, which keeps pace with it card for card."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.modes.ordinary import Ordinary
from game.app.tab import Tab
from game.app.table import Gap
from game.engine.hands import Seat
from game.player.games.sitting import Sitting
from game.player.sharing.results import Result
from game.player.sharing.standings import lead
from game.player.storage.settings import Settings
from game.text.catalogue import sentences
from game.text.friends import race

if TYPE_CHECKING:
    from game.app.coaching import Coach


class Race(Ordinary):
    def __init__(
        self, sitting: Sitting, settings: Settings, tab: Tab, get_coach: Callable[[], Coach], rival: Result
    ) -> None:
        super().__init__(sitting, settings, tab, get_coach)
        self._name = rival.name
        self._theirs = rival.record.replay()
        self._leads: dict[str, int] = {}

    def gap(self) -> Gap:
        game = self.sitting.game
        if game.moves not in self._leads:
            self._leads = {game.moves: lead(game, self._theirs)}
        points = self._leads[game.moves]
        return Gap(points, race(points, self._name))

    def play(self, seat: Seat) -> str:
        before, said = self.gap(), super().play(seat)
        return said if self.gap() == before else sentences(said, self.gap().text)
