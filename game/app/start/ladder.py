"""The seven opponents: those who have been beaten, the present match, and those to come."""

from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do
from game.app.shell.dealer import Against
from game.app.shell.screen import Screen
from game.coach.slices import finish
from game.player.games.match import Match
from game.player.games.record import HOUSE
from game.text import common
from game.text.catalogue import _
from game.text.opponents import match_aloud, tally, title_of, way_of


class MatchCard(NamedTuple):
    """A match as the start screen, the ladder and the result all show it."""

    opponent: int
    name: str
    wins: int
    losses: int
    score: str
    aloud: str
    matches: str
    """Against the House, the tally of matches, once there is one."""
    is_champion: bool
    """Whether the player has ever beaten the House."""


def match_card(match: Match) -> MatchCard:
    won, lost = match.won + match.is_won, match.lost + match.is_lost
    matches = _("Matches: {tally}", tally=tally(won, lost)) if match.opponent == HOUSE and won + lost else ""
    score = tally(match.wins, match.losses)
    name, is_champion = title_of(match.opponent), match.opponent == HOUSE and won > 0
    return MatchCard(
        match.opponent, name, match.wins, match.losses, score, match_aloud(match), matches, is_champion
    )


class Rung(NamedTuple):
    opponent: int
    name: str
    way: str
    match: MatchCard | None
    """For the present opponent."""
    play: Button | None
    """None for one who is yet to be reached."""


class LadderModel(NamedTuple):
    text: str
    rungs: tuple[Rung, ...]
    alone: Button


class LadderScreen(Screen):
    is_overlay = True

    def refresh(self) -> None:
        self._match = finish(self.player.ladder.updating())

    def model(self) -> LadderModel:
        is_champion = match_card(self._match).is_champion
        about = (
            _("Nobody is left above you.")
            if is_champion
            else _("Same cards for both. Four wins take you up.")
        )
        return LadderModel(
            common.MATCH_WAITS() if self.dealer.match_waits else about,
            tuple(map(self._rung, range(HOUSE + 1))),
            Button("play-alone", _("Play alone"), Against(None), "quiet link"),
        )

    def take(self, command: Command) -> None:
        if command is Do.PLAY:
            self.dealer.play()
        elif not self.dealer.take(command):
            super().take(command)

    def _rung(self, opponent: int) -> Rung:
        rung = Rung(opponent, title_of(opponent), way_of(opponent), None, None)
        if opponent == self._match.opponent:
            play = Button("play-match", _("Play"), Do.PLAY, "primary")
            return rung._replace(match=match_card(self._match), play=play)
        if opponent < self._match.opponent:
            return rung._replace(play=Button(f"play-{opponent}", _("Play for fun"), Against(opponent)))
        return rung
