"""Records: a few figures, and one list of every past game. Every score here includes its time bonus."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from game.app.shell.commands import Browse, Button, Command, Pick
from game.app.shell.routes import Open, ToBackup, ToCalendar, ToRecords, ToResult, ToRun
from game.app.shell.screen import Screen, Services
from game.coach.advice import can_advise
from game.player.games import stats
from game.player.games.grading import GAMES_GRADED, RECENT_GAMES, costliest_habit
from game.player.games.history import entry_name
from game.player.games.match import MATCH
from game.player.games.record import Record, oldest_first
from game.player.games.stats import Shelf, by_rules, shelf_of
from game.text import common, lessons
from game.text.catalogue import N_, _, labels, listed, ngettext
from game.text.figures import duration, moment_name, number, percentage
from game.text.opponents import title_of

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
    title = _("Running average of points lost to mistakes. Lower is better.")
    return Chart(title, listed(map(number, points)), points, levels)


def _habit(counted: Sequence[Record]) -> Button | None:
    habit = costliest_habit(counted)
    if habit is None:
        return None
    detail = _(
        "Your weak spot, “{lesson}”, costs you {points} points a game.",
        lesson=lessons.lesson_title(habit.theme),
        points=number(habit.cost, 1),
    )
    return Button("drill-habit", _("Practise with a run"), Open(ToRun()), detail=detail)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _variance(sample: Sequence[float]) -> float:
    mean = _mean(sample)
    return sum((value - mean) ** 2 for value in sample) / (len(sample) - 1)


_SHELVES = {
    Shelf.COUNTED: N_("Real games"),
    Shelf.PRACTICE: N_("Practice"),
    Shelf.HOUSE_RULES: N_("House rules"),
    Shelf.ABANDONED: N_("Given up"),
}

_PAGE = 10


class Option(NamedTuple):
    name: str
    label: str


class Row(NamedTuple):
    button: Button
    score: str


class Era(NamedTuple):
    """The games that counted under points which the site has since changed."""

    points: str
    figures: tuple[Figure, ...]


class RecordsModel(NamedTuple):
    is_empty: bool
    skill: Skill | None
    figures: tuple[Figure, ...]
    pace: str
    earlier: tuple[Era, ...]
    filters: tuple[Option, ...]
    filter: str
    page: int
    rows: tuple[Row, ...]
    pages: tuple[Button, ...]
    sheets: tuple[Button, ...]


class RecordsScreen(Screen):
    is_overlay = True
    survives_reload = True
    _route: ToRecords

    def __init__(self, route: ToRecords, services: Services) -> None:
        super().__init__(route, services)
        self._coach = services.coach

    def enter(self) -> None:
        self._load(self.player.history.shelves())

    def uncover(self) -> None:
        self.enter()

    def cover(self) -> None:
        self.scheduler.drop_work()

    def model(self) -> RecordsModel:
        shelves, first = self._shelves, self._route.page * _PAGE
        counts = {"": (N_("All games"), sum(map(len, shelves.values())))}
        counts |= {shelf: (_SHELVES[shelf], len(games)) for shelf, games in shelves.items()}
        pages = (
            Button("newer-games", _("Newer"), Browse(self._route.page - 1), enabled=first > 0),
            Button(
                "older-games",
                _("Older"),
                Browse(self._route.page + 1),
                enabled=first + _PAGE < self._count,
            ),
        )
        return RecordsModel(
            not any(shelves.values()),
            self._skill,
            self._figures,
            self._pace,
            self._earlier,
            tuple(
                Option(name, _("{name} ({count})", name=label(), count=number(n)))
                for name, (label, n) in counts.items()
            ),
            self._route.shelf,
            self._route.page,
            tuple(map(self._row, range(_PAGE), self._listed)),
            pages if self._count > _PAGE else (),
            (
                Button("records-calendar", _("Daily deals"), Open(ToCalendar())),
                Button("records-backup", _("Back up, restore or erase"), Open(ToBackup())),
            ),
        )

    def take(self, command: Command) -> None:
        match command:
            case Pick(name):
                self._route = ToRecords(name)
                self._list()
            case Browse(page) if 0 <= page * _PAGE < self._count:
                self._route = self._route.but(page=page)
                self._list()
            case _:
                super().take(command)

    def _load(self, shelves: dict[Shelf, list[Record]]) -> None:
        player, counted = self.player, shelves[Shelf.COUNTED]
        self._shelves = shelves
        eras = by_rules(counted)
        present = eras.pop(player.settings.default_rules, [])
        self._figures, self._pace = headline_figures(present), pace(present)
        self._earlier = tuple(
            Era(common.points_of(rules), headline_figures(games)) for rules, games in reversed(eras.items())
        )
        self._judge()
        self._list()
        self._coach.grade_each(reversed(counted[-GAMES_GRADED:]), self.scheduler, self._graded)

    def _graded(self, record: Record) -> None:
        counted = self._shelves[Shelf.COUNTED]
        counted[-GAMES_GRADED:] = [record if old.id == record.id else old for old in counted[-GAMES_GRADED:]]
        self._judge()

    def _list(self) -> None:
        shelves = [games for shelf, games in self._shelves.items() if self._route.shelf in ("", shelf)]
        self._count = sum(map(len, shelves))
        if not 0 <= self._route.page * _PAGE < self._count:
            self._route = self._route.but(page=0)
        # Each shelf is in order, so only its newest games can reach this page.
        first = self._route.page * _PAGE
        newest = (game for games in shelves for game in games[-first - _PAGE :])
        self._listed = oldest_first(newest, self.player.world.epoch())[::-1][first : first + _PAGE]

    def _judge(self) -> None:
        """By the games under the points that were played last."""
        counted = self._shelves[Shelf.COUNTED]
        self._skill = skill(by_rules(counted)[counted[-1].rules]) if counted else None

    def _row(self, place: int, record: Record) -> Row:
        minutes = self.player.zone(record.started)
        started = datetime(1970, 1, 1) + timedelta(milliseconds=record.started, minutes=minutes)
        shelf = shelf_of(record, self.player.settings.default_rules)
        kind = "" if shelf is Shelf.COUNTED else _SHELVES[shelf]()
        when = "" if record.deal == started.date() else moment_name(started)
        detail = labels(
            _opponent(record), when, duration(record.milliseconds) if record.finished else "", kind
        )
        opening = Open(ToResult(entry_name(record)))
        return Row(
            Button(f"past-game-{place}", common.deal_name(record.deal), opening, detail=detail),
            number(record.final_score) if record.finished else "–",
        )


def _opponent(record: Record) -> str:
    return title_of(record.opponent) if record.field(MATCH) and record.opponent is not None else ""
