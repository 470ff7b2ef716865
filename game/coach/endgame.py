"""The last few cards, solved exactly by trying every order that they could come in."""

from collections.abc import Mapping

from game.coach.shapes import VALUES, Shapes, ShapeTable
from game.coach.slices import Work

EXACT_CARDS = 6
"""The most unseen cards that are solved exactly. Each one more would take about three times as long."""

_Cards = tuple[int, ...]
Known = dict[tuple[Shapes, _Cards], float]


def solving(
    table: ShapeTable, tables: list[Shapes], unseen: Mapping[int, int], known: Known
) -> Work[list[float]]:
    """The points that each set of hands can expect, before the next card is turned. It adds to `known`."""
    search, values = _Search(table, known), list[float]()
    cards = tuple(value for value, count in unseen.items() for _ in range(count))
    for at, shapes in enumerate(tables):
        if (key := (tuple(sorted(shapes)), cards)) not in known:
            known[key] = yield from search.expecting(*key, at / len(tables))
        values.append(known[key])
    return values


class _Search:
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
