"""Small charts. Each carries all that it shows as text too, for screen readers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from game.web import words
from game.web.widgets import el, svg

if TYPE_CHECKING:
    from game.web.interfaces import Element
    from game.web.widgets import Child


class Scale(NamedTuple):
    """Maps values from `low` to `high` onto percentages from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        span = self.high - self.low
        return self.start + (self.end - self.start) * ((value - self.low) / span if span else 0.5)


class Term(NamedTuple):
    name: str
    value: float
    text: str


def waterfall(id_: str, terms: Sequence[Term], total: Term) -> Element:
    """A sum as steps: each term starts where the last ended, and the total stands beside them."""
    levels = [0.0, *accumulate(term.value for term in terms)]
    y = Scale(min(levels), max(levels), 62, 2)
    width = 100 / (len(terms) + 1)
    spans = [*pairwise(levels), (0.0, total.value)]
    marks = []
    for column, (term, (start, end)) in enumerate(zip([*terms, total], spans, strict=True)):
        style = "plain" if column in (0, len(terms)) else "gain" if term.value >= 0 else "loss"
        left = column * width
        marks += [
            _bar(style, left + width * 0.2, width * 0.6, y(start), y(end)),
            _text("figure", left + width / 2, 80, term.text),
            _text("", left + width / 2, 96, term.name),
        ]
        if term is not total:
            marks.append(_line("axis", left + width * 0.8, y(end), left + width * 1.2, y(end)))
    said = ", ".join(f"{term.name} {term.text}" for term in terms)
    return _figure(id_, "", f"{said}. {total.name} {total.text}.", marks)


def moves_chart(lucks: Sequence[float], costs: Sequence[float], *extra: Child) -> tuple[Element, Element]:
    """Luck up or down, and each cost hanging below. Also returns the mark for the move in view."""
    reach = max(8.0, *map(abs, lucks), *costs)
    y = Scale(-reach, reach, 100, 0)
    width = 100 / (len(lucks) + 1)
    here = _bar("here", 0, width, 0, 100)
    marks = [here, _line("axis", 0, 50, 100, 50)]
    for move, (luck, cost) in enumerate(zip(lucks, costs, strict=True)):
        marks.append(_bar("luck", (move + 0.15) * width, width * 0.7, 50, y(luck)))
        if cost:
            marks += [
                _bar("loss", (move + 0.38) * width, width * 0.24, 50, y(-cost)),
                svg("circle", "loss", cx=_percent((move + 0.5) * width), cy=_percent(y(-cost)), r=3.5),
            ]
    said = " ".join(
        f"Move {move}: luck {words.signed(luck, 1)}{f', cost {cost:.1f}' if cost else ''}."
        for move, (luck, cost) in enumerate(zip(lucks, costs, strict=True), 1)
    )
    return _figure("move-chart", "By move: luck (bars) and mistakes (pins)", said, marks, *extra), here


def histogram(id_: str, title: str, bars: Mapping[range, int], par: float | None) -> Element:
    spans = list(bars)
    x = Scale(spans[0].start, spans[-1].stop, 4, 96)
    y = Scale(0, max(bars.values()), 84, 26)
    marks = [_line("axis", 0, 84, 100, 84)]
    for span, games in bars.items():
        if games:
            left, right = x(span.start), x(span.stop)
            marks += [
                _bar("gain", left + 0.4, right - left - 0.8, 84, y(games)),
                _text("", (left + right) / 2, y(games) - 3, _short(games)),
            ]
    edges = [span.start for span in spans] + [spans[-1].stop]
    marks += [_text("", x(edge), 98, words.number(edge)) for edge in edges[:: 1 + len(edges) // 9]]
    said = [
        f"{span.start} to {span[-1]}: {words.count(games, 'game')}." for span, games in bars.items() if games
    ]
    if par is not None:
        marks += [_line("mark", x(par), 12, x(par), 84), _text("figure", x(par), 9, f"Par {par:.0f}")]
        said.append(f"Par is {par}.")
    return _figure(id_, title, " ".join(said), marks)


def trend(id_: str, title: str, values: Sequence[float], decimals: int = 0) -> Element:
    low, high = min(values), max(values)
    x, y = Scale(0, len(values) - 1, 13, 98), Scale(low, high, 88, 10)
    points = [(x(index), y(value)) for index, value in enumerate(values)]
    marks = []
    for level in {low, high}:
        marks += [
            _line("axis", 11, y(level), 100, y(level)),
            _text("", 5, y(level) + 3, words.number(level, decimals)),
        ]
    marks += [_line("curve", *start, *end) for start, end in pairwise(points)]
    marks += [svg("circle", "gain", cx=_percent(across), cy=_percent(down), r=2.5) for across, down in points]
    said = ", ".join(words.number(value, decimals) for value in values)
    return _figure(id_, title, f"Oldest first: {said}.", marks)


def _figure(id_: str, title: str, said: str, marks: Sequence[Element], *extra: Child) -> Element:
    caption = el("figcaption", "", title) if title else None
    return el("figure", "chart", caption, svg("svg", "", *marks, role="img", aria_label=said), *extra, id=id_)


def _bar(style: str, left: float, width: float, start: float, end: float) -> Element:
    top, height = min(start, end), max(abs(end - start), 1)
    return svg(
        "rect",
        style,
        x=_percent(left),
        y=_percent(top),
        width=_percent(width),
        height=_percent(height),
        rx=1.5,
    )


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> Element:
    return svg("line", style, x1=_percent(x1), y1=_percent(y1), x2=_percent(x2), y2=_percent(y2))


def _text(style: str, x: float, y: float, text: str) -> Element:
    return svg("text", style, text, x=_percent(x), y=_percent(y), text_anchor="middle")


def _percent(value: float) -> str:
    return f"{value:.2f}%"


def _short(games: int) -> str:
    return str(games) if games < 1_000 else f"{games / 1_000:.1f}k"
