"""How grades and verdicts fall for players of known strength: the evidence for their thresholds."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from random import Random

import numpy as np

from game.coach.appraisal import Cards, Grade, Play
from game.coach.review import Review, reviewing
from game.coach.slices import finish
from game.coach.thumb import follow
from game.engine.deals import numbered_deck
from game.engine.game import Game

RULES_KNOWN = (5, 3, 2, 1)


def report(games: int, seed: int) -> None:
    random = Random(seed)
    for known in RULES_KNOWN:
        reviews = [_review(number, known, random) for number in range(1, games + 1)]
        print(
            f"The first {known} of the rules of thumb, {games:,} games\n"
            f"  given away: {_quartiles([review.given_away for review in reviews])}\n"
            f"  luck: {_quartiles([review.luck for review in reviews])}\n"
            f"  moves: {_shares(Grade, (move.grade for review in reviews for move in review.moves))}\n"
            f"  play: {_shares(Play, (review.verdict.play for review in reviews))}\n"
            f"  cards: {_shares(Cards, (review.verdict.cards for review in reviews))}"
        )


def _review(number: int, known: int, random: Random) -> Review:
    game = opening = Game.deal(numbered_deck(number))
    while not game.is_over:
        game = game.place(follow(game, known, random))
    return finish(reviewing(opening, game.moves))


def _quartiles(points: list[float]) -> str:
    quartiles = ", ".join(f"{quartile:.1f}" for quartile in np.quantile(points, (0.25, 0.5, 0.75)))
    return f"mean {np.mean(points):.1f}, deviation {np.std(points):.1f}, quartiles {quartiles}"


def _shares(words: type[StrEnum], said: Iterable[StrEnum]) -> str:
    counts = Counter(said)
    return ", ".join(f"{word} {counts[word] / counts.total():.0%}" for word in words)
