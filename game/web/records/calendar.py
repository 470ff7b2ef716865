"""The calendar of daily deals."""

from game.app.records.calendar import CalendarModel, Cell
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.charts import figures
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, fill
from game.web.kit.sheet import Room

_Month = tuple[tuple[str, ...], tuple[Cell, ...]]


class CalendarView(Room[CalendarModel]):
    id = "calendar"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._figures = Region(el("dl", "figures"), figures)
        self._month = LiveElement(el("h3", aria_live="polite"))
        self._days: Region[_Month] = Region(el("div", "days"), self._grid)

    def draw(self, model: CalendarModel) -> None:
        controls = self.controls
        self.set_title(model.title)
        earlier, later = controls.icon(model.earlier, "previous"), controls.icon(model.later, "next")
        today = controls.button(model.today)
        if not self.body.firstChild:
            months = el("div", "months", earlier, self._month.element, later)
            fill(
                self.body,
                today,
                months,
                self._days.element,
                self._figures.element,
                el("p", "muted", model.advice),
            )
        self._figures.show(model.figures)
        self._month.text(model.month)
        self._days.show((model.weekdays, model.cells))

    def first_control(self) -> Element:
        return dom.by_id("today")

    def _grid(self, month: _Month) -> list[Element]:
        weekdays, cells = month
        heads = (el("span", "", weekday, aria_hidden="true") for weekday in weekdays)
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
