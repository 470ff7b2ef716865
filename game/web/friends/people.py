"""The player's name, and their friends'."""

from game.app.friends.people import PeopleModel
from game.web.kit.elements import el, fill, labelled
from game.web.kit.sheet import Place


class PeopleView(Place[PeopleModel]):
    id = "people"

    def draw(self, model: PeopleModel) -> None:
        controls = self.controls
        rows = [
            el("li", "entry", labelled(name, results), controls.icon(remove, "close"))
            for name, results, remove in model.friends
        ]
        self.set_title(model.title)
        listed = (el("h3", "", model.heading), el("ul", "entries", *rows)) if rows else ()
        fill(self.body, controls.button(model.own), *listed, *controls.buttons([model.more]))
