"""Numbered and daily deals. What a number or a date deals must never change: links and records rely on it."""

from collections.abc import Iterator
from datetime import date

from game.engine.cards import FACTORY_ORDER, Deck
from game.engine.errors import DealError, quoted

DEAL_NUMBERS = range(1, 1_000_000_000)

_WORD = 1 << 64
# Days take seeds above every deal number, so that no number deals tomorrow's cards.
_FIRST_DAILY_SEED = 1 << 32
# Puzzles take seeds above every day's, so that none shows a daily deal's cards.
_FIRST_PUZZLE_SEED = 1 << 33
PUZZLE_DECKS = 1 << 12
"""How many decks each day has, among which to look for its puzzles."""


def numbered_deck(number: int) -> Deck:
    """The deck of a numbered deal, top card first."""
    return _shuffled(checked_number(number))


def daily_deck(day: date) -> Deck:
    """The deck of a calendar date, the same in every time zone."""
    return _shuffled(_FIRST_DAILY_SEED + day.toordinal())


def puzzle_deck(day: date, number: int) -> Deck:
    return _shuffled(_FIRST_PUZZLE_SEED + day.toordinal() * PUZZLE_DECKS + number)


def checked_number(number: int) -> int:
    if type(number) is not int or number not in DEAL_NUMBERS:
        raise DealError(f"A deal number is from 1 to {DEAL_NUMBERS[-1]:,}, not {quoted(number)}.")
    return number


def _shuffled(seed: int) -> Deck:
    """Fisher–Yates. Taking a 64-bit word modulo 52 or less is biased by under 1 part in 10^17."""
    cards = list(FACTORY_ORDER)
    for last, word in zip(range(len(cards) - 1, 0, -1), splitmix64(seed), strict=False):
        other = word % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def splitmix64(seed: int) -> Iterator[int]:
    """The SplitMix64 generator. `random` would not do: it may shuffle differently in another Python."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % _WORD
        word = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
        yield word ^ word >> 31
