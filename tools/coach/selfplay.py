"""Many games played at once by simple players: positions to learn from, and scores to compare."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.coach.network import FULL_COUNTS
from game.coach.prices import STANDARD_PRICES, Prices
from game.coach.reasons import CARD_OF
from game.coach.shapes import VALUES
from game.coach.thumb import Glance, Theme, rating
from game.engine.cards import DECK_SIZE
from game.engine.hands import Hand, Seat, step
from game.engine.rules import Rules
from tools.coach.model import (
    FULL_DECK,
    HAS_CHOICE,
    KINDS,
    LAYOUTS,
    REWARDS,
    START,
    STRIDES,
    SUCCESSORS,
    TABLE,
    Floats,
    Layouts,
    Positions,
    joined,
    rewards_under,
)

Indices = NDArray[np.intp]
Player = Callable[[Indices, Layouts], Indices]
"""From each game's card and layout, its move."""

CARDS = np.repeat(np.arange(len(VALUES), dtype=np.uint8), [FULL_COUNTS[value] for value in VALUES])


def sample_positions(games: int, prices: Prices, random: np.random.Generator) -> Positions:
    """Every choice met by players of all strengths, from random to good at these prices."""
    shuffles = _shuffles(games, random)
    carelessness = random.random(games) ** 3
    merits = merits_without_counting(prices)

    def player(cards: Indices, layouts: Layouts) -> Indices:
        good = (merits[cards, layouts] + random.normal(0, 0.3, (games, 3))).argmax(axis=1)
        return np.where(random.random(games) < carelessness, random.integers(3, size=games), good)

    decks = np.full(games, FULL_DECK, np.int32)
    met = []
    for cards, layouts, _ in _turns(shuffles, player):
        decks = decks - STRIDES[KINDS[cards]]
        offered = Positions(decks, SUCCESSORS[cards, layouts], REWARDS[cards, layouts])
        met.append(offered.rows(np.flatnonzero(HAS_CHOICE[layouts])))
    return joined(met)


def scores(merits: Floats, games: int, random: np.random.Generator, rewards: Floats = REWARDS) -> Floats:
    """The final scores of a player who makes the move of most merit, and breaks ties at random."""

    def player(cards: Indices, layouts: Layouts) -> Indices:
        moves: Indices = (merits[cards, layouts] + 1e-6 * random.random((games, 3))).argmax(axis=1)
        return moves

    totals = np.zeros(games, np.float32)
    for cards, layouts, moves in _turns(_shuffles(games, random), player):
        totals += rewards[cards, layouts, moves]
    return totals


def merits_without_counting(prices: Prices = STANDARD_PRICES) -> Floats:
    """By card, layout and move: its value if every card came from a fresh deck."""
    chances = (np.bincount(CARDS) / DECK_SIZE).astype(np.float32)
    merits = rewards = rewards_under(prices)
    for _ in range(DECK_SIZE):
        merits = rewards + (chances @ merits.max(axis=2))[SUCCESSORS]
    return merits


def _shuffles(games: int, random: np.random.Generator) -> Indices:
    return random.permuted(np.tile(CARDS, (games, 1)), axis=1).astype(np.intp)


def _turns(shuffles: Indices, player: Player) -> Iterator[tuple[Indices, Layouts, Indices]]:
    """Card by card: every game's card, its layout and its move."""
    layouts = np.full(len(shuffles), START, np.uint16)
    for cards in shuffles.T:
        moves = player(cards, layouts)
        yield cards, layouts, moves
        layouts = SUCCESSORS[cards, layouts, moves]


def keeping(themes: list[Theme], rules: Rules, games: int, seed: int) -> Floats:
    """The scores of a player who keeps these rules of thumb."""
    return scores(_merits(themes, rules), games, np.random.default_rng(seed), _rewards(rules))


def _hands() -> list[Hand]:
    """A hand of each shape, in the shapes' order. A used discard is a 9, the mean of those that are dealt."""
    holdings = {shape: holding for holding, shape in TABLE.by_holding.items()}
    return [
        Hand(Seat.LEFT, tuple(CARD_OF[value] for value in values), CARD_OF[9] if discard else None)
        for _, (values, discard) in sorted(holdings.items())
    ]


@cache
def _rewards(rules: Rules) -> Floats:
    """By card, layout and move: what it scores."""
    points = [[step(hand, CARD_OF[value], rules)[1][-1].points for hand in _hands()] for value in VALUES]
    takers = [[shapes[place] for place in TABLE.takers(shapes)] for shapes in LAYOUTS]
    return np.array(points, np.float32)[:, [(row * 3)[:3] for row in takers]]


def _merits(themes: list[Theme], rules: Rules) -> Floats:
    """By card, layout and move: its rank under these rules, taken in order."""
    glances = [[Glance.of(hand, CARD_OF[value], rules) for hand in _hands()] for value in VALUES]
    ratings = [[rating(glance, rules, themes) for glance in row] for row in glances]
    order = sorted({rated for row in ratings for rated in row})
    ranks = np.array([[order.index(rated) for rated in row] for row in ratings], np.float32)
    return ranks[:, np.array(LAYOUTS)]
