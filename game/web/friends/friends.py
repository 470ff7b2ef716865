"""Friends: the field for a link or a chat, and the deals that have tables."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.app.friends.friends import FriendsModel
from game.app.shell.commands import Button, Do, Fill, Load
from game.player.sharing.links import MAX_TEXT
from game.web.browser.exports import pasted_text, read_file
from game.web.kit.chooser import Chooser
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, flag, labelled
from game.web.kit.sheet import Place

if TYPE_CHECKING:
    from game.web.browser.interfaces import DomEvent, Element


class FriendsView(Place[FriendsModel]):
    id = "friends"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        controls = self.controls
        self._field = el(
            "textarea",
            id="deal-field",
            rows=2,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
            aria_describedby="friends-status",
        )
        self._chooser = Chooser(controls, "chat", "friends-status")
        self._heading_of_list = LiveElement(el("h3"))
        self._empty = LiveElement(el("p", "callout"))
        self._deals: Region[tuple[Button, ...]] = Region(el("ul", "entries"), self._list)
        self._links: Region[tuple[Button, ...]] = Region(el("div", "row"), controls.buttons)
        self._chats_read = 0
        controls.listen("input", lambda _: send(Fill("text", self._field.value)), self._field)
        controls.listen("paste", self._pasted)
        controls.listen("keydown", self._key, self._field)

    def draw(self, model: FriendsModel) -> None:
        chooser = self._chooser
        self.set_title(model.title)
        if not self.body.firstChild:
            chooser.button.textContent = model.choose
            lists = self._heading_of_list, self._empty, self._deals, self._links
            self.body.append(
                el("label", "", model.label, **{"for": self._field.id}),
                self._field,
                el("div", "row", self.controls.button(model.open), chooser.button),
                *chooser.report,
                *(part.element for part in lists),
            )
        if model.chats_read != self._chats_read:
            self._chats_read, self._field.value = model.chats_read, ""
        self._field.setAttribute("aria-invalid", flag(model.is_problem))
        chooser.show(model.progress, model.status, model.is_problem)
        self._heading_of_list.text(model.heading)
        self._empty.text(model.empty)
        self._deals.show(model.deals)
        self._links.show(model.links)

    def _list(self, deals: tuple[Button, ...]) -> list[Element]:
        rows = [self.controls.bare(deal, labelled(deal.label, deal.detail)) for deal in deals]
        for row in rows:
            row.set("class", "entry leads-on")
        return [el("li", "", row.element) for row in rows]

    def _pasted(self, event: DomEvent) -> None:
        """A long text never enters the field, since laying it out there would freeze the page."""
        text = pasted_text(event)
        if text.size > MAX_TEXT:
            event.preventDefault()
            self.controls.send(Load(text.size, partial(read_file, text)))

    def _key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter" and not (event.shiftKey or event.isComposing):
            event.preventDefault()
            self.controls.send(Do.SUBMIT)
