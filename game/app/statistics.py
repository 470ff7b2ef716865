"""The figures and charts of the counted games, as Records shows them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.app.skill import ranks_over_time
from game.coach.advice import can_advise, par_of
from game.coach.rank import Rank
from game.engine.rules import Rules
from game.player.games import stats
from game.player.games.record import Record
from game.text import learn
from game.text import records as words
from game.text.catalogue import listed, sentences
from game.text.figures import duration, number, percentage

# The histogram always spans this far on either side of par, so that a few games do not fill it.
_AROUND_PAR = 30


class Figure(NamedTuple):
    name: str
    value: str


class Histogram(NamedTuple):
    title: str
    aloud: str
    bars: dict[range, int]
    par: float | None
    par_label: str


class Trend(NamedTuple):
    id: str
    title: str
    aloud: str
    points: list[float]
    levels: dict[float, str]
    """The values that have a line across the chart, and their labels."""


class Charts(NamedTuple):
    histogram: Histogram
    trends: tuple[Trend, ...]


def headline_figures(counted: Sequence[Record], streak: int) -> tuple[Figure, ...]:
    if not counted:
        return ()
    games, best, mean, fastest, bonus_share, _ = stats.figures(counted)
    return (
        Figure(words.GAMES(), number(games)),
        Figure(words.BEST(), number(best)),
        Figure(words.MEAN(), number(mean)),
        Figure(words.FASTEST(), duration(fastest)),
        Figure(words.WITH_BONUS(), percentage(bonus_share)),
        Figure(words.STREAK(), number(streak)),
    )


def charts(counted: Sequence[Record], rules: Rules) -> Charts | None:
    if not counted:
        return None
    scores = stats.figures(counted).scores
    trends = [_scores(scores)] if len(scores) > 1 else []
    if can_advise(rules) and len(ranks := ranks_over_time(counted, rules)) > 1:
        trends.insert(0, _ranks(ranks))
    return Charts(_histogram(scores, rules), tuple(trends))


def _histogram(scores: Sequence[int], rules: Rules) -> Histogram:
    par = round(par_of(rules) + rules.time_bonus) if can_advise(rules) else None
    bars = stats.histogram(scores, () if par is None else (par - _AROUND_PAR, par + _AROUND_PAR))
    aloud = [words.bar_aloud(span, games) for span, games in bars.items() if games]
    if par is None:
        return Histogram(words.HISTOGRAM(), sentences(*aloud), bars, None, "")
    about_par = words.PAR_ALOUD(score=par)
    return Histogram(
        sentences(words.HISTOGRAM(), about_par), sentences(*aloud), bars, par, words.PAR(score=par)
    )


def _scores(scores: Sequence[int]) -> Trend:
    points = stats.trend(scores)
    title = sentences(words.SCORES(), words.averaged(len(scores)) if len(points) < len(scores) else "")
    levels = {level: number(level) for level in (min(points), max(points))}
    return Trend("trend", title, listed(map(number, points)), points, levels)


def _ranks(ranks: Sequence[Rank]) -> Trend:
    steps = [list(Rank).index(rank) for rank in ranks]
    # The next rank up is always in the picture.
    levels = {
        float(step): learn.RANKS[rank]()
        for step, rank in enumerate(Rank)
        if min(steps) <= step <= max(steps) + 1
    }
    aloud = listed(learn.RANKS[rank]() for rank, _ in groupby(ranks))
    return Trend("ranks", learn.OVER_TIME(), aloud, list(map(float, steps)), levels)
