"""How hard a position is, and fair positions of each difficulty, for a run that starts easy."""

from collections.abc import Callable, Collection

from game.coach.advice import advising
from game.coach.appraisal import Appraisal
from game.coach.drills import Found, is_clear, random_positions
from game.coach.reasons import Why, explaining
from game.coach.search import EXACT_CARDS
from game.coach.slices import Work, portion
from game.coach.thumb import RULES, choices
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import Rules

_RULES_KNOWN = {1: 1, 2: 2, 3: len(RULES)}
"""How many rules of thumb are enough at each level."""
LEVELS = range(1, 6)
_ANSWERS_A_LEVEL = 3
# Under some points a level is rare. After each so many positions, a level one further off will do.
_POSITIONS = 600


def difficulty(game: Game, appraisal: Appraisal) -> int:
    """1 if the first rule of thumb is sure to find a right move, 2 if two are, and 3 if all five are.

    Beyond that the rules go wrong: 4 if the first two still allow a right move, and 5 if they do not.
    """
    return _level(game, [seat for seat in SEATS if appraisal.is_as_good(seat)])


def level_after(answers: int) -> int:
    """The difficulty of a run's next position."""
    return min(LEVELS[0] + answers // _ANSWERS_A_LEVEL, LEVELS[-1])


def posing(level: int, rules: Rules, random_below: Callable[[int], int]) -> Work[Found]:
    """A fair position of this difficulty. Raises a `ValueError` unless the coach can advise."""
    if level not in LEVELS:
        raise ValueError(f"A difficulty is from {LEVELS[0]} to {LEVELS[-1]}, not {level!r}.")
    for met, (deal, game) in enumerate(random_positions(rules, random_below)):
        leeway = met // _POSITIONS
        yield 0.0
        if not leeway and not _may_be(game, level):
            continue
        appraisal = Appraisal.of(game, (yield from portion(advising(game), 0.0, 0.0)))
        is_wanted = abs(difficulty(game, appraisal) - level) <= leeway
        if is_wanted and (yield from portion(judging_fair(game, appraisal), 0.0, 0.0)):
            return Found(deal, game.moves)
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
