"""The week's table, as it is shown and as it is copied for the chat."""

from datetime import date
from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToCalendar, ToFriend
from game.player.sharing.week import COUNTED_DAYS, Line, Week
from game.text import share
from game.text.catalogue import _, labels, listed, ngettext
from game.text.figures import day_name, number, weekday_name
from game.text.friends import known_as, quoted

_NOT_PLAYED = "–"


class DayScore(NamedTuple):
    score: str
    state: str
    """`best` of its day, `counted`, `dropped` from the total, `missed`, or still to `come`."""
    aloud: str


class WeekRow(NamedTuple):
    button: Button
    place: str
    days: tuple[DayScore, ...]
    total: str
    leads: bool
    is_own: bool


class WeekTable(NamedTuple):
    headline: str
    about: str
    weekdays: tuple[str, ...]
    today: int
    """Its column, if it has one."""
    rows: tuple[WeekRow, ...]
    is_folded: bool


def week_shown(week: Week, today: date, most_rows: int) -> WeekTable:
    """The player has a row however far down it is, and before they have played."""
    own = [] if any(line.friend is None for line in week.lines) else [Line(None, (None,) * 7)]
    bests, leaders = [week.best_on(weekday) for weekday in range(7)], week.leaders

    def row(at: int, line: Line) -> WeekRow:
        route = ToFriend(line.friend.key) if line.friend else ToCalendar()
        return WeekRow(
            Button(f"week-{at}", _who(line), Open(route)),
            number(week.place(line)) if line.counted else _NOT_PLAYED,
            tuple(_day(line, day, bests[day.weekday()], today) for day in week.days),
            number(line.total),
            line in leaders,
            line.friend is None,
        )

    return WeekTable(
        headline(week, today),
        labels(_title(week, today), _how_it_counts()),
        tuple(map(weekday_name, range(7))),
        (today - week.monday).days,
        tuple(row(at, line) for at, line in enumerate(week.lines + own) if at < most_rows or not line.friend),
        any(line.friend for line in week.lines[most_rows:]),
    )


def headline(week: Week, today: date) -> str:
    leaders, is_over = week.leaders, today > week.days[-1]
    if not leaders:
        return _("Nobody won") if is_over else _("Who will win this week?")
    if leaders[1:]:
        return _("A tie: {names}", names=listed(map(_who, leaders[:3])) + "…" * (len(leaders) > 3))
    lead, name = leaders[0].total - week.lines[1].total, _who(leaders[0])
    if is_over:
        return _("{name} won!", name=name) if leaders[0].friend else _("You won!")
    if leaders[0].friend:
        return _("{name} leads by {points}", name=name, points=number(lead))
    return _("You lead by {points}", points=number(lead))


def week_as_text(week: Week, own_name: str, link: str) -> str:
    def row(line: Line) -> str:
        name = known_as(line.friend, quoted) if line.friend else quoted(own_name) if own_name else _("Me")
        days = (
            _NOT_PLAYED if score is None else number(score) if day in line.counted else f"({number(score)})"
            for day, score in enumerate(line.scores)
        )
        crown = " 👑" if line in leaders else ""
        return f"{week.place(line)}. {labels(name + crown, number(line.total))}\n    {' '.join(days)}"

    leaders = week.leaders
    return share.lines(share.title(_week_of(week)), *map(row, week.lines), _how_it_counts(), link)


def _who(line: Line) -> str:
    return known_as(line.friend) if line.friend else _("You")


def _title(week: Week, today: date) -> str:
    return _("This week") if today in week.days else _week_of(week)


def _week_of(week: Week) -> str:
    return _("Week of {day}", day=day_name(week.monday))


def _how_it_counts() -> str:
    return ngettext("The best daily deal counts", "The best {count} daily deals count", COUNTED_DAYS)


def _day(line: Line, day: date, best: int | None, today: date) -> DayScore:
    score, name = line.scores[day.weekday()], weekday_name(day.weekday())
    if score is None:
        return DayScore("", "missed" if day < today else "come", "")
    if day.weekday() not in line.counted:
        return DayScore(
            number(score), "dropped", _("{day} {score}, not in the total", day=name, score=number(score))
        )
    return DayScore(number(score), "best" if score == best else "counted", f"{name} {number(score)}")
