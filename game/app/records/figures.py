"""The figures and charts of the counted games, as Records shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.records.skill import points_lost
from game.coach.advice import can_advise, par_of
from game.engine.rules import Rules
from game.player.games import stats
from game.player.games.record import Record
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
    if can_advise(rules) and len(lost := points_lost(counted)) > 1:
        trends.insert(0, _lost(lost))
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


def _lost(points: list[float]) -> Trend:
    title = _(
        "These are the points that mistakes cost you in a game. Lower is better, and luck has no part in it."
    )
    levels = {level: number(level, 1) for level in (0.0, max(points))}
    return Trend("points-lost", title, listed(number(lost, 1) for lost in points), points, levels)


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
