"""Passing the phone: the best score, the round's table, and the way to the next turn."""

from game.app.friends.party import PartyModel, Placing
from game.app.shell.commands import Button, Do, Fill
from game.web.browser import dom
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, flag, named
from game.web.kit.emblems import fan
from game.web.kit.view import Room


class PartyView(Room[PartyModel]):
    id = "party"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._top = Region(el("div", "party-top"), _top)
        self._rows: Region[tuple[Placing, ...]] = Region(el("ol", "entries"), lambda rows: map(_row, rows))
        self._field = el(
            "input",
            id="party-name",
            type="text",
            dir="auto",
            autocomplete="off",
            enterkeyhint="go",
            aria_describedby="party-problem",
        )
        self._label = LiveElement(el("label", **{"for": self._field.id}))
        self._problem = LiveElement(el("p", "problem", id="party-problem", role="alert"))
        self._naming = LiveElement(
            el("div", "party-name", self._label.element, self._field, self._problem.element)
        )
        self._ways: Region[tuple[Button, ...]] = Region(el("div", "party-ways"), self.controls.buttons)
        self._obvious = ""
        self.body.append(self._top.element, self._rows.element, self._naming.element, self._ways.element)
        self.controls.listen("input", lambda event: send(Fill("name", event.target.value)))
        self.controls.listen("keydown", self._key, self._field)

    def draw(self, model: PartyModel) -> None:
        self.set_title(model.title)
        self._top.show((model.figure, model.is_won, model.headline, model.about))
        self._rows.show(model.rows)
        self.root.toggleAttribute("data-listed", bool(model.rows))
        self._naming.set("hidden", model.name is None)
        if model.name:
            self._label.text(model.name.label)
            self._problem.text(model.name.problem)
            self._field.setAttribute("aria-invalid", flag(bool(model.name.problem)))
            if dom.document.activeElement != self._field:
                self._field.value = model.name.text
        self._ways.show((model.obvious, *model.others))
        # On a phone, the keyboard would cover the button that starts a turn with no name.
        obvious = self._field.id if model.name and dom.has_mouse() else model.obvious.id
        was_drawn, is_new, self._obvious = bool(self._obvious), obvious != self._obvious, obvious
        if was_drawn and is_new:
            self.focus()

    def first_control(self) -> Element:
        return dom.by_id(self._obvious)

    def _key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter" and not getattr(event, "isComposing", False):
            event.preventDefault()
            self.controls.send(Do.SUBMIT)


def _top(top: tuple[str, bool, str, str]) -> list[Element]:
    figure, is_won, headline, about = top
    return [fan(figure, is_won), el("h3", "", *named(headline), id="party-headline"), el("p", "muted", about)]


def _row(row: Placing) -> Element:
    score = el("b", "", row.score) if row.score else el("i", aria_hidden="true")
    who = el("span", "", el("bdi", "", row.name), el("small", "", row.detail))
    return el("li", "", el("div", "entry", who, score, data_won=row.has_won))
