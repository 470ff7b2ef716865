"""The best score that a deal allows to someone who knows the order of the deck.

Lines that have used as many cards and left the same three shapes have the same future, so only the
highest scoring of them is followed.
"""

from typing import NamedTuple

from game.coach.shapes import Shape, Shapes, ShapeTable, tabulating
from game.coach.slices import Work, finish, portion
from game.engine.cards import DECK_SIZE
from game.engine.game import SEATS, Game

_LINES_A_SLICE = 128

_Line = tuple[int, str, Shapes]
"""Its score, its moves, and the hands that it leaves from left to right."""
_Lines = dict[int, _Line]
"""The best line to each set of hands, by `_tally`."""


class BestLine(NamedTuple):
    """The highest final score, without the time bonus, and moves from here on that reach it."""

    score: int
    moves: str


def best_possible(game: Game) -> BestLine:
    """Exact, from any position and under any house rules."""
    return finish(searching(game))


def searching(game: Game) -> Work[BestLine]:
    """`best_possible`, in slices."""
    table = yield from portion(tabulating(game.rules), 0.0, 0.0)
    values = [card.value for card in game.deck]
    shapes = table.shapes(game.hands)
    by_played: dict[int, _Lines] = {played: {} for played in range(game.played, DECK_SIZE + 1)}
    by_played[game.played][sum(map(_tally, shapes))] = (game.score, "", shapes)
    for played in range(game.played, DECK_SIZE):
        turns = [_turn(table, shape, values, played) for shape in range(len(table.outcomes))]
        lines = list(by_played.pop(played).items())
        for start in range(0, len(lines), _LINES_A_SLICE):
            _extend(lines[start : start + _LINES_A_SLICE], turns, by_played)
            yield (played - game.played + start / len(lines)) / (DECK_SIZE - game.played)
    score, moves, _ = max(by_played[DECK_SIZE].values())
    return BestLine(score, moves)


class _Turn(NamedTuple):
    """All that follows from putting the hole card on one shape, the opening of a new hand included."""

    shape: Shape
    points: int
    played: int
    tally_change: int


def _turn(table: ShapeTable, shape: Shape, values: list[int], played: int) -> _Turn:
    after, total = shape, 0
    while True:
        after, points = table.outcomes[after][values[played]]
        total += points
        played += 1
        if after not in table.empty or played == DECK_SIZE:
            return _Turn(after, total, played, _tally(after) - _tally(shape))


def _tally(shape: Shape) -> int:
    """Two bits for each shape: summed over the hands, they count the shapes and forget the seats."""
    return 1 << 2 * shape


def _extend(lines: list[tuple[int, _Line]], turns: list[_Turn], by_played: dict[int, _Lines]) -> None:
    """Follow each line by each move, and keep those that are the best yet to where they lead."""
    for tally, (score, moves, shapes) in lines:
        for place, shape in enumerate(shapes):
            after, points, played, tally_change = turns[shape]
            rival = by_played[played].get(tally + tally_change)
            if rival is None or score + points > rival[0]:
                hands = (*shapes[:place], after, *shapes[place + 1 :])
                by_played[played][tally + tally_change] = (score + points, moves + SEATS[place], hands)
