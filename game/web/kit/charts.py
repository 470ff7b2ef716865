"""Small charts. Each carries all that it shows as text too, for screen readers."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.web.browser.interfaces import Element
from game.web.kit.elements import el, svg


class Scale(NamedTuple):
    """Maps values from `low` to `high` onto percentages from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        span = self.high - self.low
        return self.start + (self.end - self.start) * ((value - self.low) / span if span else 0.5)


def trend(id_: str, title: str, aloud: str, values: Sequence[float], levels: Mapping[float, str]) -> Element:
    """Each level's label stands over the left end of its line."""
    x, y = Scale(0, len(values) - 1, 12, 98), Scale(min(levels), max(levels), 94, 18)
    points = [(x(index), y(value)) for index, value in enumerate(values)]
    marks = []
    for level, label in levels.items():
        marks += [_line("axis", 0, y(level), 100, y(level)), svg("text", "", label, y=percent(y(level) - 3))]
    marks += [_line("curve", *start, *end) for start, end in pairwise(points)]
    marks += [svg("circle", "gain", cx=percent(across), cy=percent(down), r=2.5) for across, down in points]
    picture = svg("svg", "", *marks, role="img", aria_label=aloud)
    return el("figure", "chart", el("figcaption", "", title), picture, id=id_)


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> Element:
    return svg("line", style, x1=percent(x1), y1=percent(y1), x2=percent(x2), y2=percent(y2))


def percent(value: float) -> str:
    return f"{value:.2f}%"


def figures(named: Iterable[tuple[str, str]]) -> list[Element]:
    """The tiles of a `dl`, each a figure over its name."""
    return [el("div", "", el("dt", "", name), _unbroken(value)) for name, value in named]


def _unbroken(value: str) -> Element:
    """The stylesheet shrinks it until its longest word fits."""
    figure = el("dd", "", value)
    figure.style.setProperty("--letters", str(max(map(len, value.split(" ")))))
    return figure
