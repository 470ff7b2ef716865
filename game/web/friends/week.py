"""The week's table: a hand of seven cards for each player."""

from game.app.friends.week import DayScore, WeekRow, WeekTable
from game.text.catalogue import listed
from game.web.browser.interfaces import Element
from game.web.kit.controls import Controls
from game.web.kit.elements import el, fill, flag, named, svg

_CROWN = "M2.5 7.5l5 4.5L12 4l4.5 8 5-4.5-2 12h-15z"


def week_heading(week: WeekTable) -> list[Element]:
    return [el("h3", "", *named(week.headline)), el("p", "muted", week.about)]


def week_table(week: WeekTable, controls: Controls) -> list[Element]:
    weekdays = (el("span", "", name, data_today=at == week.today) for at, name in enumerate(week.weekdays))
    return [
        el("div", "week-days weekdays", *weekdays, aria_hidden="true"),
        el("ol", "entries", *(_row(row, controls) for row in week.rows)),
    ]


def _row(row: WeekRow, controls: Controls) -> Element:
    live = controls.bare(row.button)
    live.set("class", "entry week-row")
    live.set("aria-current", flag(row.is_own))
    crown = svg("svg", "crown", svg("path", d=_CROWN), viewBox="0 0 24 24", aria_hidden="true")
    fill(
        live.element,
        el("em", "", crown if row.leads else None, el("span", "spoken" if row.leads else "", row.place)),
        " ",
        el("span", "", *named(row.button.label)),
        " ",
        el("strong", "", row.total),
        " ",
        el("div", "week-days", *map(_day, row.days), aria_hidden="true"),
        el("div", "spoken", listed(day.aloud for day in row.days if day.aloud)),
    )
    return el("li", "", live.element)


def _day(day: DayScore) -> Element:
    return el("b", "", day.score, data_state=day.state)
