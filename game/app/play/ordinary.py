"""A real game: timed, kept, and graded as it goes."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from game.app.play.mode import Mode
from game.app.play.play import at_table
from game.app.play.table import Gap
from game.app.shell.routes import Route, ToGame, ToParty, ToResult
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.app.shell.tab import Tab
from game.coach.slices import Work, finish
from game.engine.hands import Seat
from game.player.games.first_deals import FIRST_DEALS
from game.player.games.history import entry_name
from game.player.games.match import is_undecided
from game.player.games.record import Field, Record
from game.player.games.sitting import Sitting
from game.player.player import Player
from game.player.storage.settings import Switch
from game.text.catalogue import _, sentences
from game.text.opponents import last_chance, title_of

if TYPE_CHECKING:
    from game.app.play.race import Race
    from game.app.shell.coaching import Coach
    from game.app.shell.rivals import Rivals


class Ordinary(Mode):
    is_timed = True

    def __init__(
        self,
        sitting: Sitting,
        player: Player,
        tab: Tab,
        get_coach: Callable[[], Coach],
        get_rivals: Callable[[], Rivals],
    ) -> None:
        """Neither the coach nor an opponent is loaded until the cards are on the table."""
        super().__init__(sitting)
        self._settings = player.settings
        self._history = player.history
        self._ladder = player.ladder
        self._tab = tab
        self._get_coach = get_coach
        self._get_rivals = get_rivals
        self._race: Race | None = None
        self._meeting = self._meeting_rivals()
        self.has_bonus = not sitting.record.field(Field.NO_BONUS) or sitting.record.rival is not None
        if sitting.record.rival:
            finish(self._following())
        tab.hold(sitting.record)

    def route(self) -> Route:
        return ToGame(entry_name(self.sitting.record))

    def caption(self) -> str:
        """A lead that no card has earned needs a word, and for longer in a newcomer's games."""
        record, race = self.sitting.record, self._race
        if record.practice:
            return _("Practice")
        is_early = record.deal in FIRST_DEALS or not record.moves
        has_head_start = is_early and race and race.rival.bonus_lead(self.sitting.clock.milliseconds) > 0
        return _("The lead counts your time bonus.") if has_head_start else ""

    def gap(self) -> Gap | None:
        if self._race:
            return self._race.gap(self.sitting.game, self.sitting.clock.milliseconds)
        opponent = self.sitting.record.opponent
        return None if opponent is None else Gap(0, title_of(opponent), opponent)

    def is_out_of_date(self, kept: Record) -> bool:
        return bool(self._race and self._race.rival.opponent is None and not kept.rival)

    def play(self, seat: Seat) -> str:
        before, said, after = self.gap(), super().play(seat), self.gap()
        return sentences(said, after.text) if after and after != before else said

    def help_question(self, streak_at_stake: bool) -> tuple[str, str] | None:
        if is_undecided(self.sitting.record):
            warning = _("With a hint or an undo, the match counts this game as lost.")
            return _("Take help, and lose this game?"), sentences(warning, last_chance(self._ladder.match))
        return super().help_question(streak_at_stake)

    def preparing(self) -> Work[None]:
        # Not `yield from`, which would end the work for good when a move interrupts it.
        for progress in self._meeting:  # noqa: UP028
            yield progress

    def _following(self) -> Work[None]:
        from game.app.play.race import Race

        rival = yield from self._get_rivals().finding(self.sitting.record)
        self._race = Race(rival) if rival else None

    def _meeting_rivals(self) -> Work[None]:
        from game.player.games.rival import meeting_all

        if self._race is None:
            yield from self._following()
        if isinstance(self.sitting.record.deal, date):
            yield from meeting_all(self._history, self.sitting.record)

    def studying(self) -> Work[None]:
        """So that the result's stars are ready."""
        for game in reversed(self.sitting.line):
            yield from self._get_coach().appraising(game)

    def ending(self) -> Route | None:
        self._tab.hold(None)
        if self._settings.is_on(Switch.OFFER_GUIDE):
            self._settings.turn(Switch.OFFER_GUIDE, False)
        game = entry_name(self.sitting.record)
        return ToParty(game) if self.sitting.record.field(Field.PARTY) else ToResult(game, just_played=True)


def build(frame: Frame, route: ToGame, services: Services) -> Screen | None:
    player = services.player
    record = player.history.unfinished_as(route.game)
    if record is None:
        return None
    mode = Ordinary(player.sit(record), player, services.tab, lambda: services.coach, lambda: services.rivals)
    return at_table(frame, mode, services, route.entrance)
