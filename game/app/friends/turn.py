"""A guest's turn when the phone is passed: the owner's cards, against the best game on them so far."""

from typing import Literal

from game.app.friends.party import name_of, party_of
from game.app.play.mode import Mode, Way
from game.app.play.play import at_table
from game.app.play.race import Race
from game.app.play.table import RivalScore
from game.app.shell.routes import Route, ToTurn
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.games.rival import Rival
from game.player.games.sitting import Sitting
from game.text.catalogue import _


class Turn(Mode):
    is_timed = True
    is_detour = True

    def __init__(self, sitting: Sitting, game: str, name: str, best: Rival) -> None:
        super().__init__(sitting)
        self._game = game
        self.guest = name
        self._race = Race(best)

    def route(self) -> Route:
        return ToTurn(self._game)

    def title(self) -> str:
        return _("Pass the phone")

    def rival(self) -> RivalScore:
        return self._race.score(self.sitting.line)

    def help_question(self, streak_at_stake: bool) -> tuple[str, str] | None:
        if self.sitting.record.practice:
            return None
        return _("Turn this into a practice game?"), _("The others will see that you had help.")

    def ending(self) -> Literal[Way.LEAVE]:
        return Way.LEAVE


def build(frame: Frame, route: ToTurn, services: Services) -> Screen | None:
    if not (party := party_of(route.game, services)):
        return None
    round_ = party.round()
    guest, leader = round_.up_next, round_.leaders[0]
    if not (guest and guest.game and leader.game):
        return None
    best = Rival(leader.game, name_of(leader))
    turn = Turn(party.sit(guest.game), route.game, name_of(guest), best)
    return at_table(frame, turn, services, route.entrance)
