"""The day's three puzzles: the end of a deal with its cards face up, and the best score as the target.

They are found from the date alone, so what a date gives must never change: links and solved days rely on it.
"""

from collections.abc import Iterator
from datetime import date
from enum import Enum, auto
from itertools import islice, pairwise
from typing import NamedTuple

from game.coach.search import best_possible
from game.coach.slices import Work, finish
from game.coach.thumb import choices, glance
from game.engine.cards import DECK_SIZE
from game.engine.deals import PUZZLE_DECKS, puzzle_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Kind, Seat
from game.engine.rules import STANDARD, Rules


class Size(NamedTuple):
    cards: int
    """At most, with the hole card."""
    moves: range
    foresight: int
    """A player who looks this many moves ahead must miss it."""
    choosy_tries: int
    """How many deals are searched for the day's theme, before any good puzzle will do."""


SIZES = (Size(7, range(3, 6), 1, 40), Size(11, range(5, 8), 2, 24), Size(16, range(8, 11), 3, 8))
_MOST_TRIES = 200


class Trick(Enum):
    """What an answer turns on. A day's three puzzles each look for another."""

    BUST = auto()
    """A hand is bust on purpose, so that a 7 is dealt to it."""
    PATIENCE = auto()
    """A Seven is passed up, or a discard spent, so that a 7 is dealt later."""
    PLAIN_SEVENS = auto()
    """Something is given up for more Sevens, with no Quick Seven at all."""


class NoPuzzleError(ValueError):
    """The points leave nothing to find."""


def daily_puzzles(day: date, rules: Rules | None = None) -> tuple[Game, ...]:
    """The short, the medium and the long puzzle. Raises a ValueError if the points allow no good ones."""
    return tuple(finish(finding_puzzle(day, size, rules or STANDARD)) for size in range(len(SIZES)))


def finding_puzzle(day: date, number: int, rules: Rules) -> Work[Game]:
    """The puzzle of this place in `SIZES`."""
    size, wanted = SIZES[number], list(Trick)[(day.toordinal() + number) % len(Trick)]
    reserve: list[list[Game]] = []
    for tries, game in enumerate(islice(_endings(day, number, rules), _MOST_TRIES)):
        answer = game.line(best_possible(game).moves)
        if len(answer) - 1 in size.moves and _is_worth_finding(answer):
            if _trick(answer) is not wanted:
                reserve.append(answer)
            elif _is_puzzling(answer, size):
                return game
        while tries >= size.choosy_tries and reserve:
            if _is_puzzling(answer := reserve.pop(0), size):
                return answer[0]
        yield tries / _MOST_TRIES
    raise NoPuzzleError(f"These points allow no good puzzle: {rules}.")


def _endings(day: date, number: int, rules: Rules) -> Iterator[Game]:
    """Deals that the five rules have played until few enough cards are left."""
    for deck in range(number, PUZZLE_DECKS, len(SIZES)):
        game = Game.deal(puzzle_deck(day, deck), rules)
        while DECK_SIZE - game.played > SIZES[number].cards:
            game = game.place(choices(game)[0])
        yield game


def _is_worth_finding(answer: list[Game]) -> bool:
    start, target = answer[0], answer[-1].score
    return target > start.score and target - _looking_ahead(start, 0) >= max(start.rules.seven, 1)


def _is_puzzling(answer: list[Game], size: Size) -> bool:
    """Whether it needs a move that looks wrong, which no short look ahead would find."""
    start, target = answer[0], answer[-1].score
    return any(
        all(best_possible(game.place(seat)).score < target for seat in _natural_moves(game))
        for game, _ in _sacrifices(answer)
    ) and all(_looking_ahead(start, moves) < target for moves in range(1, size.foresight + 1))


def _trick(answer: list[Game]) -> Trick:
    if all(event.kind is not Kind.QUICK_SEVEN for game in answer[1:] for event in game.events):
        return Trick.PLAIN_SEVENS
    return Trick.BUST if any(glance(*move).busts for move in _sacrifices(answer)) else Trick.PATIENCE


def _sacrifices(answer: list[Game]) -> list[tuple[Game, Seat]]:
    moves = ((game, Seat(after.moves[-1])) for game, after in pairwise(answer))
    return [(game, seat) for game, seat in moves if seat not in _natural_moves(game)]


def _natural_moves(game: Game) -> list[Seat]:
    """What anyone would do: take a Seven, or else avoid a bust, and then spare a discard."""
    moves = {seat: glance(game, seat) for seat in SEATS}
    looks = {
        seat: (move.makes_seven, not move.busts, not move.spends_discard) for seat, move in moves.items()
    }
    return [seat for seat in SEATS if looks[seat] == max(looks.values())]


def _looking_ahead(game: Game, moves: int) -> int:
    """The final score of a player who takes the most points within so many moves, keeps the five rules
    among equals, and is lucky wherever those leave a choice."""
    if game.is_over:
        return game.score
    most = {seat: _most_within(game.place(seat), moves - 1) if moves else 0 for seat in SEATS}
    equals = [seat for seat in SEATS if most[seat] == max(most.values())]
    return max(_looking_ahead(game.place(seat), moves) for seat in choices(game, among=equals))


def _most_within(game: Game, moves: int) -> int:
    if game.is_over or not moves:
        return game.score
    return max(_most_within(game.place(seat), moves - 1) for seat in SEATS)
