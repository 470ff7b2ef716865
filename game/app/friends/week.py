"""The week's table, a group's or this device's own, as it is shown and as it is told in a chat."""

from collections import Counter
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToFriend
from game.player.games.daily import State
from game.player.player import Player
from game.player.sharing.circle import Friend
from game.player.sharing.groups import Group, Groups
from game.player.sharing.week import COUNTED_DAYS, Line, Week, as_friend, week_of_group, weeks_won
from game.text import share
from game.text.catalogue import _, labels, listed, ngettext, sentences, set_apart
from game.text.figures import day_name, number, weekday_name
from game.text.friends import known_as, quoted, some_of

_MISSED, _UNHEARD = "–", "?"
_MINUTE_MILLISECONDS = 60_000


class DayScore(NamedTuple):
    score: str
    state: str
    """`best` of its day, `counted`, `dropped` from the total, `missed`, `unheard` of, or still to `come`."""
    aloud: str = ""
    is_unsent: bool = False


class WeekRow(NamedTuple):
    name: str
    detail: str
    place: str
    days: tuple[DayScore, ...]
    total: str
    leads: bool
    is_own: bool
    button: Button | None


class WeekTable(NamedTuple):
    headline: str
    about: str
    """How far the table can be trusted."""
    today: int
    """Its column, if it has one."""
    rows: tuple[WeekRow, ...]
    notes: tuple[str, ...]
    last_week: str
    """How it ended, if anyone won it."""


def group_table(group: Group, groups: Groups, player: Player, looks_back: bool = False) -> WeekTable:
    today, me, whole = player.world.today(), groups.me(group), groups.with_own(group)
    hidden = groups.hidden(group) - {me}
    shown = whole.without(hidden)
    this, last = (week_of_group(today - timedelta(days), shown, me) for days in (0, 7))
    week, unsent, won = last if looks_back else this, groups.unsent(group), weeks_won(shown, today)
    won[""] = won[str(me)]
    rows = _rows(week, today, is_ranked=True, won=won, unsent=unsent)
    is_open = player.history.calendar()(today).state is State.OPEN
    notes = (
        _("This group plays for other points, so games here do not count in it.")
        if group.rules != player.settings.default_rules
        else "",
        _("You have left this group. To come back, share your score to it.")
        if groups.has_left(group.id)
        else "",
        _("You have today’s score from another device. If you play again, the lower one stands.")
        if is_open and whole.scores.get((me or 0, today)) is not None
        else "",
        _("A score with a dot has not been sent to the group yet.") if unsent & set(week.days) else "",
        ngettext("{count} member is hidden.", "{count} members are hidden.", len(hidden)) if hidden else "",
    )
    return WeekTable(
        _headline(week, today, week.leaders),
        labels(_week_of(last), _unheard_sundays(last))
        if looks_back
        else _freshness(shown, me, player.world.epoch())
        if rows
        else "",
        (today - week.days[0]).days,
        tuple(rows),
        tuple(filter(None, notes)),
        sentences(_headline(last, today, last.leaders), _unheard_sundays(last)) if last.leaders else "",
    )


def friends_table(week: Week, last: Week, today: date, most_rows: int) -> WeekTable:
    """The player has a row however far down it is. Nobody leads on the strength of days that are missing."""
    leaders, winners = (each.leaders if each.is_all_heard(today) else [] for each in (week, last))
    rows = (
        row._replace(button=line.friend and Button(f"week-{at}", row.name, Open(ToFriend(line.friend.key))))
        for at, (line, row) in enumerate(zip(week.lines, _rows(week, today, bool(leaders)), strict=True))
        if at < most_rows or row.is_own
    )
    return WeekTable(
        _headline(week, today, leaders),
        _("This table holds only the results that were opened on this device."),
        (today - week.days[0]).days,
        tuple(rows),
        (),
        _headline(last, today, winners) if last.leaders else "",
    )


def group_message(group: Group, today: date, link: str, is_code: bool) -> str:
    """It names everyone, since the whole group reads it."""
    this, last = (week_of_group(today - timedelta(days), group) for days in (0, 7))
    scores = [(score, line.friend) for line in this.lines if (score := line.days.get(today)) is not None]
    scores.sort(key=lambda pair: -pair[0])
    played = labels(*(f"{known_as(friend)} {number(score)}" for score, friend in scores if friend))
    ending = sentences(_headline(last, today, last.leaders), _unheard_sundays(last))
    return share.lines(
        share.title(set_apart(group.name), day_name(today)),
        played or _("Play the daily deal with us."),
        labels(_("This week"), _headline(this, today, this.leaders), number(this.lines[0].total))
        if this.leaders
        else "",
        labels(_("Last week"), ending) if last.leaders and today == this.days[0] else "",
        share.how_to_open(is_code),
        link,
    )


