"""The views of Records, the calendar of daily deals, and backups."""

from game.app.records.backup import BackupModel
from game.app.records.calendar import CalendarModel, Cell
from game.app.records.records import Era, Option, RecordsModel, Row, Skill
from game.app.shell.commands import Button, Pick
from game.text.catalogue import N_, _
from game.text.figures import calendar_weekdays
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit import charts
from game.web.kit.charts import figures
from game.web.kit.controls import Chooser, Send
from game.web.kit.elements import LiveElement, Region, el, fill, labelled
from game.web.kit.view import Room, Sheet


class RecordsView(Room[RecordsModel]):
    id = "records"
    title = N_("Records")

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        controls = self.controls
        self._page: int | None = None
        self._message = LiveElement(el("p", "callout"))
        self._skill: Region[Skill | None] = Region(el("div", id="skill"), self._mistakes)
        self._figures = Region(el("dl", "figures"), charts.figures)
        self._earlier = Region(el("div", id="earlier"), _eras)
        self._pace = LiveElement(el("p", "muted", id="pace"))
        self._filter = Region(el("select", id="filter", aria_label=_("Show")), _options)
        self._rows: Region[tuple[Row, ...]] = Region(el("ul", "entries"), self._list)
        self._pages: Region[tuple[Button, ...]] = Region(el("div", "row"), controls.buttons)
        self._sheets: Region[tuple[Button, ...]] = Region(el("div", "row"), controls.buttons)
        parts = (
            self._message,
            self._figures,
            self._pace,
            self._skill,
            self._earlier,
            self._filter,
            self._rows,
            self._pages,
            self._sheets,
        )
        self.body.append(*(part.element for part in parts))
        controls.listen("change", lambda event: send(Pick(event.target.value)))

    def draw(self, model: RecordsModel) -> None:
        self._message.text(_("Finish a game and your records start here.") if model.is_empty else "")
        self._skill.show(model.skill)
        self._figures.show(model.figures)
        self._pace.text(model.pace)
        self._earlier.show(model.earlier)
        self._filter.show(model.filters)
        self._filter.element.value = model.filter
        self._filter.element.toggleAttribute("hidden", not (model.rows or model.filter))
        self._rows.show(model.rows)
        self._rows.element.toggleAttribute("hidden", not (model.rows or model.filter))
        self._pages.show(model.pages)
        self._sheets.show(model.sheets)
        has_turned, self._page = self._page not in (None, model.page), model.page
        if has_turned:
            self._start_of_page()

    def focus(self) -> None:
        self._start_of_page() if self._page else super().focus()

    def _start_of_page(self) -> None:
        self._filter.element.scrollIntoView(True)
        if dom.document.activeElement != self._filter.element:
            dom.focus_in_place(dom.find("past-game-0") or self._filter.element)

    def _mistakes(self, skill: Skill | None) -> list[Element | None]:
        if skill is None:
            return []
        return [
            el("p", "improved" if skill.has_improved else "muted", skill.text),
            skill.chart and charts.trend("points-lost", *skill.chart),
            *self.controls.buttons([skill.habit]),
        ]

    def _list(self, rows: tuple[Row, ...]) -> list[Element]:
        return [el("li", "", self._row(row)) for row in rows] or [
            el("li", "muted", _("There are no such games yet."))
        ]

    def _row(self, row: Row) -> Element:
        live = self.controls.bare(row.button)
        live.set("class", "entry")
        live.element.replaceChildren(
            el("b", "", row.score), " ", labelled(row.button.label, row.button.detail)
        )
        return live.element


def _eras(eras: tuple[Era, ...]) -> list[Element]:
    title = _("Under earlier points")
    return [
        part
        for points, figures in eras
        for part in (el("h3", "", labelled(title, points)), el("dl", "figures", *charts.figures(figures)))
    ]


def _options(options: tuple[Option, ...]) -> list[Element]:
    return [el("option", "", label, value=name) for name, label in options]


class CalendarView(Room[CalendarModel]):
    id = "calendar"
    title = N_("Daily deals")
    obvious = "today"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._figures = Region(el("dl", "figures"), figures)
        self._month = LiveElement(el("h3", aria_live="polite"))
        self._days: Region[tuple[Cell, ...]] = Region(el("div", "days"), self._grid)

    def draw(self, model: CalendarModel) -> None:
        controls = self.controls
        earlier, later = controls.icon(model.earlier, "previous"), controls.icon(model.later, "next")
        today = controls.button(model.today)
        if not self.body.firstChild:
            months = el("div", "months", earlier, self._month.element, later)
            advice = _("Choose a day to see its result. A day that you missed can be played as practice.")
            fill(
                self.body, today, months, self._days.element, self._figures.element, el("p", "muted", advice)
            )
        self._figures.show(model.figures)
        self._month.text(model.month)
        self._days.show(model.cells)

    def _grid(self, cells: tuple[Cell, ...]) -> list[Element]:
        heads = (el("span", "", weekday, aria_hidden="true") for weekday in calendar_weekdays())
        return [*heads, *map(self._day, cells)]

    def _day(self, cell: Cell) -> Element:
        live = self.controls.bare(cell.button)
        live.set("aria-label", cell.button.detail)
        live.set("aria-current", cell.is_today and "date")
        live.set("data-counts", cell.counts)
        live.set("data-outside", cell.is_outside)
        live.set("data-seen", cell.was_seen)
        fill(live.element, cell.button.label, el("b", "", cell.beaten) if cell.beaten else None)
        return live.element


_BACKING_UP = (
    N_("Backup"),
    N_(
        "Your games are kept in this browser only. A backup keeps them safe, and carries them to another "
        "device or a saved page. Restoring adds its games to yours, and fills in any settings that you have "
        "not chosen here."
    ),
    N_("Restore from a file"),
)
_MAKING_ROOM = (
    N_("Make room"),
    N_(
        "This removes the older half of your games. Save a backup first, and then choose that file here. "
        "Only games that are safe in it will be removed."
    ),
    N_("Choose the backup"),
)


class BackupView(Sheet[BackupModel]):
    id = "backup"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._chooser = Chooser(self.controls, "restore", "backup-status")
        self._choose = LiveElement(self._chooser.button)
        self._about = LiveElement(el("p"))
        self._others: Region[tuple[Button, ...]] = Region(el("div", "row"), self.controls.buttons)

    def draw(self, model: BackupModel) -> None:
        controls, chooser = self.controls, self._chooser
        title, about, choose = _MAKING_ROOM if model.is_making_room else _BACKING_UP
        self.set_title(title())
        if not self.body.firstChild:
            actions = el("div", "row", *controls.buttons(model.saves), chooser.button)
            fill(self.body, self._about.element, actions, *chooser.report, self._others.element)
        self._about.text(about())
        self._choose.text(choose())
        self._others.show(model.others)
        chooser.show(model.progress, model.status, model.is_problem)
