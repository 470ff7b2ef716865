"""Positions to learn from: those of each lesson, and fair ones of each difficulty for a run."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from game.coach.advice import advising, can_advise
from game.coach.appraisal import Appraisal
from game.coach.prices import prices_of
from game.coach.reasons import Why, explaining
from game.coach.search import EXACT_CARDS
from game.coach.slices import Work, portion
from game.coach.thumb import RULES, Theme, choices
from game.engine.deals import DEAL_NUMBERS, numbered_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import STANDARD, Rules

Position = tuple[int, str]
"""A deal's number, and the moves made in it."""


class Lesson(NamedTuple):
    theme: Theme
    positions: tuple[Position, ...]
    """The simplest first. Each has one best move, the same under all points that the lesson is true for."""


_POSITIONS: dict[Theme, tuple[Position, ...]] = {
    Theme.SEVEN: ((149, ""), (333, "M"), (1087, "LRLM")),
    Theme.LEAST_LOSS: ((766, "RRM"), (430, "MLR"), (1461, "MR")),
    Theme.HIGHEST_TOTAL: ((87, ""), (1040, "RML"), (1227, "R")),
    Theme.USED_DISCARD: ((614, "R"), (283, "RRRM")),
    Theme.LOWEST_HAND: ((60, ""), (281, "M")),
    Theme.COUNTING: ((325, "LMMLLRLMMLMLRMMMLMLMRLML"), (437, "LLMMLMMMLLMLMMLRLRRRRMRRL")),
}


def lessons(rules: Rules) -> tuple[Lesson, ...]:
    """Those that are true under these points, in the order to learn them. None unless `can_advise`."""
    themes = Theme if can_advise(rules) else ()
    return tuple(Lesson(theme, _POSITIONS[theme]) for theme in themes if is_true(theme, rules))


def is_true(theme: Theme, rules: Rules) -> bool:
    """Whether keeping this rule gains points. `docs/strategy.md` has the measurements behind the limits."""
    busts_matter = 28 * rules.bust >= rules.seven
    match theme:
        case Theme.LEAST_LOSS:
            return busts_matter
        case Theme.USED_DISCARD:
            return busts_matter and 42 * rules.bust >= rules.quick_seven
        case Theme.LOWEST_HAND:
            return 4 * rules.bust <= rules.seven and prices_of(rules).dealt_bust <= STANDARD.seven
    return True


_TIMES_THE_ALLOWANCE = 3


def is_clear(appraisal: Appraisal) -> bool:
    """Whether some move is wrong, and every wrong move is a mistake, by far more than the coach could err."""
    wrong = [seat for seat in SEATS if not appraisal.is_as_good(seat)]
    least = _TIMES_THE_ALLOWANCE * appraisal.allowance
    return bool(wrong) and all(appraisal.gap(seat) and appraisal.cost(seat) >= least for seat in wrong)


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


_RULES_KNOWN = {1: 1, 2: 2, 3: len(RULES)}
"""How many rules of thumb are enough at each level."""
LEVELS = range(1, 6)
_ANSWERS_A_LEVEL = 3
# Under some points a level is rare. After each so many positions, a level one further off will do.
_POSITIONS_TRIED = 600


def difficulty(game: Game, appraisal: Appraisal) -> int:
    """1 if the first rule of thumb is sure to find a right move, 2 if two are, and 3 if all five are.

    Beyond that the rules go wrong: 4 if the first two still allow a right move, and 5 if they do not.
    """
    return _level(game, [seat for seat in SEATS if appraisal.is_as_good(seat)])


def level_after(answers: int) -> int:
    """The difficulty of a run's next position."""
    return min(LEVELS[0] + answers // _ANSWERS_A_LEVEL, LEVELS[-1])


def posing(level: int, rules: Rules, random_below: Callable[[int], int]) -> Work[Position]:
    """A fair position of this difficulty. Raises a `ValueError` unless the coach can advise."""
    if level not in LEVELS:
        raise ValueError(f"A difficulty is from {LEVELS[0]} to {LEVELS[-1]}, not {level!r}.")
    for met, (deal, game) in enumerate(random_positions(rules, random_below)):
        leeway = met // _POSITIONS_TRIED
        yield 0.0
        if not leeway and not _may_be(game, level):
            continue
        appraisal = Appraisal.of(game, (yield from portion(advising(game), 0.0, 0.0)))
        is_wanted = abs(difficulty(game, appraisal) - level) <= leeway
        if is_wanted and (yield from portion(judging_fair(game, appraisal), 0.0, 0.0)):
            return deal, game.moves
    raise AssertionError("There is always another deal.")


def judging_fair(game: Game, appraisal: Appraisal) -> Work[bool]:
    """Whether its answer is clear, and the coach can say why each wrong move is wrong."""
    if not is_clear(appraisal):
        return False
    for seat in SEATS:
        if not appraisal.is_as_good(seat):
            reason = yield from explaining(game, seat)
            if reason and reason.kind is Why.OTHER:
                return False
    return True


def _level(game: Game, right: Collection[Seat]) -> int:
    for level, known in _RULES_KNOWN.items():
        if all(seat in right for seat in choices(game, known)):
            return level
    return 4 if any(seat in right for seat in choices(game, 2)) else 5


def _may_be(game: Game, level: int) -> bool:
    """A quick look, without the coach. The rules go wrong mostly when few cards are left."""
    if level in _RULES_KNOWN:
        return _level(game, choices(game)) == level
    sound = choices(game, 2)
    is_open = len(sound) > 1 if level == 4 else len(sound) < len(SEATS)
    return is_open and game.cards_left <= 4 * EXACT_CARDS and len(choices(game, 1)) > 1
