"""The last few cards, solved exactly by trying every order that they could come in."""

from collections.abc import Mapping

from game.coach.shapes import Shapes, ShapeTable
from game.coach.slices import Work

EXACT_CARDS = 6
"""The most unseen cards that are solved exactly. Each one more would take about three times as long."""

_Cards = tuple[int, ...]


def solving(table: ShapeTable, tables: list[Shapes], unseen: Mapping[int, int]) -> Work[list[float]]:
    """The points that each set of hands can expect, before the next card is turned."""
    known: dict[tuple[Shapes, _Cards], float] = {}
    values: list[float] = []

    def expecting(shapes: Shapes, cards: _Cards) -> Work[float]:
        takers = table.takers(shapes)
        if len(cards) == 1:
            return max([table.outcomes[shapes[place]][cards[0]].points for place in takers])
        total = 0.0
        for value in dict.fromkeys(cards):
            at = cards.index(value)
            rest = cards[:at] + cards[at + 1 :]
            options = []
            for place in takers:
                after, points = table.give(shapes, place, value)
                key = (tuple(sorted(after)), rest)
                if key not in known:
                    known[key] = yield from expecting(*key)
                options.append(points + known[key])
            total += max(options) * cards.count(value) / len(cards)
        if len(cards) > 2:
            yield len(values) / len(tables)
        return total

    cards = tuple(value for value, count in unseen.items() for _ in range(count))
    for shapes in tables:
        values.append((yield from expecting(tuple(sorted(shapes)), cards)))
    return values
