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
    values: list[float] = []
    outcomes, empty = table.outcomes, table.empty
    points_of = {value: [outcome[value].points for outcome in outcomes] for value in VALUES}

    def last_two(shapes: Shapes, cards: _Cards) -> float:
        """Most positions are these, so they skip the general search. Only the taker can be left empty."""
        takers, total = table.takers(shapes), 0
        for first, second in (cards, cards[::-1]):
            last, options = points_of[second], []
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

    def expecting(shapes: Shapes, cards: _Cards) -> Work[float]:
        takers, total = table.takers(shapes), 0.0
        for value in dict.fromkeys(cards):
            at = cards.index(value)
            rest = cards[:at] + cards[at + 1 :]
            options = []
            for place in takers:
                after, points = table.give(shapes, place, value)
                key = (tuple(sorted(after)), rest)
                if (later := known.get(key)) is None:
                    later = known[key] = last_two(*key) if len(rest) == 2 else (yield from expecting(*key))
                options.append(points + later)
            total += max(options) * cards.count(value) / len(cards)
        if len(cards) > 2:
            yield len(values) / len(tables)
        return total

    cards = tuple(value for value, count in unseen.items() for _ in range(count))
    for shapes in tables:
        if (key := (tuple(sorted(shapes)), cards)) not in known:
            known[key] = yield from expecting(*key)
        values.append(known[key])
    return values
