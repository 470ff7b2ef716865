"""What Records says of the counted games: a few figures, and what mistakes cost."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToRun
from game.coach.advice import can_advise
from game.player.games import stats
from game.player.games.grading import RECENT_GAMES, costliest_habit
from game.player.games.record import Record
from game.text import lessons
from game.text.catalogue import _, labels, listed, ngettext
from game.text.figures import duration, number, percentage

_FEWEST_TO_COMPARE = 5
# In standard errors. Chance alone would seldom give a player a gain as large.
_CLEAR_GAIN = 2.5


class Figure(NamedTuple):
    name: str
    value: str


class Chart(NamedTuple):
    title: str
    aloud: str
    points: list[float]
    levels: dict[float, str]
    """The values that have a line across the chart, and their labels."""


class Skill(NamedTuple):
    text: str
    has_improved: bool
    chart: Chart | None
    habit: Button | None


def headline_figures(counted: Sequence[Record]) -> tuple[Figure, ...]:
    if not counted:
        return ()
    figures = stats.figures(counted)
    return (
        Figure(_("Games"), number(figures.games)),
        Figure(_("Best"), number(figures.best)),
        Figure(_("Average"), number(figures.mean)),
    )


def pace(counted: Sequence[Record]) -> str:
    if not counted:
        return ""
    figures = stats.figures(counted)
    return labels(
        _("Fastest: {time}", time=duration(figures.fastest)),
        _("With bonus: {share}", share=percentage(figures.bonus_share)),
    )


def skill(counted: Sequence[Record]) -> Skill | None:
    """Of games under the same rules, oldest first. None until the coach has judged one."""
    lost = [record.given_away / 100 for record in counted if record.given_away is not None]
    if not (lost and can_advise(counted[-1].rules)):
        return None
    improved = _improvement(lost)
    lately = _(
        "Lately your mistakes cost {points} points a game.", points=number(_mean(lost[-RECENT_GAMES:]), 1)
    )
    return Skill(improved or lately, bool(improved), _chart(lost) if len(lost) > 1 else None, _habit(counted))


def _improvement(lost: Sequence[float]) -> str:
    """It sets the latest games against as many of the earliest."""
    games = min(len(lost) // 2, RECENT_GAMES)
    if games < _FEWEST_TO_COMPARE:
        return ""
    before, now = lost[:games], lost[-games:]
    error = sqrt((_variance(before) + _variance(now)) / games)
    if _mean(before) - _mean(now) < max(_CLEAR_GAIN * error, 1):
        return ""
    return ngettext(
        "You have improved! Mistakes once cost you {before} points a game, and only {now} in your last game.",
        "You have improved! Mistakes once cost you {before} points a game, and only {now} in your last "
        "{count} games.",
        games,
        before=number(_mean(before), 1),
        now=number(_mean(now), 1),
    )


def _chart(lost: Sequence[float]) -> Chart:
    """Luck has no part in these. Each point is the mean of the latest games at that time."""
    totals = [0, *accumulate(lost)]
    spans = ((max(0, end - RECENT_GAMES), end) for end in range(1, len(totals)))
    points = stats.trend([(totals[end] - totals[start]) / (end - start) for start, end in spans])
    levels = {level: number(level) for level in (0, max(*points, 1))}
    return Chart(_("Points lost to mistakes. Lower is better."), listed(map(number, points)), points, levels)


def _habit(counted: Sequence[Record]) -> Button | None:
    habit = costliest_habit(counted)
    if habit is None:
        return None
    cost = _("Your biggest loss: {points} points a game", points=number(habit.cost, 1))
    detail = labels(lessons.lesson_title(habit.theme), cost)
    return Button("drill-habit", _("Start a run"), Open(ToRun()), detail=detail)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _variance(sample: Sequence[float]) -> float:
    mean = _mean(sample)
    return sum((value - mean) ** 2 for value in sample) / (len(sample) - 1)
