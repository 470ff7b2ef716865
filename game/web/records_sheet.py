"""Records: the figures, the charts, and every past game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.coach import PAR, can_advise
from game.coach.slices import Work
from game.player import stats
from game.player.clock import duration
from game.player.offer import Offer
from game.player.record import Record
from game.player.stats import Shelf
from game.web import charts, dom, menus, words
from game.web.study import Study
from game.web.widgets import button, el, fill, flag, labelled, on

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

_SHELVES = {
    Shelf.COUNTED: "Counted",
    Shelf.PRACTICE: "Practice",
    Shelf.HOUSE_RULES: "House rules",
    Shelf.ABANDONED: "Abandoned",
}
_NO_BREAK = "\u00a0"
_PAGE = 15
# The coach takes a moment a game, so it catches up only on recent games that it never saw.
_CAUGHT_UP = 50


class RecordsSheet:
    def __init__(self, app: App, shelf: Shelf = Shelf.COUNTED, page: int = 0) -> None:
        self._app = app
        self._shelf, self._page = shelf, page
        self._shelves: dict[Shelf, list[Record]] = {}
        self._list = el("div", "games-list")
        self._given_away = el("div")

    def show(self, focus: str = "") -> None:
        self._body = self._app.sheets.open("records", "Records", closed=self._app.sheet_work.stop)
        self._load()
        if focus and (row := dom.find(focus)):
            row.focus()

    def _load(self) -> None:
        app = self._app
        self._shelves = app.player.history.shelves()
        counted = self._shelves[Shelf.COUNTED]
        backup = button(
            "records-backup", "Back up, restore or erase", lambda: menus.open_backup(app, self._load)
        )
        self._draw_list()
        fill(self._body, *self._summary(counted), el("h3", "", "Past games"), self._list, backup)
        app.sheet_work.run(self._catching_up(counted), lambda _: None)

    def _summary(self, counted: list[Record]) -> list[Element]:
        player = self._app.player
        if not counted:
            return [el("p", "callout", "Finish a game and your records start here. Practice is kept apart.")]
        games, best, mean, fastest, bonus_share, final_scores = stats.figures(counted)
        figures = {
            "Games": f"{games:,}",
            "Best": words.number(best),
            "Mean": words.number(mean, 1),
            "Fastest": duration(fastest),
            "With bonus": f"{bonus_share:.0%}",
            "Daily streak": str(player.history.streak(player.world.today())),
        }
        par = PAR if can_advise(player.settings.default_rules) else None
        scores = [record.score or 0 for record in counted]
        bars = stats.histogram(scores, (round(par) - 30, round(par) + 30) if par else ())
        parts = [
            el(
                "dl",
                "figures",
                *(el("div", "", el("dt", "", k), el("dd", "", v)) for k, v in figures.items()),
            ),
            charts.histogram(
                "histogram", "Scores before the time bonus. Par is perfect play’s average", bars, par
            ),
        ]
        if games > 1:
            parts.append(_trend("trend", "Final score", final_scores, 0))
        self._draw_given_away(counted)
        return [*parts, self._given_away]

    def _draw_given_away(self, counted: list[Record]) -> None:
        known = [record.given_away / 100 for record in counted if record.given_away is not None]
        chart = (
            _trend("given-away", "Points given away (lower is better)", known, 1) if len(known) > 1 else None
        )
        fill(self._given_away, chart)
        self._given_away.toggleAttribute("hidden", chart is None)

    def _catching_up(self, counted: list[Record]) -> Work[None]:
        history = self._app.player.history
        for index in range(len(counted))[: -_CAUGHT_UP - 1 : -1]:
            record = counted[index]
            if record.given_away is None and can_advise(record.rules) and (filed := history.filed(record)):
                yield from Study(filed).reviewing(history)
                counted[index] = history.filed(record) or record
                self._draw_given_away(counted)

    def _draw_list(self) -> None:
        games = self._shelves[self._shelf][::-1]
        first = self._page * _PAGE if self._page * _PAGE < len(games) else 0
        rows = [self._row(number, record) for number, record in enumerate(games[first : first + _PAGE])]
        newer = self._turn("newer-games", "Newer", self._page - 1, first > 0)
        older = self._turn("older-games", "Older", self._page + 1, first + _PAGE < len(games))
        fill(
            self._list,
            el("div", "shelves", *map(self._shelf_button, Shelf)),
            el("ul", "games", *rows) if rows else el("p", "muted", "No games here."),
            el("div", "row", newer, older) if len(games) > _PAGE else None,
        )

    def _shelf_button(self, shelf: Shelf) -> Element:
        return button(
            f"shelf-{shelf}",
            _SHELVES[shelf],
            lambda: self._list_page(shelf, 0),
            detail=f"{len(self._shelves[shelf]):,}",
            aria_pressed=flag(shelf is self._shelf),
        )

    def _turn(self, id_: str, label: str, page: int, possible: bool) -> Element:
        return button(
            id_, label, lambda: self._list_page(self._shelf, page), aria_disabled=flag(not possible)
        )

    def _list_page(self, shelf: Shelf, page: int) -> None:
        self._shelf, self._page = shelf, page
        self._draw_list()

    def _row(self, number: int, record: Record) -> Element:
        started, name = dom.local_time(record.started), words.deal_name(record.deal)
        when = f"{words.day_name(started.date())}, {started.hour}:{started.minute:02}"
        length = duration(record.milliseconds) if record.finished else words.count(len(record.moves), "move")
        why = f" · {words.PRACTICE[record.practice]}" if record.practice else ""
        score = el("b", "", words.number(record.final_score) if record.finished else "–")
        id_ = f"past-game-{number}"
        on("click", id_, lambda: self._review(record, id_))
        review = el(
            "button",
            "past-game",
            score,
            " ",
            labelled(f"{name} ", f"{when} · {length.replace(' ', _NO_BREAK)}{why}"),
            id=id_,
            type="button",
        )
        again = button(f"deal-again-{number}", "Deal again", lambda: self._deal(record), "quiet")
        again.setAttribute("aria-describedby", id_)
        return el("li", "", review, again)

    def _review(self, record: Record, row: str) -> None:
        from game.web.review import ReviewScreen

        app = self._app

        def back() -> None:
            app.show_start()
            RecordsSheet(app, self._shelf, self._page).show(focus=row)

        if filed := app.player.history.filed(record):
            app.sheets.close_all()
            app.show(ReviewScreen(app, Study(filed), back))
        else:
            self._load()

    def _deal(self, record: Record) -> None:
        self._app.deal(Offer(record.deal, record.rules))


def _trend(id_: str, title: str, values: Sequence[float], decimals: int) -> Element:
    points = stats.trend(values)
    how = "game by game" if len(points) == len(values) else f"over {len(values):,} games, averaged in runs"
    return charts.trend(id_, f"{title}, {how}", points, decimals)
