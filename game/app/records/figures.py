"""The figures and charts of the counted games, as Records shows them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.app.records.skill import ranks_over_time
from game.coach.advice import can_advise, par_of
from game.coach.rank import Rank
from game.engine.rules import Rules
from game.player.games import stats
from game.player.games.record import Record
from game.text import learn
from game.text.catalogue import N_, _, listed, ngettext, sentences
from game.text.figures import duration, number, percentage

_HISTOGRAM = N_("This is how often you get each score.")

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
    games, best, mean, fastest, bonus_share, _scores = stats.figures(counted)
    return (
        Figure(_("Games"), number(games)),
        Figure(_("Best"), number(best)),
        Figure(_("Average"), number(mean)),
        Figure(_("Fastest"), duration(fastest)),
        Figure(_("With bonus"), percentage(bonus_share)),
        Figure(_("Daily streak"), number(streak)),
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
    aloud = [_bar_aloud(span, games) for span, games in bars.items() if games]
    if par is None:
        return Histogram(_HISTOGRAM(), sentences(*aloud), bars, None, "")
    about_par = _("Perfect play with the time bonus averages {score}.", score=par)
    return Histogram(
        sentences(_HISTOGRAM(), about_par), sentences(*aloud), bars, par, _("Par {score}", score=par)
    )


def _scores(scores: Sequence[int]) -> Trend:
    points = stats.trend(scores)
    title = sentences(
        _("These are your scores, oldest first."), _averaged(len(scores)) if len(points) < len(scores) else ""
    )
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
    aloud = listed(learn.RANKS[rank]() for rank, _run in groupby(ranks))
    return Trend(
        "ranks",
        _("This is your rank over time. Luck has no part in it."),
        aloud,
        list(map(float, steps)),
        levels,
    )


def _averaged(games: int) -> str:
    return ngettext("{count} game is averaged in runs.", "{count} games are averaged in runs.", games)


def _bar_aloud(scores: range, games: int) -> str:
    return ngettext(
        "{count} game scored {low} to {high}.",
        "{count} games scored {low} to {high}.",
        games,
        low=scores[0],
        high=scores[-1],
    )
