"""The same table with other cards to come, which shows what a move's worth depends on."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.engine.cards import DECK_SIZE, FACTORY_ORDER
from game.engine.game import Game

Counts = Mapping[int, int]
"""How many cards there are of each value."""

CARD_OF = {card.value: card for card in FACTORY_ORDER}
_WHOLE_DECK = {value: sum(card.value == value for card in FACTORY_ORDER) for value in sorted(CARD_OF)}
HALF_DECK = {value: count // 2 for value, count in _WHOLE_DECK.items()}
"""The middle of a game in which every count is ordinary."""


def count_of(values: Collection[int], counts: Counts) -> int:
    return sum(counts[value] for value in values)


def ordinary(values: Collection[int], cards: int) -> float:
    """How many of these values so many cards hold on average."""
    return cards * count_of(values, _WHOLE_DECK) / DECK_SIZE


def supposing(game: Game, counts: Counts) -> Game:
    """This table and hole card over other cards. It is for valuing, and its deck is not a real one."""
    to_come = tuple(CARD_OF[value] for value, count in counts.items() for _ in range(count))
    played = DECK_SIZE - 1 - len(to_come)
    return replace(game, deck=(*FACTORY_ORDER[:played], game.deck[game.played], *to_come), played=played)
