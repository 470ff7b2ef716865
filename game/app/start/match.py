"""A match as the start screen, the ladder and the result all show it."""

from typing import NamedTuple

from game.player.games.match import Match
from game.player.games.record import HOUSE
from game.text.catalogue import _
from game.text.opponents import match_aloud, tally, title_of


class MatchCard(NamedTuple):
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
