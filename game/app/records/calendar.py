"""The daily deals of a month: how many opponents each beat, the streaks, and the time to the next."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from game.app.records.records import Figure
from game.app.shell.commands import Browse, Button, Command, Pick
from game.app.shell.routes import ToCalendar
from game.app.shell.screen import Screen
from game.coach.slices import Work
from game.player.games import daily
from game.player.games.daily import State
from game.player.games.rival import playing_opponents
from game.text.catalogue import N_, _, labels
from game.text.common import day_state
from game.text.figures import calendar_column, day_name, month_name, number, time_left
from game.text.opponents import you_beat

_TODAY = {
    State.OPEN: N_("Play today’s deal"),
    State.PLAYING: N_("Continue today’s deal"),
    State.FINISHED: N_("See today’s result"),
    State.GIVEN_UP: N_("Practise today’s deal"),
    State.SEEN: N_("Practise today’s deal"),
}

_MINUTE_MILLISECONDS = 60_000
_MOST_MONTHS_AGO = 1_200


class Cell(NamedTuple):
    button: Button
    """Its label is the day of the month, and its detail is what a screen reader says."""
    beaten: str
    """Such as `5/7`, or nothing."""
    is_outside: bool
    """Whether it belongs to the month before or after."""
    counts: bool
    was_seen: bool
    is_today: bool


class CalendarModel(NamedTuple):
    figures: tuple[Figure, ...]
    month: str
    earlier: Button
    later: Button
    cells: tuple[Cell, ...]
    today: Button


class CalendarScreen(Screen):
    is_overlay = True
    _route: ToCalendar

    def refresh(self) -> None:
        history, today = self.player.history, self.player.local_date
        self._today, self._calendar = today.day, history.calendar()
        self._streak = daily.streak(self._calendar, today)
        self._longest = max(self._streak, history.longest_streak())
        self._turn_to(self._route.months_ago)
        self._tick()

    def model(self) -> CalendarModel:
        ago, first = self._route.months_ago, self._first
        label = _TODAY[self._calendar(self._today).state]()
        return CalendarModel(
            (
                Figure(_("Daily streak"), number(self._streak)),
                Figure(_("Longest streak"), number(self._longest)),
                Figure(_("To the next deal"), self._wait),
            ),
            month_name(first),
            Button("earlier-month", _("Earlier month"), Browse(ago + 1), enabled=ago < _MOST_MONTHS_AGO),
            Button("later-month", _("Later month"), Browse(ago - 1), enabled=ago > 0),
            tuple(self._cell(day, judged) for day, judged in self._days.items()),
            Button("today", label, Pick(self._today.isoformat()), "primary"),
        )

    def take(self, command: Command) -> None:
        match command:
            case Browse(ago) if 0 <= ago <= _MOST_MONTHS_AGO:
                self._turn_to(ago)
            case Pick(day):
                self.dealer.open_day(date.fromisoformat(day))
            case _:
                super().take(command)

    def _turn_to(self, months_ago: int) -> None:
        self._route = ToCalendar(months_ago)
        year, month = divmod(self._today.year * 12 + self._today.month - 1 - months_ago, 12)
        self._first = date(year, month + 1, 1)
        start = self._first - timedelta(calendar_column(self._first))
        weeks = [start + timedelta(weeks=week) for week in range(6)]
        whole = [week for week in weeks if week <= self._first or week.month == self._first.month]
        days = (week + timedelta(day) for week in whole for day in range(7))
        self._days = {day: self._calendar(day) for day in days}
        self.scheduler.drop_work()
        self.scheduler.work(self._completing())

    def _completing(self) -> Work[None]:
        """The page may have been closed before a result had met all seven."""
        for day, judged in reversed(self._days.items()):
            attempt = judged.attempt
            if attempt and attempt.finished and attempt.opponent is not None and not daily.beaten(attempt):
                with suppress(ValueError):
                    yield from playing_opponents(self.player.history, attempt)
                self._days[day] = judged._replace(attempt=self.player.history.latest(attempt))

    def _tick(self) -> None:
        player = self.player
        if player.world.today() != self._today:
            self.refresh()
            return
        left = daily.milliseconds_to_next_deal(player.world.epoch(), player.zone)
        self._wait = time_left(left)
        self.scheduler.after(left % _MINUTE_MILLISECONDS + 1, self._tick)

    def _cell(self, day: date, judged: daily.Day) -> Cell:
        attempt, is_outside = judged.attempt, day.month != self._first.month
        beaten = daily.beaten(attempt) if attempt else []
        name = f"day-{day.month}-{day.day}" if is_outside else f"day-{day.day}"
        aloud = labels(day_name(day), day_state(judged), you_beat(beaten) if beaten else "")
        return Cell(
            Button(name, str(day.day), Pick(day.isoformat()), "", aloud, day <= self._today),
            f"{sum(beaten)}/{len(beaten)}" if beaten else "",
            is_outside,
            judged.counts,
            judged.state is not State.OPEN,
            day == self._today,
        )
