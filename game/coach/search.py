"""The two exact searches: the last few cards in every order, and a whole deal in its true order."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.shapes import VALUES, Shape, Shapes, ShapeTable, tabulating
from game.coach.slices import Work, finish, portion
from game.engine.cards import DECK_SIZE
from game.engine.game import SEATS, Game

EXACT_CARDS = 6
"""The most unseen cards that are solved exactly. Each one more would take about three times as long."""

_Cards = tuple[int, ...]
Known = dict[tuple[Shapes, _Cards], float]


def solving(
    table: ShapeTable, tables: list[Shapes], unseen: Mapping[int, int], known: Known
) -> Work[list[float]]:
    """The points that each set of hands can expect, before the next card is turned. It adds to `known`."""
    endgame, values = _Endgame(table, known), list[float]()
    cards = tuple(value for value, count in unseen.items() for _ in range(count))
    for at, shapes in enumerate(tables):
        if (key := (tuple(sorted(shapes)), cards)) not in known:
            known[key] = yield from endgame.expecting(*key, at / len(tables))
        values.append(known[key])
    return values


class _Endgame:
    """As closures these would refer to themselves, and keep `known` alive until the collector ran."""

    def __init__(self, table: ShapeTable, known: Known) -> None:
        self._table = table
        self._known = known
        self._points_of = {value: [outcome[value].points for outcome in table.outcomes] for value in VALUES}

    def expecting(self, shapes: Shapes, cards: _Cards, progress: float) -> Work[float]:
        table, known = self._table, self._known
        takers, total = table.takers(shapes), 0.0
        for value in dict.fromkeys(cards):
            at = cards.index(value)
            rest = cards[:at] + cards[at + 1 :]
            options = []
            for place in takers:
                after, points = table.give(shapes, place, value)
                key = (tuple(sorted(after)), rest)
                if (later := known.get(key)) is None:
                    later = known[key] = (
                        self._last_two(*key)
                        if len(rest) == 2
                        else (yield from self.expecting(*key, progress))
                    )
                options.append(points + later)
            total += max(options) * cards.count(value) / len(cards)
        if len(cards) > 2:
            yield progress
        return total

    def _last_two(self, shapes: Shapes, cards: _Cards) -> float:
        """Most positions are these, so they skip the general search. Only the taker can be left empty."""
        outcomes, empty = self._table.outcomes, self._table.empty
        takers, total = self._table.takers(shapes), 0
        for first, second in (cards, cards[::-1]):
            last, options = self._points_of[second], []
            for place in takers:
                after, points = outcomes[shapes[place]][first]
                if after in empty:
                    options.append(points + last[after])
                else:
                    options.append(
                        points + max(last[after], last[shapes[place - 1]], last[shapes[place - 2]])
                    )
            total += max(options)
        return total / 2


_LINES_A_SLICE = 128

_Line = tuple[int, str, Shapes]
"""Its score, its moves, and the hands that it leaves from left to right."""
_Lines = dict[int, _Line]
"""The best line to each set of hands, by `census_of`."""


class BestLine(NamedTuple):
    """The highest final score, without the time bonus, and moves from here on that reach it."""

    score: int
    moves: str


def best_possible(game: Game) -> BestLine:
    """What someone who knew the deck's order could score, from any position and under any house rules."""
    return finish(searching(game))


def searching(game: Game) -> Work[BestLine]:
    """`best_possible`, in slices.

    Lines that have used as many cards and left the same three shapes have the same future, so only the
    highest scoring of them is followed.
    """
    table = yield from portion(tabulating(game.rules), 0.0, 0.0)
    values = [card.value for card in game.deck]
    shapes = table.shapes(game.hands)
    by_played: dict[int, _Lines] = {played: {} for played in range(game.played, DECK_SIZE + 1)}
    by_played[game.played][sum(map(census_of, shapes))] = (game.score, "", shapes)
    for played in range(game.played, DECK_SIZE):
        turns = [turn(table, values, shape, played) for shape in range(len(table.outcomes))]
        lines = list(by_played.pop(played).items())
        for start in range(0, len(lines), _LINES_A_SLICE):
            _extend(lines[start : start + _LINES_A_SLICE], turns, by_played)
            yield (played - game.played + start / len(lines)) / (DECK_SIZE - game.played)
    score, moves, _ = max(by_played[DECK_SIZE].values())
    return BestLine(score, moves)


class Turn(NamedTuple):
    """All that follows from putting the hole card on one shape, the opening of a new hand included."""

    shape: Shape
    points: int
    played: int
    census_change: int


def turn(table: ShapeTable, values: list[int], shape: Shape, played: int) -> Turn:
    after, total = shape, 0
    while True:
        after, points = table.outcomes[after][values[played]]
        total += points
        played += 1
        if after not in table.empty or played == DECK_SIZE:
            return Turn(after, total, played, census_of(after) - census_of(shape))


def census_of(shape: Shape) -> int:
    """Two bits for each shape: summed over the hands, they count the shapes and forget the seats."""
    return 1 << 2 * shape


def _extend(lines: list[tuple[int, _Line]], turns: list[Turn], by_played: dict[int, _Lines]) -> None:
    """Follow each line by each move, and keep those that are the best yet to where they lead."""
    for census, (score, moves, shapes) in lines:
        for place, shape in enumerate(shapes):
            after, points, played, census_change = turns[shape]
            rival = by_played[played].get(census + census_change)
            if rival is None or score + points > rival[0]:
                hands = (*shapes[:place], after, *shapes[place + 1 :])
                by_played[played][census + census_change] = (score + points, moves + SEATS[place], hands)
