"""Small charts. Each carries all that it shows as text too, for screen readers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from game.text.figures import number
from game.web.kit.elements import el, svg

if TYPE_CHECKING:
    from game.web.browser.interfaces import Element


class Scale(NamedTuple):
    """Maps values from `low` to `high` onto percentages from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        span = self.high - self.low
        return self.start + (self.end - self.start) * ((value - self.low) / span if span else 0.5)


def figure(id_: str, title: str, *content: Element) -> Element:
    return el("figure", "chart", el("figcaption", "", title) if title else None, *content, id=id_)


def histogram(bars: Mapping[range, int], par: float | None, par_label: str, aloud: str) -> Element:
    spans = list(bars)
    x = Scale(spans[0].start, spans[-1].stop, 7, 93)
    y = Scale(0, max(bars.values()), 84, 16)
    marks = [_line("axis", 0, 84, 100, 84)]
    for span, games in bars.items():
        if games:
            marks.append(_bar("gain", x(span.start) + 0.4, x(span.stop) - x(span.start) - 0.8, 84, y(games)))
    edges = [span.start for span in spans] + [spans[-1].stop]
    marks += [_text("", x(edge), 98, number(edge)) for edge in edges[:: 1 + len(edges) // 4]]
    if par is not None:
        marks += [_line("mark", x(par), 13, x(par), 84), _text("figure", x(par), 10, par_label)]
    return _picture(aloud, marks)


def trend(values: Sequence[float], levels: Mapping[float, str], aloud: str) -> Element:
    """Each level's label stands over the left end of its line."""
    x, y = Scale(0, len(values) - 1, 12, 98), Scale(min(levels), max(levels), 94, 18)
    points = [(x(index), y(value)) for index, value in enumerate(values)]
    marks = []
    for level, label in levels.items():
        marks += [_line("axis", 0, y(level), 100, y(level)), _text("", 0, y(level) - 3, label, "start")]
    marks += [_line("curve", *start, *end) for start, end in pairwise(points)]
    marks += [svg("circle", "gain", cx=percent(across), cy=percent(down), r=2.5) for across, down in points]
    return _picture(aloud, marks)


def _picture(aloud: str, marks: Sequence[Element]) -> Element:
    return svg("svg", "", *marks, role="img", aria_label=aloud)


def _bar(style: str, left: float, width: float, start: float, end: float) -> Element:
    top, height = min(start, end), max(abs(end - start), 1)
    return svg(
        "rect",
        style,
        x=percent(left),
        y=percent(top),
        width=percent(width),
        height=percent(height),
        rx=1.5,
    )


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> Element:
    return svg("line", style, x1=percent(x1), y1=percent(y1), x2=percent(x2), y2=percent(y2))


def _text(style: str, x: float, y: float, text: str, anchor: str = "middle") -> Element:
    return svg("text", style, text, x=percent(x), y=percent(y), text_anchor=anchor)


def percent(value: float) -> str:
    return f"{value:.2f}%"


def figures(named: Iterable[tuple[str, str]]) -> list[Element]:
    """The tiles of a `dl`, each a figure over its name."""
    return [el("div", "", el("dt", "", name), el("dd", "", value)) for name, value in named]
