"""A real game: timed, kept, and graded as it goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.play.mode import Mode
from game.app.play.play import at_table
from game.app.play.table import Gap
from game.app.shell.routes import Route, ToGame, ToResult
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.app.shell.tab import Tab
from game.coach.slices import Work
from game.engine.hands import Seat
from game.player.games.history import entry_name
from game.player.games.sitting import Sitting
from game.player.sharing.results import Result
from game.player.sharing.standings import lead
from game.player.storage.settings import Settings, Switch
from game.text.catalogue import _, sentences
from game.text.friends import race

if TYPE_CHECKING:
    from game.app.shell.coaching import Coach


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
        return ToGame(entry_name(self.sitting.record))

    def caption(self) -> str:
        return _("Practice") if self.sitting.record.practice else ""

    def studying(self) -> Work[None]:
        """So that the result's stars are ready."""
        for game in reversed(self.sitting.line):
            yield from self._get_coach().appraising(game)

    def ending(self) -> Route | None:
        self._tab.hold(None)
        if self._settings.is_on(Switch.OFFER_GUIDE):
            self._settings.turn(Switch.OFFER_GUIDE, False)
        return ToResult(entry_name(self.sitting.record), just_played=True)


def build(frame: Frame, route: ToGame, services: Services) -> Screen | None:
    player = services.player
    record = player.history.unfinished_as(route.game)
    if record is None:
        return None
    needs = player.sit(record), player.settings, services.tab, lambda: services.coach
    rival = services.friends.rival_of(record) if record.rival else None
    return at_table(frame, Race(*needs, rival) if rival else Ordinary(*needs), services, route.entrance)


if TYPE_CHECKING:
    from game.app.shell.coaching import Coach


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
