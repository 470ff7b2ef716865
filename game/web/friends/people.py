"""The player's name, and their friends."""

from game.app.friends.people import PeopleModel, Person
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import Region, el, labelled, named
from game.web.kit.sheet import Room


class PeopleView(Room[PeopleModel]):
    id = "people"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._all = Region(self.body, self._content)

    def draw(self, model: PeopleModel) -> None:
        self.set_title(model.title)
        self._all.show(model)

    def _content(self, model: PeopleModel) -> list[Element | None]:
        return [
            *self.controls.buttons([model.own]),
            el("p", "", *named(model.about)) if model.about else None,
            el("ul", "entries", *map(self._row, model.friends)) if model.friends else None,
            *self.controls.buttons([model.more]),
        ]

    def _row(self, person: Person) -> Element:
        words, remove = labelled(person.name, person.detail), person.remove
        if person.button:
            live = self.controls.bare(person.button, words)
            live.set("class", "entry leads-on")
        row = live.element if person.button else el("div", "entry", words)
        return el("li", "person", row, self.controls.icon(remove, "close") if remove else None)
