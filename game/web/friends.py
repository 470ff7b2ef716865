"""The views of Friends: the week, one friend, one deal's table, sharing, and a match for two."""

from game.app.friends.adding import AddingModel, Pasted
from game.app.friends.friend import FriendModel, Met, Side
from game.app.friends.friends import FriendsModel, Listing
from game.app.friends.group import GroupModel
from game.app.friends.naming import Asking, NamingModel
from game.app.friends.party import PartyModel, Placing, Top
from game.app.friends.standings import Entry, Section, StandingsModel
from game.app.friends.week import WeekRow, WeekTable, how_it_counts
from game.app.shell.commands import Button, Do, Fill
from game.app.shell.sharer import SharingModel
from game.player.sharing.links import MAX_TEXT
from game.text.catalogue import N_, _, listed
from game.text.figures import weekday_name
from game.web.browser.exports import as_file, carried_text
from game.web.browser.interfaces import Clipboard, DomEvent, Element
from game.web.kit.controls import Chooser, Controls, Send, load_of, loading
from game.web.kit.elements import LiveElement, Region, el, fill, flag, labelled, named, svg
from game.web.kit.emblems import fan, marks, sparks
from game.web.kit.view import Room, Sheet

_CROWN = "M2.5 7.5l5 4.5L12 4l4.5 8 5-4.5-2 12h-15z"


def week_heading(week: WeekTable, tag: str = "h3") -> list[Element]:
    return [el(tag, "", *named(week.headline)), el("p", "muted", *named(week.about))]


def week_table(week: WeekTable, controls: Controls) -> list[Element]:
    if not week.rows:
        return [
            el("p", "muted", _("Send the link to your friends. Everyone’s daily deals then fill this table."))
        ]
    weekdays = (el("span", "", weekday_name(at), data_today=at == week.today) for at in range(7))
    return [
        el("div", "week-days weekdays", *weekdays, aria_hidden="true"),
        el("ol", "entries", *(_week_row(row, controls) for row in week.rows)),
        *(el("p", "muted", note) for note in (*week.notes, how_it_counts())),
    ]


def _week_row(row: WeekRow, controls: Controls) -> Element:
    entry = controls.bare(row.button).element if row.button else el("div")
    entry.setAttribute("class", "entry week-row")
    entry.setAttribute("aria-current", flag(row.is_own))
    crown = svg("svg", "crown", svg("path", d=_CROWN), viewBox="0 0 24 24", aria_hidden="true")
    days = (el("b", "", day.score, data_state=day.state, data_unsent=day.is_unsent) for day in row.days)
    fill(
        entry,
        el("em", "", crown if row.leads else None, el("span", "spoken" if row.leads else "", row.place)),
        " ",
        labelled(row.name, row.detail),
        " ",
        el("strong", "", row.total),
        " ",
        el("div", "week-days", *days, aria_hidden="true"),
        el("div", "spoken", listed(day.aloud for day in row.days if day.aloud)),
    )
    return el("li", "", entry)


def _entries(buttons: tuple[Button, ...], controls: Controls) -> list[Element]:
    rows = [controls.bare(each, labelled(each.label, each.detail)) for each in buttons]
    for row in rows:
        row.set("class", "entry leads-on")
    return [el("li", "", row.element) for row in rows]


class FriendsView(Room[FriendsModel]):
    id = "friends"
    title = N_("Friends")

    def content(self, model: FriendsModel) -> list[Element | None]:
        controls, groups = self.controls, model.groups
        name = el("h3", "group-name", *named(groups[0].label)) if groups else None
        return [
            controls.row(groups) if groups[1:] else name,
            el("div", "week-heading", *week_heading(model.week)),
            el("div", "row", *controls.buttons(model.actions), id="week-actions"),
            el("section", "week", *week_table(model.week, controls), id="week"),
            *controls.buttons([model.everyone]),
            el("ul", "entries", *_entries((model.other_week,), controls)) if model.other_week else None,
            controls.row(model.links),
            *self._listing("people", _("Head to head"), model.people),
            *self._listing("deals", _("Deals"), model.deals),
        ]

    def _listing(self, id_: str, title: str, listing: Listing) -> list[Element]:
        parts = (
            el("h3", "", title),
            el("p", "muted", _("Only games whose links were opened here.")),
            el("ul", "entries", *_entries(listing.rows, self.controls), id=id_),
            *self.controls.buttons([listing.more]),
        )
        return list(parts) if listing.rows else []


class GroupView(Sheet[GroupModel]):
    id = "group"

    def content(self, model: GroupModel) -> list[Element | None]:
        self.set_title(model.name)
        about = _("Switch someone off to hide them on this device. Your links still carry their scores.")
        return [
            *self.controls.buttons([model.me]),
            el("p", "muted", about) if model.members else None,
            *map(self.controls.switch, model.members),
            self.controls.button(model.leave),
        ]


