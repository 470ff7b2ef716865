"""The group's table for one deal."""

from game.app.friends.standings import Entry, Section, StandingsModel
from game.app.shell.commands import Button
from game.text.catalogue import _
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, fill, flag, labelled
from game.web.kit.sheet import Room


class StandingsView(Room[StandingsModel]):
    id = "standings"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        buttons = self.controls.buttons
        self._orders: Region[tuple[Button, ...]] = Region(
            el("div", "row", role="group", aria_label=_("Order")), buttons
        )
        self._sections: Region[tuple[Section, ...]] = Region(el("div"), self._tables)
        self._note = LiveElement(el("p", "muted"))
        self._actions: Region[tuple[Button, ...]] = Region(el("div", "row"), buttons)
        self._drawn: dict[str, Entry] = {}
        self.body.append(
            *(part.element for part in (self._orders, self._sections, self._note, self._actions))
        )

    def draw(self, model: StandingsModel) -> None:
        self.set_title(model.title)
        self._orders.show(model.orders)
        self._sections.show(model.sections)
        self._note.text(model.note)
        self._actions.show(model.actions)

    def _tables(self, sections: tuple[Section, ...]) -> list[Element | None]:
        parts: list[Element | None] = []
        for title, rows in sections:
            parts += el("h3", "", title) if title else None, el("ul", "entries", *map(self._row, rows))
        return parts

    def _row(self, row: Entry) -> Element:
        live = self.controls.bare(row.button)
        if self._drawn.get(row.button.id) != row:
            self._drawn[row.button.id] = row
            live.set("class", "entry standing")
            live.set("aria-current", flag(row.is_own))
            name = labelled(row.button.label, row.button.detail)
            fill(live.element, el("i", "", row.place), " ", name, " ", el("div", "", el("b", "", row.score)))
        return el("li", "", live.element)
