"""The views of Friends: the week, one friend, one deal's table, and sharing."""

from functools import partial

from game.app.friends.friend import FriendModel, Met, Side
from game.app.friends.friends import FriendsModel, Pasted
from game.app.friends.naming import NamingModel
from game.app.friends.people import PeopleModel, Person
from game.app.friends.standings import Entry, Section, StandingsModel
from game.app.friends.week import DayScore, WeekRow, WeekTable
from game.app.shell.commands import Button, Do, Fill
from game.app.shell.sharer import SharingModel
from game.player.sharing.links import MAX_TEXT
from game.text.catalogue import _, listed
from game.web.browser import dom
from game.web.browser.exports import as_file, carried_text
from game.web.browser.interfaces import Clipboard, DomEvent, Element
from game.web.kit.controls import Chooser, Controls, Send, load_of, loading
from game.web.kit.elements import LiveElement, Region, el, fill, flag, labelled, named, svg
from game.web.kit.view import Room, Sheet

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


def _entries(buttons: tuple[Button, ...], controls: Controls) -> list[Element]:
    rows = [controls.bare(each, labelled(each.label, each.detail)) for each in buttons]
    for row in rows:
        row.set("class", "entry leads-on")
    return [el("li", "", row.element) for row in rows]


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
        return _entries(buttons, self.controls)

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


class FriendView(Room[FriendModel]):
    id = "friend"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._all = Region(self.body, self._content)

    def draw(self, model: FriendModel) -> None:
        self.set_title(model.title)
        self._all.show(model)

    def _content(self, model: FriendModel) -> list[Element | None]:
        parts = [
            el("dl", "figures", *map(_side, model.sides), aria_hidden="true") if model.sides else None,
            el("p", "", model.record, id="friend-record") if model.record else None,
            *self.controls.buttons([model.play]),
        ]
        for title, rows in model.parts:
            parts += el("h3", "", title), el("ul", "entries", *map(self._row, rows))
        parts += *self.controls.buttons([model.more]), self.controls.row(model.actions)
        if model.others:
            parts.append(el("p", "", *named(model.question), role="status"))
            parts.append(el("ul", "entries", *_entries(model.others, self.controls)))
        return parts

    def _row(self, row: Met) -> Element:
        live = self.controls.bare(row.button)
        live.set("class", "entry met")
        mine = el("b", "", row.mine or "?", data_state="come" if not row.mine else row.lead > 0 and "best")
        theirs = el("b", "", row.theirs, data_state=row.lead < 0 and "best")
        fill(live.element, labelled(row.button.label, row.button.detail), " ", mine, " ", theirs)
        return el("li", "", live.element)


def _side(side: Side) -> Element:
    return el("div", "", el("dt", "", *named(side.name)), el("dd", "", side.wins), data_leads=side.leads)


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


class NamingView(Sheet[NamingModel]):
    id = "naming"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._field = el(
            "input",
            id="name-field",
            type="text",
            dir="auto",
            autocomplete="nickname",
            aria_describedby="name-problem",
        )
        self._problem = LiveElement(el("p", "problem", id="name-problem", role="alert"))
        self.controls.listen("input", lambda event: send(Fill("name", event.target.value)))
        self.controls.listen("submit", self._submitted)
        # A sandboxed frame may submit no form, even to itself.
        self.controls.listen("keydown", self._key, self._field)

    def draw(self, model: NamingModel) -> None:
        self.set_title(model.title)
        if not self.body.firstChild:
            self._field.value = model.stored
            label = el("label", "", model.label, **{"for": self._field.id})
            self.body.append(
                el("form", "", label, self._field, self._problem.element, self.controls.button(model.done))
            )
        self._problem.text(model.problem)
        self._field.setAttribute("aria-invalid", flag(bool(model.problem)))

    def first_control(self) -> Element:
        return self._field

    def _key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter":
            self._submitted(event)

    def _submitted(self, event: DomEvent) -> None:
        event.preventDefault()
        self.controls.send(Do.SUBMIT)


class SharingView(Sheet[SharingModel]):
    id = "sharing"

    def draw(self, model: SharingModel) -> None:
        title, advice = (
            (_("Copied"), _("Paste it into a chat or a mail."))
            if model.is_copied
            else (_("Share"), _("Copy this, and paste it into a chat or a mail."))
        )
        self.set_title(title)
        self._selected = not model.is_copied
        self._text = el(
            "textarea",
            "",
            model.message,
            id="share-text",
            readonly=True,
            rows=8,
            dir="auto",
            aria_label=_("Your message"),
        )
        local = _(
            "Only this machine can open this link. A friend with a copy of the game can paste it under "
            "Friends."
        )
        warning = el("p", "problem", local, role="alert") if model.is_local else None
        fill(self.body, warning, el("p", "", advice), self._text, *self.controls.buttons([model.copy]))
        if self.root.open:
            self.focus()

    def focus(self) -> None:
        if self._selected:
            self._text.focus()
            self._text.select()
        else:
            super().focus()
