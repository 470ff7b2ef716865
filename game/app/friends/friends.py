"""Friends: the week's table, one field that takes a link, a deal or a whole chat, and the deals."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.app.friends.friend import recency
from game.app.friends.week import WeekTable, headline, week_as_text, week_shown
from game.app.shell.commands import Button, Command, Do, Fill, Load, LoadAll
from game.app.shell.dealer import Dealer
from game.app.shell.device import Exports
from game.app.shell.jobs import Job, Jobs, Outcome
from game.app.shell.routes import Open, Route, ToFriends, ToLink, ToPeople, ToStandings
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.app.shell.sharer import Sharer
from game.coach.slices import Work, finish, portion
from game.player.errors import FutureDealError, LinkError
from game.player.games.daily import State
from game.player.games.record import Deal, Offer, write_deal
from game.player.player import Player
from game.player.sharing.friends import Friends
from game.player.sharing.links import MAX_TEXT, offer_link, read_link
from game.player.sharing.results import Findings, Result, finding
from game.player.sharing.week import weeks_of
from game.text import common
from game.text.catalogue import _, labels, sentences
from game.text.friends import results, some_of, taken_in

_PAGE = 15
_WEEK_ROWS = 8
_CHAT = "chat"


class Pasted(NamedTuple):
    """A text that has been pasted, dropped or inserted, and has not gone into the field."""

    text: Load


class _Do(Enum):
    DAILY = auto()
    OTHER_WEEK = auto()
    WHOLE_WEEK = auto()


class FriendsModel(NamedTuple):
    title: str
    week: WeekTable
    empty: str
    actions: tuple[Button, ...]
    other_week: Button | None
    everyone: Button | None
    label: str
    hint: str
    open: Button
    choose: str
    """The label of the control that chooses a file."""
    progress: float | None
    status: str
    is_problem: bool
    rules: Button | None
    """The way to house rules that a chat offered."""
    chats_read: int
    """Each time that this rises, the field is emptied: only results are kept, never the chat."""
    people: Button
    heading: str
    deals: tuple[Button, ...]
    more: Button | None


class FriendsScreen(Screen):
    is_overlay = True

    def __init__(
        self, frame: Frame, player: Player, friends: Friends, dealer: Dealer, jobs: Jobs, exports: Exports
    ) -> None:
        super().__init__(frame)
        self._player = player
        self._friends = friends
        self._dealer = dealer
        self._jobs = jobs
        self._exports = exports
        self._sharer = Sharer(frame, exports)
        self._text = ""
        self._outcome = Outcome()
        self._chats_read = 0
        self._rules_link = ""
        self._only: Result | None = None
        self._is_covered = False
        self._tables: dict[Deal, list[Result]] = {}
        self._deals: list[Button] = []
        self._shown = _PAGE
        self._looks_back = self._is_unfolded = False

    @property
    def route(self) -> Route:
        return ToFriends()

    def enter(self) -> None:
        self.refresh()
        if self._route == ToFriends(pastes=True):
            self._exports.paste(self.scheduler.callback(self._submit))

    def refresh(self) -> None:
        self._is_covered = False
        self._jobs.listeners[_CHAT] = self._have_read
        self._show_week()
        self.scheduler.drop_work()
        self.scheduler.work(self._friends.gathering(), self._list)

    def cover(self) -> None:
        self._is_covered = True

    def leave(self) -> None:
        self._jobs.listeners.pop(_CHAT, None)

    def model(self) -> FriendsModel:
        has_friends = any(line.friend for line in self._week.lines)
        return FriendsModel(
            _("Friends"),
            self._week_shown,
            "" if has_friends else _("Play the daily deal and share it. Your friends’ answers land here."),
            self._actions,
            self._other_week,
            Button("more-week", _("Show everyone"), _Do.WHOLE_WEEK, "quiet")
            if self._week_shown.is_folded
            else None,
            _("Add friends’ results"),
            _("Paste a link, a chat, a deal number or a date"),
            Button("deal-go", _("Open"), Do.SUBMIT),
            _("Choose a chat file"),
            self._jobs.progress,
            self._jobs.doing or self._outcome.text,
            self._outcome.is_problem and not self._jobs.doing,
            Button("chat-rules", _("See the house rules"), Open(ToLink(self._rules_link)))
            if self._rules_link
            else None,
            self._chats_read,
            Button("open-people", _("You and your friends"), Open(ToPeople())),
            _("Deals") if self._tables else "",
            tuple(self._deals),
            Button("more-deals", _("Show more"), Do.MORE) if len(self._tables) > self._shown else None,
        )

    def take(self, command: Command) -> None:
        match command:
            case Fill(_, text):
                self._text = text
            case Do.SUBMIT:
                self._submit(self._text)
            case Pasted(Load(size, read, _)) if size <= MAX_TEXT:
                read(
                    self.scheduler.callback(lambda data: self._submit((data or b"").decode(errors="replace")))
                )
            case Pasted(load):
                self._queue([load], opens=True)
            case Load():
                self._queue([command], opens=False)
            case LoadAll(files):
                self._queue(files, opens=False)
            case Do.MORE:
                self._shown += _PAGE
                self._show_deals()
            case Do.COPY:
                self._sharer.copy(week_as_text(self._week, self._friends.own_name or "", self._sharer.site))
            case _Do.DAILY:
                self._dealer.open_day(self._player.world.today())
            case _Do.OTHER_WEEK:
                self._looks_back = not self._looks_back
                self._show_week()
            case _Do.WHOLE_WEEK:
                self._is_unfolded = True
                self._show_week()
            case _:
                super().take(command)

    def _submit(self, text: str) -> None:
        """One game is offered at once. Anything more goes into the tables."""
        self._rules_link = ""
        found = finish(finding(text)) if len(text) <= MAX_TEXT else None
        if found and (only := _only_result(found)):
            # Of a message, only what was read from it goes on.
            self.navigator.start_over(ToLink(only.code))
        elif found is None or found.results or found.cut + found.newer > 1:
            self._queue([_as_file(text)], opens=True)
        else:
            self._open_deal(text)

    def _open_deal(self, text: str) -> None:
        try:
            offer = read_link(text)[0]
            if offer.deal:
                self._player.practice_on(offer.deal)
        except (LinkError, FutureDealError) as error:
            self._outcome = Outcome(common.explain(error), True)
        else:
            self.navigator.start_over(ToLink(offer_link(offer, "")))

    def _queue(self, files: Sequence[Load], opens: bool) -> None:
        self._rules_link = ""
        self._jobs.add(Job(_CHAT, _("Looking for results…"), self._taking_in(files, opens), [_CHAT]))

    def _taking_in(self, files: Sequence[Load], opens: bool) -> Work[Outcome]:
        from game.app.friends.chat import finding_in

        self._only = None
        found, refusals = yield from portion(finding_in(files), 0, 0.8)
        added = yield from portion(self._friends.adding(found.results), 0.8, 1)
        self._only = _only_result(found) if opens else None
        if found.rules:
            self._rules_link = offer_link(Offer(rules=found.rules), "")
        unsaved = "" if self._player.store.all_saved else common.UNSAVED()
        said = taken_in(found, added) if any(found) or not refusals else ""
        return Outcome(sentences(said, refusals, unsaved), not (found.results or found.rules))

    def _have_read(self, outcome: Outcome) -> None:
        self._outcome, self._text, self._chats_read = outcome, "", self._chats_read + 1
        if self._only and not self._is_covered:
            self.navigator.start_over(ToLink(self._only.code))

    def _show_week(self) -> None:
        today = self._player.world.today()
        this, last = weeks_of([today, today - timedelta(7)], self._player, self._friends)
        self._looks_back = self._looks_back and bool(last.leaders)
        self._week = week = last if self._looks_back else this
        self._week_shown = week_shown(week, today, len(week.lines) if self._is_unfolded else _WEEK_ROWS)
        self._other_week = None
        if last.leaders:
            label, other = (_("This week"), this) if self._looks_back else (_("Last week"), last)
            self._other_week = Button("other-week", labels(label, headline(other, today)), _Do.OTHER_WEEK)
        self._actions = self._week_actions(today)

    def _week_actions(self, today: date) -> tuple[Button, ...]:
        state, actions = self._player.history.calendar()(today).state, []
        can_play = state in (State.OPEN, State.PLAYING) and not self._looks_back
        if can_play:
            label = _("Play today’s deal") if state is State.OPEN else _("Continue today’s deal")
            actions.append(Button("week-daily", label, _Do.DAILY, "primary"))
        if self._week.lines:
            actions.append(
                Button(
                    "copy-week",
                    _("Copy") if can_play else _("Copy for the chat"),
                    Do.COPY,
                    "" if can_play else "primary",
                )
            )
        return tuple(actions)

    def _list(self, found: list[Result]) -> None:
        """The latest deal comes first."""
        self._tables = {}
        for result in sorted(found, key=lambda result: recency(result.record, self._player), reverse=True):
            self._tables.setdefault(result.record.deal, []).append(result)
        self._show_deals()

    def _show_deals(self) -> None:
        named = self._friends.circle().named
        deals = list(self._tables.items())[: self._shown]
        played = self._player.history.played_among([deal for deal, _ in deals])
        self._deals = [
            Button(
                f"table-{place}",
                common.deal_name(deal),
                Open(ToStandings(write_deal(deal))),
                detail=labels(
                    _who(list(map(named, table))), "" if deal in played else _("You have not played it")
                ),
            )
            for place, (deal, table) in enumerate(deals)
        ]


def _as_file(text: str) -> Load:
    data = text.encode(errors="replace")
    return Load(len(data), lambda done, start=0, end=None: done(data[start:end]))


def _only_result(found: Findings) -> Result | None:
    return found.results[0] if len(found.results) == 1 and not any(found[1:]) else None


def _who(table: list[Result]) -> str:
    """The leaders' names tell one table from another better than its deal's number does."""
    leaders = sorted(table, key=lambda result: -result.score)
    names = list(dict.fromkeys(result.name for result in leaders if result.name))
    return labels(some_of(names), results(len(table)))


def build(frame: Frame, route: ToFriends, services: Services) -> Screen:
    return FriendsScreen(
        frame, services.player, services.friends, services.dealer, services.jobs, services.device.exports
    )
