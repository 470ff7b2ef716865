"""Positions that make fair questions: those whose answer is well beyond the coach's own error."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.coach.advice import advising
from game.coach.appraisal import Appraisal
from game.coach.endgame import EXACT_CARDS
from game.coach.slices import Work
from game.coach.thumb import Theme, choices, theme_of
from game.engine.deals import DEAL_NUMBERS, numbered_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import Rules

_TIMES_THE_ALLOWANCE = 3
# A theme may be rare, or under some points never decide a move. After this many tries, any theme will do.
_TRIES_ON_THE_THEME = 30
_POSITIONS_ON_THE_THEME = 500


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


def most_tempting(appraisal: Appraisal) -> Seat | None:
    """The best of the wrong moves, if any is wrong."""
    return min((seat for seat in SEATS if not appraisal.is_as_good(seat)), key=appraisal.cost, default=None)


def generating(theme: Theme, rules: Rules, random_below: Callable[[int], int]) -> Work[Found]:
    """A clear position on this theme, from a random deal played by the rules of thumb."""
    tries, fallback = 0, None
    for met, (deal, game) in enumerate(random_positions(rules, random_below)):
        is_choosy = tries < _TRIES_ON_THE_THEME and met < _POSITIONS_ON_THE_THEME
        if fallback and not is_choosy:
            return fallback
        yield 0.0
        if is_choosy and not _may_turn_on(game, theme):
            continue
        tries += 1
        appraisal = Appraisal.of(game, (yield from advising(game)))
        if is_clear(appraisal) and (tempting := most_tempting(appraisal)):
            fallback = Found(deal, game.moves)
            if _decider(game, appraisal, tempting) is theme:
                return fallback
    raise AssertionError("There is always another deal.")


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


def _may_turn_on(game: Game, theme: Theme) -> bool:
    """A quick look, without the coach. Counting matters most when few cards are left."""
    if theme is Theme.COUNTING:
        return game.cards_left <= 3 * EXACT_CARDS
    sound = choices(game)
    return any(theme_of(game, seat, sound[0]) is theme for seat in SEATS if seat not in sound)


def _decider(game: Game, appraisal: Appraisal, tempting: Seat) -> Theme:
    """Where the rules of thumb lead astray, it is the cards left that decide."""
    if is_exception(game, appraisal):
        return Theme.COUNTING
    return theme_of(game, tempting, appraisal.best)
