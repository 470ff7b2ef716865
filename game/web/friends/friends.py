"""Friends: the week, the field for a link or a chat, and the deals that have tables."""

from functools import partial

from game.app.friends.friends import FriendsModel, Pasted
from game.app.friends.week import WeekTable
from game.app.shell.commands import Button, Do, Fill
from game.player.sharing.links import MAX_TEXT
from game.web.browser import dom
from game.web.browser.exports import as_file, carried_text
from game.web.browser.interfaces import Clipboard, DomEvent, Element
from game.web.friends.week import week_heading, week_table
from game.web.kit.chooser import Chooser, load_of, loading
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, flag, labelled, named
from game.web.kit.sheet import Room


class FriendsView(Room[FriendsModel]):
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
        self._chooser = Chooser(controls, "chat", "friends-status", takes_several=True)
        self._week: Region[WeekTable] = Region(
            el("section", id="week"), partial(week_table, controls=controls)
        )
        self._heading_of_week = Region(el("div", id="week-heading"), week_heading)
        self._other_week: Region[Button | None] = Region(el("div", "row"), self._pill)
        self._everyone: Region[tuple[Button | None]] = Region(el("div", "row"), controls.buttons)
        self._empty = LiveElement(el("p", "muted"))
        self._actions: Region[tuple[Button, ...]] = Region(
            el("div", "row", id="week-actions"), controls.buttons
        )
        self._ways: Region[tuple[Button, ...]] = Region(el("ul", "entries"), self._list)
        self._rules: Region[tuple[Button | None]] = Region(el("div", "row"), controls.buttons)
        self._heading_of_list = LiveElement(el("h3"))
        self._deals: Region[tuple[Button, ...]] = Region(el("ul", "entries", id="deals"), self._list)
        self._more: Region[tuple[Button | None]] = Region(el("div", "row"), controls.buttons)
        self._chats_read, self._status = 0, ""
        controls.listen("beforeinput", self._inserting, self._field)
        controls.listen("input", self._typed, self._field)
        controls.listen("keydown", self._key, self._field)
        controls.listen("paste", lambda event: self._take(event, event.clipboardData))
        controls.listen("dragover", lambda event: event.preventDefault())
        controls.listen("drop", lambda event: self._take(event, event.dataTransfer))

    def draw(self, model: FriendsModel) -> None:
        chooser = self._chooser
        self.set_title(model.title)
        if not self.body.firstChild:
            chooser.button.textContent = model.choose
            self._field.setAttribute("placeholder", model.hint)
            self.body.append(
                *(part.element for part in (self._other_week, self._heading_of_week, self._actions)),
                *(part.element for part in (self._week, self._everyone, self._empty, self._ways)),
                el("h3", "", el("label", "", model.label, **{"for": self._field.id})),
                self._field,
                el("div", "row", self.controls.button(model.open), chooser.button),
                *chooser.report,
                *(part.element for part in (self._rules, self._heading_of_list, self._deals, self._more)),
            )
        self._other_week.show(model.other_week)
        self._heading_of_week.show(model.week)
        self._everyone.show((model.everyone,))
        self._week.show(model.week)
        self._empty.text(model.empty)
        self._actions.show(model.actions)
        self._ways.show((model.people,))
        if model.chats_read != self._chats_read:
            self._chats_read, self._field.value = model.chats_read, ""
        self._field.setAttribute("aria-invalid", flag(model.is_problem))
        chooser.show(model.progress, model.status, model.is_problem)
        self._rules.show((model.rules,))
        self._heading_of_list.text(model.heading)
        self._deals.show(model.deals)
        self._more.show((model.more,))
        if model.status and model.status != self._status:
            dom.bring_into_view(dom.by_id("friends-status"))
        self._status = model.status

    def _pill(self, button: Button | None) -> list[Element]:
        if button is None:
            return []
        live = self.controls.bare(button, el("span", "", *named(button.label)))
        live.set("class", "leads-on")
        return [live.element]

    def _list(self, buttons: tuple[Button, ...]) -> list[Element]:
        rows = [self.controls.bare(each, labelled(each.label, each.detail)) for each in buttons]
        for row in rows:
            row.set("class", "entry leads-on")
        return [el("li", "", row.element) for row in rows]

    def _take(self, event: DomEvent, carried: Clipboard) -> None:
        """A long text never enters the field, since laying it out there would freeze the page."""
        text, files = carried_text(carried), list(carried.files)
        # A copied message may bring a picture of itself, and a copied file its name.
        if files and not (text.size and files[0].type.startswith("image/")):
            event.preventDefault()
            self.controls.send(loading(files))
        elif text.size > MAX_TEXT or (text.size and event.target != self._field):
            event.preventDefault()
            self.controls.send(Pasted(load_of(text)))

    def _inserting(self, event: DomEvent) -> None:
        """A phone's keyboard inserts what was copied with no paste event."""
        if event.cancelable and len(text := event.data or "") > MAX_TEXT:
            event.preventDefault()
            self.controls.send(Pasted(load_of(as_file(text))))

    def _typed(self, _: DomEvent) -> None:
        """Some insertions cannot be refused, but can be taken out before they are laid out."""
        if len(text := self._field.value) > MAX_TEXT:
            self._field.value = ""
            self.controls.send(Pasted(load_of(as_file(text))))
        else:
            self.controls.send(Fill("text", text))

    def _key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter" and not (event.shiftKey or event.isComposing):
            event.preventDefault()
            self.controls.send(Do.SUBMIT)
