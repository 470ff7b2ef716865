"""One friend's page."""

from game.app.friends.friend import FriendModel, Met, Side
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import Region, el, fill, labelled, named
from game.web.kit.sheet import Room


class FriendView(Room[FriendModel]):
    id = "friend"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._all = Region(self.body, self._content)

    def draw(self, model: FriendModel) -> None:
        self.set_title(model.title)
        self._all.show(model)

    def _content(self, model: FriendModel) -> list[Element]:
        if not model.sides:
            return []
        parts = [
            el("dl", "figures", *map(_side, model.sides), aria_hidden="true"),
            el("p", "", model.record, id="friend-record"),
            *self.controls.buttons([model.play]),
        ]
        for title, rows in model.parts:
            parts += el("h3", "", title), el("ul", "entries", *map(self._row, rows))
        return [*parts, self.controls.row(model.actions)]

    def _row(self, row: Met) -> Element:
        live = self.controls.bare(row.button)
        live.set("class", "entry met")
        mine = el("b", "", row.mine or "?", data_state="come" if not row.mine else row.lead > 0 and "best")
        theirs = el("b", "", row.theirs, data_state=row.lead < 0 and "best")
        fill(live.element, labelled(row.button.label, row.button.detail), " ", mine, " ", theirs)
        return el("li", "", live.element)


def _side(side: Side) -> Element:
    return el("div", "", el("dt", "", *named(side.name)), el("dd", "", side.wins), data_leads=side.leads)
