"""Friends: the week's table, a group's if there is one, and then each friend and each deal."""

from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.app.friends.friend import recency, roll
from game.app.friends.group import GroupSharer, ShareTo
from game.app.friends.week import WeekTable, friends_table, group_table, week_as_text
from game.app.shell import routes
from game.app.shell.commands import Button, Command, Do, Pick
from game.app.shell.routes import Open
from game.app.shell.screen import Screen, Services
from game.app.shell.sharer import Sharer
from game.player.games.daily import State
from game.player.games.record import Deal, write_deal
from game.player.sharing.circle import Friend
from game.player.sharing.meetings import Meeting
from game.player.sharing.results import Result
from game.player.sharing.week import weeks_of_friends
from game.text import common
from game.text.catalogue import _, labels, set_apart
from game.text.friends import results, some_of

_PAGE = 8


class _Do(Enum):
    DAILY = auto()
    OTHER_WEEK = auto()


class _More(Enum):
    """Each list that is shown a page at a time."""

    WEEK = "more-week"
    PEOPLE = "more-people"
    DEALS = "more-deals"


class Listing(NamedTuple):
    rows: tuple[Button, ...] = ()
    more: Button | None = None


class FriendsModel(NamedTuple):
    groups: tuple[Button, ...]
    """The one whose table shows is on."""
    week: WeekTable
    other_week: Button | None
    everyone: Button | None
    actions: tuple[Button, ...]
    links: tuple[Button, ...]
    people: Listing
    deals: Listing


class FriendsScreen(Screen):
    is_overlay = True
    _route: routes.ToFriends

    def __init__(self, route: routes.ToFriends, services: Services) -> None:
        super().__init__(route, services)
        self._friends = services.friends
        self._sharer = Sharer(self, services)
        self._group_sharer = GroupSharer(self, services)
        self._shown = dict.fromkeys(_More, _PAGE)
        self._people: list[Button] = []
        self._tables: dict[Deal, list[Result]] = {}
        self._deals = Listing()

    def refresh(self) -> None:
        self._show_week()
        self.scheduler.drop_work()
        self.scheduler.work(self._friends.gathering(), self._list_deals)
        self.scheduler.work(self._friends.meeting(), self._list_people)

    def model(self) -> FriendsModel:
        people = self._people[: self._shown[_More.PEOPLE]]
        return self._top._replace(
            people=Listing(tuple(people), self._more(_More.PEOPLE, len(self._people))), deals=self._deals
        )

    def take(self, command: Command) -> None:
        match command:
            case Pick(group):
                self._route = routes.ToFriends(int(group))
                self._show_week()
            case _Do.OTHER_WEEK:
                self._route = self._route.but(looks_back=not self._route.looks_back)
                self._show_week()
            case _More():
                self._shown[command] *= 4
                self._show_week()
                self._show_deals()
            case ShareTo(id_):
                self._group_sharer.share(id_, self._show_week)
            case Do.COPY:
                name, today = self._friends.own_name or "", self.player.world.today()
                self._sharer.copy(week_as_text(self._week, today, name, self._sharer.site))
            case _Do.DAILY:
                self.dealer.open_day(self.player.world.today())
            case _:
                super().take(command)

    def _show_week(self) -> None:
        groups, today = self._group_sharer.groups, self.player.world.today()
        followed = groups.followed()
        group = next((each for each in followed if each.id == self._route.group), next(iter(followed), None))
        play = None if self._route.looks_back else self._daily_button(today)
        start = Button("start-group", _("Start a group"), Open(routes.ToNewGroup()))
        links = [
            Button("add-results", _("Add results"), Open(routes.ToAdding()), "quiet link"),
            Button("own-name", _("Your name"), Open(routes.ToNaming()), "quiet link"),
        ]
        if group:
            self._route, everyone = self._route.but(group=group.id), None
            table = group_table(group, groups, self.player, self._route.looks_back)
            # A new group's first need is its link.
            is_owed = play is None or not group.members
            send = self._group_sharer.button([group], "primary" if is_owed else "")
            actions = [send, play and play._replace(style="")] if is_owed and send else [play, send]
            options = Button("open-group", _("Members"), Open(routes.ToGroup(group.id)), "quiet link")
            links = [options, start._replace(style="quiet link"), *links]
        else:
            this, last = weeks_of_friends([today, today - timedelta(7)], self.player, self._friends)
            self._week = last if self._route.looks_back else this
            table = friends_table(self._week, last, today, self._shown[_More.WEEK])
            everyone = self._more(_More.WEEK, len(self._week.lines))
            actions = [start._replace(style="primary"), play and play._replace(style="")]
            if self._week.leaders:
                links.append(Button("copy-week", _("Copy for the chat"), Do.COPY, "quiet link"))
        other = (
            _("This week")
            if self._route.looks_back
            else table.last_week and labels(_("Last week"), table.last_week)
        )
        self._top = FriendsModel(
            tuple(
                Button(f"table-of-{at}", set_apart(each.name), Pick(str(each.id)), on=each is group)
                for at, each in enumerate(sorted(followed, key=lambda each: each.name.casefold()))
            ),
            table,
            Button("other-week", other, _Do.OTHER_WEEK) if other else None,
            everyone,
            tuple(filter(None, actions)),
            tuple(links),
            Listing(),
            Listing(),
        )

    def _daily_button(self, today: date) -> Button | None:
        state = self.player.history.calendar()(today).state
        label = _("Play today’s deal") if state is State.OPEN else _("Continue today’s deal")
        return (
            Button("week-daily", label, _Do.DAILY, "primary")
            if state in (State.OPEN, State.PLAYING)
            else None
        )

    def _more(self, which: _More, count: int) -> Button | None:
        return Button(which.value, _("Show more"), which, "quiet") if count > self._shown[which] else None

    def _list_people(self, met: dict[Friend, list[Meeting]]) -> None:
        self._people = [
            Button(f"friend-{place}", name, Open(routes.ToFriend(key)), detail=detail)
            for place, (key, name, detail) in enumerate(roll(met))
        ]

    def _list_deals(self, found: list[Result]) -> None:
        """The latest deal comes first."""
        self._tables = {}
        for result in sorted(found, key=lambda result: recency(result.record, self.player), reverse=True):
            self._tables.setdefault(result.record.deal, []).append(result)
        self._show_deals()

    def _show_deals(self) -> None:
        named = self._friends.circle().named
        deals = list(self._tables.items())[: self._shown[_More.DEALS]]
        played = self.player.history.played_among([deal for deal, _ in deals])
        rows = (
            Button(
                f"table-{place}",
                common.deal_name(deal),
                Open(routes.ToStandings(write_deal(deal))),
                detail=labels(
                    _who(list(map(named, table))), "" if deal in played else _("You have not played it")
                ),
            )
            for place, (deal, table) in enumerate(deals)
        )
        self._deals = Listing(tuple(rows), self._more(_More.DEALS, len(self._tables)))


def _who(table: list[Result]) -> str:
    """The leaders' names tell one table from another better than its deal's number does."""
    leaders = sorted(table, key=lambda result: -result.score)
    names = list(dict.fromkeys(result.name for result in leaders if result.name))
    return labels(some_of(names), results(len(table)))
