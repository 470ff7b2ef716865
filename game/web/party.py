"""Two players, or more: whose turn it is or who has won, and the match's table."""

from game.app.friends.party import PartyModel, Placing, Top
from game.app.shell.commands import Button, Do, Fill
from game.text.catalogue import _
from game.web.browser import dom
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, flag, named
from game.web.kit.emblems import fan, marks, sparks
from game.web.kit.view import Room


class PartyView(Room[PartyModel]):
    id = "party"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._top = Region(el("div", "party-top"), _top)
        self._rows: Region[tuple[Placing, ...]] = Region(
            el("ol", "entries"), lambda rows: map(self._row, rows)
        )
        self._field = el(
            "input",
            id="party-name",
            type="text",
            dir="auto",
            autocomplete="off",
            aria_describedby="party-problem",
        )
        self._problem = LiveElement(el("p", "problem", id="party-problem", role="alert"))
        label = el("label", "", _("Name"), **{"for": self._field.id})
        self._naming = el("div", "party-name", label, self._field, self._problem.element)
        self._ways: Region[tuple[Button, ...]] = Region(el("div", "party-ways"), self.controls.buttons)
        self._obvious, self._count = "", 0
        self.body.append(self._top.element, self._rows.element, self._naming, self._ways.element)
        self.controls.listen("input", lambda event: send(Fill("name", event.target.value)))
        self.controls.listen("keydown", self._key, self._field)

    def draw(self, model: PartyModel) -> None:
        self.set_title(model.title)
        self._top.show(model.top)
        self._rows.show(model.rows)
        self._ways.show(model.ways)
        self.root.toggleAttribute("data-long", len(model.rows) > 2)
        self.root.toggleAttribute("data-choosing", model.ways[0].command is Do.SUBMIT)
        self._naming.toggleAttribute("hidden", model.typed is None)
        self._problem.text(model.problem)
        self._field.setAttribute("aria-invalid", flag(bool(model.problem)))
        obvious = model.ways[0].id if model.typed is None else self._field.id
        # Otherwise the field is being typed in.
        if (obvious, len(model.rows)) != (self._obvious, self._count):
            self._obvious, self._count = obvious, len(model.rows)
            self._field.value = model.typed or ""
            self.focus()

    def first_control(self) -> Element:
        return dom.by_id(self._obvious)

    def _key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter" and not getattr(event, "isComposing", False):
            event.preventDefault()
            self.controls.send(Do.SUBMIT)

    def _row(self, row: Placing) -> Element:
        score = el("b", "", row.score) if row.score else el("i", aria_hidden="true")
        wins = el(
            "span", "match", marks("mine", row.wins, row.has_won), role="img", aria_label=row.wins_aloud
        )
        who = el("span", "", el("bdi", "", row.name), el("small", "", row.detail))
        last = self.controls.icon(row.remove, "close") if row.remove else score
        return el("li", "", el("div", "entry", who, wins, last, data_won=row.has_won))


def _top(top: Top) -> list[Element]:
    picture = fan(top.figure, top.is_lit)
    return [
        el("div", "glory", sparks(), picture, data_top=True) if top.is_match_won else picture,
        el("h3", "", *named(top.headline), id="party-headline"),
        el("p", "muted", top.about),
    ]
