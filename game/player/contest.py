"""Challenges for programs: finding them in a text, and making one."""

from datetime import date

from game.coach.slices import finish
from game.engine.game import Game
from game.player.games.record import MAX_MILLISECONDS, Record, deck_of
from game.player.sharing.links import challenge_link
from game.player.sharing.names import safe_name
from game.player.sharing.results import Result, finding


def results_in(text: str) -> list[Result]:
    """Each challenge in a text, once, in order of first appearance. Past 20 MB, a LinkError refuses it."""
    return finish(finding(text)).results


def link_to(ended: Game, deal: int | date, name: str, site: str, seconds: float = 0) -> str:
    """A link with which a person can race a game that was finished in this time, on this deal."""
    if not ended.is_over:
        raise ValueError("Only a finished game can be raced.")
    if ended.deck != deck_of(deal):
        raise ValueError(f"That game was not played on the deal {deal}.")
    milliseconds = round(seconds * 1_000)
    if not 0 <= milliseconds <= MAX_MILLISECONDS:
        raise ValueError(f"A game cannot take {seconds} seconds.")
    record = Record("", 0, deal, ended.rules, ended.moves, milliseconds, score=ended.score)
    return challenge_link(record, site, safe_name(name))
