"""A real game: timed, kept, and graded as it goes."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from game.app.play.mode import Mode
from game.app.play.play import PlayScreen
from game.app.play.table import RivalScore
from game.app.shell.routes import Route, ToGame, ToResult
from game.app.shell.screen import Screen, Services
from game.coach.slices import Work, finish
from game.player.games.history import entry_name
from game.player.games.match import Match, is_undecided
from game.player.games.record import Fact, Record
from game.player.storage.settings import Switch
from game.text.catalogue import _, sentences
from game.text.opponents import last_chance, tally

if TYPE_CHECKING:
    from game.app.play.race import Race


class Ordinary(Mode):
    is_timed = True

    def __init__(self, record: Record, services: Services) -> None:
        """Neither the coach nor an opponent is loaded until the cards are on the table."""
        player = services.player
        super().__init__(player.sit(record))
        self._settings = player.settings
        self._history = player.history
        self._match = (player.ladder.match or Match()) if is_undecided(record) else None
        self._tab = services.tab
        self._services = services
        self._race: Race | None = None
        self._preparation = self._finding_rivals()
        self.has_bonus = not record.field(Fact.NO_BONUS) or record.rival is not None
        if record.rival:
            finish(self._following())
        self._tab.hold(record)

    def route(self) -> Route:
        return ToGame(entry_name(self.sitting.record))

    def title(self) -> str:
        record = self.sitting.record
        if self._match:
            # Translators: the games that the player has won in this match, then those lost: "Match 2–1".
            return _("Match {tally}", tally=tally(self._match.wins, self._match.losses))
        if isinstance(record.deal, date):
            return _("Daily deal")
        return _("Challenge") if record.rival or record.field(Fact.REMATCH) else _("For fun")

    def rival(self) -> RivalScore | None:
        if self._race:
            return self._race.score(self.sitting.line)
        opponent = self.sitting.record.opponent
        return None if opponent is None else RivalScore("", opponent)

    def is_out_of_date(self, kept: Record) -> bool:
        return bool(self._race and self._race.rival.opponent is None and not kept.rival)

    def help_question(self, streak_at_stake: bool) -> tuple[str, str] | None:
        if is_undecided(self.sitting.record):
            warning = _("With a hint or an undo, the match counts this game as lost.")
            return _("Take help, and lose this game?"), sentences(warning, last_chance(self._match))
        return super().help_question(streak_at_stake)

    def preparing(self) -> Work[None]:
        # Not `yield from`, which would end the work for good when a move interrupts it.
        for progress in self._preparation:  # noqa: UP028
            yield progress

    def _following(self) -> Work[None]:
        from game.app.play.race import Race

        rival = yield from self._services.rivals.finding(self.sitting.record)
        self._race = Race(rival) if rival else None

    def _finding_rivals(self) -> Work[None]:
        from game.player.games.rival import playing_opponents

        if self._race is None:
            yield from self._following()
        if isinstance(self.sitting.record.deal, date):
            yield from playing_opponents(self._history, self.sitting.record)

    def studying(self) -> Work[None]:
        """So that the result's stars are ready."""
        for game in reversed(self.sitting.line):
            yield from self._services.coach.appraising(game)

    def ending(self) -> Route | None:
        self._tab.hold(None)
        if self._settings.is_on(Switch.OFFER_GUIDE):
            self._settings.turn(Switch.OFFER_GUIDE, False)
        return ToResult(entry_name(self.sitting.record), just_played=True)


def build(route: ToGame, services: Services) -> Screen | None:
    record = services.player.history.unfinished_as(route.game)
    return PlayScreen(Ordinary(record, services), services, route.entrance) if record else None