class AddingView(Sheet[AddingModel]):
    id = "adding"
    title = N_("Add results")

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
        self._chooser.button.textContent = _("Choose a chat file")
        self._ways: Region[tuple[Button]] = Region(
            el("div", "row"), lambda buttons: (*controls.buttons(buttons), self._chooser.button)
        )
        self._rules: Region[tuple[Button | None]] = Region(el("div", "row"), controls.buttons)
        label = el("label", "", _("Paste a link, a chat, a deal number or a date"), **{"for": self._field.id})
        self.body.append(label, self._field, self._ways.element, *self._chooser.report, self._rules.element)
        self._chats_read = 0
        controls.listen("beforeinput", self._inserting, self._field)
        controls.listen("input", self._typed, self._field)
        controls.listen("keydown", self._key, self._field)
        controls.listen("paste", lambda event: self._take(event, event.clipboardData))
        controls.listen("dragover", lambda event: event.preventDefault())
        controls.listen("drop", lambda event: self._take(event, event.dataTransfer))

    def draw(self, model: AddingModel) -> None:
        self._ways.show((model.open,))
        if model.chats_read != self._chats_read:
            self._chats_read, self._field.value = model.chats_read, ""
        self._field.setAttribute("aria-invalid", flag(model.is_problem))
        self._chooser.show(model.progress, model.status, model.is_problem)
        self._rules.show((model.rules,))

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

    def content(self, model: FriendModel) -> list[Element | None]:
        self.set_title(model.title)
        parts = [
            el("dl", "figures", *map(_side, model.sides)) if model.sides else None,
            el("p", "", model.record, id="friend-record") if model.record else None,
            *self.controls.buttons([model.play]),
        ]
        for title, rows in model.parts:
            parts += el("h3", "", title), el("ul", "entries", *map(self._row, rows))
        if model.others:
            parts.append(el("p", "", *named(model.question), role="status"))
            parts.append(el("ul", "entries", *_entries(model.others, self.controls)))
        return [*parts, *self.controls.buttons([model.more]), self.controls.row(model.actions)]

    def _row(self, row: Met) -> Element:
        live = self.controls.bare(row.button)
        live.set("class", "entry met")
        mine = el("b", "", row.mine or "?", data_state="come" if not row.mine else row.lead > 0 and "best")
        theirs = el("b", "", row.theirs, data_state=row.lead < 0 and "best")
        fill(live.element, labelled(row.button.label, row.button.detail), " ", mine, " ", theirs)
        return el("li", "", live.element)


def _side(side: Side) -> Element:
    return el("div", "", el("dt", "", *named(side.name)), el("dd", "", side.wins), data_leads=side.leads)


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


_ASKED = {
    Asking.OWN_NAME: (
        N_("Your name"),
        N_("What should your friends call you? It goes in your links, and you may leave it empty."),
    ),
    Asking.NEW_GROUP: (N_("Start a group"), N_("What is the group called?")),
    Asking.MEMBER: (N_("Which one are you?"), N_("New here? Type your name.")),
    Asking.WHICH_GROUP: (N_("Which group?"), None),
}


class NamingView(Sheet[NamingModel]):
    id = "naming"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._field = _name_field("name-problem")
        self._problem = LiveElement(el("p", "problem", id="name-problem", role="alert"))
        self.controls.listen("input", lambda event: send(Fill("name", event.target.value)))

    def draw(self, model: NamingModel) -> None:
        if not self.body.firstChild:
            title, about = _ASKED[model.asking]
            self.set_title(title())
            self._field.id = "group-field" if model.asking is Asking.NEW_GROUP else "name-field"
            self._field.value, self._has_choices = model.stored, bool(model.choices)
            label = el("label", "", about() if about else None, **{"for": self._field.id})
            fill(
                self.body,
                self.controls.row(model.choices) if model.choices else None,
                *((label, self._field) if model.done else ()),
                self._problem.element,
                *self.controls.buttons([model.done]),
            )
        self._problem.text(model.problem)
        self._field.setAttribute("aria-invalid", flag(bool(model.problem)))

    def first_control(self) -> Element:
        """A phone's keyboard would cover the names to choose from."""
        return super().first_control() if self._has_choices else self._field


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


class PartyView(Room[PartyModel]):
    id = "party"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._top = Region(el("div", "party-top"), _top)
        self._rows: Region[tuple[Placing, ...]] = Region(
            el("ol", "entries"), lambda rows: map(self._row, rows)
        )
        self._field = _name_field("party-problem", id="party-name")
        self._problem = LiveElement(el("p", "problem", id="party-problem", role="alert"))
        label = el("label", "", _("Name"), **{"for": self._field.id})
        self._naming = el("div", "party-name", label, self._field, self._problem.element)
        self._ways: Region[tuple[Button, ...]] = Region(el("div", "party-ways"), self.controls.buttons)
        self._count = 0
        self.body.append(self._top.element, self._rows.element, self._naming, self._ways.element)
        self.controls.listen("input", lambda event: send(Fill("name", event.target.value)))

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
        if (obvious, len(model.rows)) != (self.obvious, self._count):
            self.obvious, self._count = obvious, len(model.rows)
            self._field.value = model.typed or ""
            self.focus()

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


def _name_field(problem_id: str, id: str | None = None) -> Element:
    return el("input", id=id, type="text", dir="auto", autocomplete="off", aria_describedby=problem_id)
