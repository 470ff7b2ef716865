"""The figures and charts of the counted games, as Records shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.advice import can_advise, par_of
from game.engine.rules import Rules
from game.player.games import stats
from game.player.games.grading import RECENT_GAMES
from game.player.games.record import Record
from game.text.catalogue import N_, _, listed, ngettext, sentences
from game.text.figures import duration, number, percentage

_HISTOGRAM = N_("How often you get each score")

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


def headline_figures(counted: Sequence[Record], streak: int | None = None) -> tuple[Figure, ...]:
    """Three of them, or with a streak, all six."""
    if not counted:
        return ()
    games, best, mean, fastest, bonus_share, _scores = stats.figures(counted)
    first = (
        Figure(_("Games"), number(games)),
        Figure(_("Best"), number(best)),
        Figure(_("Average"), number(mean)),
    )
    if streak is None:
        return first
    return (
        *first,
        Figure(_("Fastest"), duration(fastest)),
        Figure(_("With bonus"), percentage(bonus_share)),
        Figure(_("Daily streak"), number(streak)),
    )


def charts(counted: Sequence[Record], rules: Rules) -> Charts | None:
    if not counted:
        return None
    scores = stats.figures(counted).scores
    trends = [_scores(scores)] if len(scores) > 1 else []
    lost = [record.given_away / 100 for record in counted if record.given_away is not None]
    if len(lost) > 1:
        trends.insert(0, _points_lost(lost))
    return Charts(_histogram(scores, rules), tuple(trends))


def _histogram(scores: Sequence[int], rules: Rules) -> Histogram:
    par = round(par_of(rules) + rules.time_bonus) if can_advise(rules) else None
    bars = stats.histogram(scores, () if par is None else (par - _AROUND_PAR, par + _AROUND_PAR))
    aloud = [_bar_aloud(span, games) for span, games in bars.items() if games]
    if par is None:
        return Histogram(_HISTOGRAM(), sentences(*aloud), bars, None, "")
    # Translators: the average score of a player who makes no mistake and earns the time bonus.
    perfect = _("Perfect play: {score}", score=par)
    return Histogram(_HISTOGRAM(), sentences(*aloud, perfect), bars, par, perfect)


def _scores(scores: Sequence[int]) -> Trend:
    points = stats.trend(scores)
    return _trend("trend", _("Your scores, from first to last"), points, min(points))


def _points_lost(lost: Sequence[float]) -> Trend:
    """Luck has no part in these. Each point is the mean of the latest games, as the sentence above it is."""
    windows = (lost[max(0, end - RECENT_GAMES) : end] for end in range(1, len(lost) + 1))
    means = [sum(window) / len(window) for window in windows]
    return _trend("points-lost", _("Points lost to mistakes. Lower is better."), stats.trend(means), 0)


def _trend(id_: str, title: str, points: list[float], floor: float) -> Trend:
    levels = {level: number(level) for level in (floor, max(points))}
    return Trend(id_, title, listed(map(number, points)), points, levels)


def _bar_aloud(scores: range, games: int) -> str:
    return ngettext(
        "{count} game scored {low} to {high}.",
        "{count} games scored {low} to {high}.",
        games,
        low=scores[0],
        high=scores[-1],
    )
