"""How often each opponent finds a right move at each difficulty, and how long a position takes to find."""

from random import Random
from statistics import fmean
from time import process_time

from game.coach.advice import advise
from game.coach.appraisal import Appraisal
from game.coach.difficulty import LEVELS, difficulty, posing
from game.coach.opponents import OPPONENTS
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from game.engine.game import Game
from game.engine.rules import STANDARD


def report(positions: int, seed: int) -> None:
    random = Random(seed)
    for level in LEVELS:
        times, answers, exact = [], [], 0
        for _ in range(positions):
            start = process_time()
            deal, moves = finish(posing(level, STANDARD, random.randrange))
            times.append(1_000 * (process_time() - start))
            game = Game.deal(numbered_deck(deal)).line(moves)[-1]
            appraisal = Appraisal.of(game, advise(game))
            exact += difficulty(game, appraisal) == level
            answers.append([appraisal.is_as_good(finish(each.choosing(game))) for each in OPPONENTS])
        shares = list(map(fmean, zip(*answers, strict=True)))
        print(
            f"Level {level}: {fmean(shares):.0%} right ({', '.join(f'{share:.0%}' for share in shares)}); "
            f"{exact} of {positions} at that level; {fmean(times):.0f} ms each, at most {max(times):.0f}"
        )
