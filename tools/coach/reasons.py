"""How many mistakes and hints get a particular reason, and how long a hint takes."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from game.coach.advice import advise
from game.coach.appraisal import Appraisal
from game.coach.opponents import OPPONENTS
from game.coach.prices import scale_of
from game.coach.reasons import Reason, Why, explain, most_tempting
from game.coach.slices import finish
from game.coach.thumb import RULES, follow
from game.engine.deals import numbered_deck
from game.engine.game import Game
from game.engine.rules import Rules
from game.text.reasons import sentence

FIRST_DEAL = 80_001
"""The reasons were designed on lower deals."""
BY_THE_BOOK = OPPONENTS[5]._replace(rules_known=len(RULES))
KEPT, BROKEN, HINTS = "Mistakes by all five rules", "Mistakes by fewer rules", "Hints"
LEAST_SHARE = 0.98
COSTLY = 2
"""Every move that costs so many standard points must have a reason."""


class Blamed(NamedTuple):
    game: Game
    reason: Reason
    sort: str
    cost: float
    seconds: float


def report(games: int, rules: Rules, examples: int, seed: int) -> bool:
    """Whether enough have one. A keeper of all five rules plays every deal; others share a third of them."""
    random, deals = Random(seed), range(FIRST_DEAL, FIRST_DEAL + games)
    players = [(deal, len(RULES)) for deal in deals] + [(deal, deal % len(RULES)) for deal in deals[::3]]
    moves = [move for deal, known in players for move in blamed(deal, rules, known, random)]
    is_enough = True
    for sort in (KEPT, BROKEN, HINTS):
        sample = [move for move in moves if move.sort == sort]
        costly = [move.reason.kind for move in sample if move.cost >= COSTLY * scale_of(rules)]
        kinds = Counter(move.reason.kind for move in sample)
        is_enough &= kinds[Why.OTHER] <= (1 - LEAST_SHARE) * len(sample) and Why.OTHER not in costly
        print(
            f"{sort}: {kinds[Why.OTHER]} of {len(sample):,} have no particular reason, "
            f"and {costly.count(Why.OTHER)} of the {len(costly):,} that cost {COSTLY} or more"
        )
        print("  " + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
        for game, reason, _, cost, _ in random.sample(sample, min(examples, len(sample))):
            print(f"  {game} {list(game.unseen.values())} {reason.played} −{cost}: {sentence(reason)}")
    words = [len(sentence(move.reason).split()) for move in moves]
    print(f"Words in a reason: mean {fmean(words):.1f}, most {max(words)}")
    times = [1_000 * move.seconds for move in moves if move.sort == HINTS]
    print(
        f"Milliseconds for a hint: median {median(times):.1f}, mean {fmean(times):.1f}, most {max(times):.0f}"
    )
    return is_enough


def blamed(deal: int, rules: Rules, rules_known: int, random: Random) -> Iterator[Blamed]:
    """The moves not graded best in one player's game, and the hints of one who knows all five rules."""
    game, knows_all = Game.deal(numbered_deck(deal), rules), rules_known == len(RULES)
    while not game.is_over:
        seat = finish(BY_THE_BOOK.choosing(game)) if knows_all else follow(game, rules_known, random)
        appraisal = Appraisal.of(game, advise(game))
        asked = {KEPT: seat, HINTS: most_tempting(game, appraisal)} if knows_all else {BROKEN: seat}
        for sort, move in asked.items():
            start = process_time()
            if move and not appraisal.is_as_good(move) and (reason := explain(game, move)):
                yield Blamed(game, reason, sort, appraisal.cost(move), process_time() - start)
        game = game.place(seat)