def week_as_text(week: Week, today: date, own_name: str, link: str) -> str:
    def written(line: Line, row: WeekRow) -> str:
        name = known_as(line.friend, quoted) if line.friend else quoted(own_name) if own_name else _("Me")
        days = (f"({day.score})" if day.state == "dropped" else day.score for day in row.days)
        return f"{row.place and row.place + '. '}{labels(name, row.total)}\n    {' '.join(days).strip()}"

    rows = _rows(week, today, bool(week.leaders) and week.is_all_heard(today))
    lines = (written(line, row) for line, row in zip(week.lines, rows, strict=True) if line.counted)
    return share.lines(share.title(_week_of(week)), *lines, how_it_counts(), link)


def how_it_counts() -> str:
    return ngettext("The best daily deal counts", "The best {count} daily deals count", COUNTED_DAYS)


def _headline(week: Week, today: date, leaders: list[Line]) -> str:
    is_over = today > week.days[-1]
    if not leaders:
        return _week_of(week) if is_over else _("Who will win this week?")
    if leaders[1:]:
        return _("A tie: {names}", names=some_of([_who(line.friend) for line in leaders], str))
    if friend := leaders[0].friend:
        name = known_as(friend)
        return _("{name} won!", name=name) if is_over else _("{name} leads so far", name=name)
    return _("You won!") if is_over else _("You lead so far")


def _unheard_sundays(week: Week) -> str:
    names = [_who(line.friend) for line in week.lines if week.days[-1] not in line.days]
    return _("No Sunday score has come from: {names}", names=listed(names)) if names else ""


def _freshness(group: Group, me: int | None, now: int) -> str:
    heard, sender = max(
        ((each.heard, id_) for id_, each in group.members.items() if id_ != me), default=(0, 0)
    )
    if not heard:
        return _("No link from the others has been opened here yet.")
    minutes, name = max((now - heard) // _MINUTE_MILLISECONDS, 1), known_as(as_friend(group, sender))
    if minutes < 60:
        ago = ngettext("{count} minute ago", "{count} minutes ago", minutes)
    elif minutes < 48 * 60:
        ago = ngettext("{count} hour ago", "{count} hours ago", minutes // 60)
    else:
        ago = ngettext("{count} day ago", "{count} days ago", minutes // (24 * 60))
    return _("Newest link: {name}, {ago}", name=name, ago=ago)


def _rows(
    week: Week, today: date, is_ranked: bool, won: Counter[str] | None = None, unsent: Collection[date] = ()
) -> list[WeekRow]:
    bests, leaders = {day: week.best_on(day) for day in week.days}, len(week.leaders) * is_ranked
    places: dict[int, int] = {}
    rows = []
    for at, line in enumerate(week.lines):
        weeks = won[line.friend.key if line.friend else ""] if won else 0
        days = (_day(line, day, bests[day], today) for day in week.days)
        rows.append(
            WeekRow(
                _who(line.friend),
                ngettext("{count} week won", "{count} weeks won", weeks) if weeks else "",
                number(places.setdefault(line.total, at + 1)) if is_ranked and line.counted else "",
                tuple(
                    shown._replace(is_unsent=not line.friend and day in unsent)
                    for day, shown in zip(week.days, days, strict=True)
                ),
                number(line.total) if line.counted else "",
                at < leaders,
                line.friend is None,
                None,
            )
        )
    return rows


def _day(line: Line, day: date, best: int | None, today: date) -> DayScore:
    score, name = line.days.get(day), weekday_name(day.weekday())
    if day not in line.days and day >= today:
        return DayScore("", "come")
    if day not in line.days:
        return DayScore(_UNHEARD, "unheard", _("{day} not known yet", day=name))
    if score is None:
        return DayScore(_MISSED, "missed", _("{day} missed", day=name))
    if day not in line.counted:
        aloud = _("{day} {score}, not in the total", day=name, score=number(score))
        return DayScore(number(score), "dropped", aloud)
    return DayScore(number(score), "best" if score == best else "counted", f"{name} {number(score)}")


def _who(friend: Friend | None) -> str:
    return known_as(friend) if friend else _("You")


def _week_of(week: Week) -> str:
    return _("Week of {day}", day=day_name(week.days[0]))
