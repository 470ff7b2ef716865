"""Friends: one field that takes a link, a deal or a whole chat, and the deals that have results."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do, Fill, Load
from game.app.shell.device import Exports
from game.app.shell.jobs import Job, Jobs, Outcome
from game.app.shell.routes import Open, Route, ToFriends, ToLink, ToPeople, ToStandings
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.coach.slices import Work, finish, portion
from game.player.errors import FutureDealError, LinkError
from game.player.games.record import Deal, write_deal
from game.player.player import Player
from game.player.sharing.friends import Friends
from game.player.sharing.links import MAX_TEXT, offer_link, read_link
from game.player.sharing.results import Result, check_chat_size, finding
from game.text import common, errors
from game.text.catalogue import _, labels, sentences
from game.text.friends import results, some_of, taken_in

_PAGE = 15
_CHAT = "chat"


class FriendsModel(NamedTuple):
    title: str
    label: str
    open: Button
    choose: str
    """The label of the control that chooses a file."""
    progress: float | None
    status: str
    is_problem: bool
    chats_read: int
    """Each time that this rises, the field is emptied: only results are kept, never the chat."""
    heading: str
    empty: str
    deals: tuple[Button, ...]
    links: tuple[Button, ...]


class FriendsScreen(Screen):
    is_sheet = True

    def __init__(self, frame: Frame, player: Player, friends: Friends, jobs: Jobs, exports: Exports) -> None:
        super().__init__(frame)
        self._player = player
        self._friends = friends
        self._jobs = jobs
        self._exports = exports
        self._text = ""
        self._outcome = Outcome()
        self._chats_read = 0
        self._tables: dict[Deal, list[Result]] | None = None
        self._deals: list[Button] = []
        self._shown = _PAGE

    @property
    def route(self) -> Route:
        return ToFriends()

    def enter(self) -> None:
        self.refresh()
        if self._route == ToFriends(pastes=True):
            self._exports.paste(self.scheduler.callback(self._submit))

    def refresh(self) -> None:
        self._jobs.listeners[_CHAT] = self._have_read
        self.scheduler.drop_work()
        self.scheduler.work(self._friends.gathering(), self._list)

    def leave(self) -> None:
        self._jobs.listeners.pop(_CHAT, None)

    def model(self) -> FriendsModel:
        has_more = len(self._tables or ()) > self._shown
        return FriendsModel(
            _("Friends"),
            _("Paste a friend’s link, or a whole chat full of them. A deal number or a date works too."),
            Button("deal-go", _("Open"), Do.SUBMIT, "primary"),
            _("Choose a chat file"),
            self._jobs.progress,
            self._jobs.doing or self._outcome.text,
            self._outcome.is_problem and not self._jobs.doing,
            self._chats_read,
            _("Tables") if self._tables else "",
            _("No friends’ results are here yet. Finish a game and choose Share to challenge someone.")
            if self._tables == {}
            else "",
            tuple(self._deals),
            (
                *([Button("more-deals", _("Show more"), Do.MORE)] if has_more else []),
                Button("open-people", _("Names"), Open(ToPeople()), "quiet link"),
            ),
        )

    def take(self, command: Command) -> None:
        match command:
            case Fill(_, text):
                self._text = text
            case Do.SUBMIT:
                self._submit(self._text)
            case Load(size, read):
                with self._explaining():
                    check_chat_size(size)
                    read(self._jobs.scheduler.callback(self._queue))
            case Do.MORE:
                self._shown += _PAGE
                self._show_deals()
            case _:
                super().take(command)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (LinkError, FutureDealError) as error:
            self._outcome = Outcome(errors.explain(error), True)

    def _submit(self, text: str) -> None:
        """One game is offered at once. Several go into the tables."""
        with self._explaining():
            check_chat_size(len(text))
            if len(text) > MAX_TEXT or len(finish(finding(text)).results) > 1:
                self._queue(text.encode(errors="replace"))
                return
            offer, theirs = read_link(text)
            if offer.deal and not theirs:
                self._player.practice_on(offer.deal)
            # Of a message, only what was read from it goes on.
            self.navigator.start_over(ToLink(theirs.code if theirs else offer_link(offer, "")))

    def _queue(self, chat: bytes | None) -> None:
        self._jobs.add(Job(_CHAT, _("Looking for results…"), self._taking_in(chat), [_CHAT]))

    def _taking_in(self, chat: bytes | None) -> Work[Outcome]:
        if chat is None:
            return Outcome(_("That file could not be read."), True)
        try:
            found = yield from portion(finding(chat.decode(json.detect_encoding(chat), "replace")), 0, 0.8)
        except LinkError as error:
            return Outcome(errors.explain(error), True)
        added = yield from portion(self._friends.adding(found.results), 0.8, 1)
        unsaved = "" if self._player.store.all_saved else common.UNSAVED()
        return Outcome(sentences(taken_in(found, added), unsaved), not found.results)

    def _have_read(self, outcome: Outcome) -> None:
        self._outcome, self._text, self._chats_read = outcome, "", self._chats_read + 1

    def _list(self, results: list[Result]) -> None:
        """The deal of the latest result comes first."""
        self._tables = {}
        for result in reversed(results):
            self._tables.setdefault(result.record.deal, []).append(result)
        self._show_deals()

    def _show_deals(self) -> None:
        deals = list((self._tables or {}).items())[: self._shown]
        played = self._player.history.played_among([deal for deal, _ in deals])
        self._deals = [
            Button(
                f"table-{place}",
                common.deal_name(deal),
                Open(ToStandings(write_deal(deal))),
                detail=labels(_who(results), "" if deal in played else _("You have not played it")),
            )
            for place, (deal, results) in enumerate(deals)
        ]


def _who(table: list[Result]) -> str:
    """The leaders' names tell one table from another better than its deal's number does."""
    leaders = sorted(table, key=lambda result: -result.score)
    names = list(dict.fromkeys(result.name for result in leaders if result.name))
    return labels(some_of(names), results(len(table)))


def build(frame: Frame, route: ToFriends, services: Services) -> Screen:
    return FriendsScreen(frame, services.player, services.friends, services.jobs, services.device.exports)
