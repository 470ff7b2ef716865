"""A real game: timed, kept, and graded as it goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app import routes
from game.app.modes import tips
from game.app.modes.mode import Mode
from game.app.routes import Route
from game.app.tab import Tab
from game.coach.slices import Work
from game.player.games.history import entry_name
from game.player.games.sitting import Sitting
from game.player.storage.settings import Settings, Switch
from game.text.catalogue import _

if TYPE_CHECKING:
    from game.app.coaching import Coach


class Ordinary(Mode):
    is_timed = True

    def __init__(
        self, sitting: Sitting, settings: Settings, tab: Tab, get_coach: Callable[[], Coach]
    ) -> None:
        super().__init__(sitting)
        self._settings = settings
        self._tab = tab
        self._get_coach = get_coach
        tab.hold(sitting.record)

    def route(self) -> Route:
        return routes.Game(entry_name(self.sitting.record))

    def caption(self) -> str:
        return _("Practice") if self.sitting.record.practice else ""

    def arrive(self) -> str:
        return tips.next_tip(self.sitting.game, self._settings) or super().arrive()

    def studying(self) -> Work[None]:
        """So that the result's stars are ready."""
        for game in reversed(self.sitting.line):
            yield from self._get_coach().appraising(game)

    def ending(self) -> Route | None:
        self._tab.hold(None)
        if self._settings.is_on(Switch.OFFER_GUIDE):
            self._settings.turn(Switch.OFFER_GUIDE, False)
        return routes.Result(entry_name(self.sitting.record), just_played=True)
