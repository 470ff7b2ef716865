"""Positions that make fair questions: those whose answer is well beyond the coach's own error."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.coach.appraisal import Appraisal
from game.coach.search import EXACT_CARDS
from game.coach.thumb import choices
from game.engine.deals import DEAL_NUMBERS, numbered_deck
from game.engine.game import SEATS, Game
from game.engine.rules import Rules

_TIMES_THE_ALLOWANCE = 3


class Found(NamedTuple):
    deal: int
    moves: str


def is_clear(appraisal: Appraisal) -> bool:
    """Whether some move is wrong, and every wrong move is wrong by far more than the coach could be."""
    wrong = [appraisal.cost(seat) for seat in SEATS if not appraisal.is_as_good(seat)]
    return bool(wrong) and min(wrong) >= _TIMES_THE_ALLOWANCE * appraisal.allowance


def is_exception(game: Game, appraisal: Appraisal) -> bool:
    """Whether the rules of thumb lead to a wrong move here."""
    return not any(map(appraisal.is_as_good, choices(game)))


def random_positions(rules: Rules, random_below: Callable[[int], int]) -> Iterator[tuple[int, Game]]:
    """Without end, each with its deal's number. Playing a deal takes about one slice of work."""
    while True:
        deal = DEAL_NUMBERS[random_below(len(DEAL_NUMBERS))]
        games = [Game.deal(numbered_deck(deal), rules)]
        while games[-1].cards_left > EXACT_CARDS:
            sound = choices(games[-1])
            games.append(games[-1].place(sound[random_below(len(sound))]))
        games.pop()
        while games:
            yield deal, games.pop(random_below(len(games)))
