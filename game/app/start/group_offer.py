"""A group's link, opened: the group's table, and today's deal to play."""

from game.app.friends.group import GroupSharer, ShareTo
from game.app.friends.week import group_table
from game.app.shell.commands import Button, Command, Do
from game.app.shell.dealer import continue_buttons
from game.app.shell.routes import Goal, Open, ToFriends, ToLink
from game.app.shell.screen import Services
from game.app.start.start import Callout, Front, GroupWeek, LinkScreen, StartModel, learn_button
from game.coach.slices import finish
from game.player.games.daily import State
from game.player.games.match import Match
from game.player.games.record import Offer
from game.player.sharing.challenge import offer_against
from game.player.sharing.groups import first_day_sent, monday_of
from game.player.sharing.results import Findings
from game.text.catalogue import _, set_apart
from game.text.opponents import name_of
from game.text.share import title

# A table left open says how old its news is, and comes to offer the new day's deal.
_REFRESH_MILLISECONDS = 60_000


class GroupOfferScreen(LinkScreen):
    def __init__(self, route: ToLink, services: Services, found: Findings) -> None:
        """What a link holds is kept once, so that a friend who is removed, or a history erased, stays so."""
        super().__init__(route.but(was_kept=True), services)
        self._group = next(iter(found.groups.values()))
        self._found = found
        self._sharer = GroupSharer(self, services)
        self._friends = services.friends
        if not route.was_kept:
            self._group = self._sharer.groups.merge(self._group)
            finish(self._friends.adding(found.results))

    def refresh(self) -> None:
        player, groups, today = self.player, self._sharer.groups, self.player.world.today()
        self._group = groups.get(self._group.id) or self._group
        table = group_table(self._group, groups, player)
        last = Button(
            "last-week", _("Last week"), Open(ToFriends(self._group.id, True)), detail=table.last_week
        )
        is_news = table.last_week and first_day_sent(today) < monday_of(today)
        above = [last] if is_news and not groups.has_left(self._group.id) else []
        self._state = player.history.calendar()(today).state
        self.own = self.dealer.waiting()[0]
        self._games = continue_buttons([self.own] if self.own and self.own.deal != today else [])
        self._share = None
        if not self._can_play:
            self._share = self._sharer.button([self._group], "primary" if groups.awaits(self._group) else "")
        elif self.is_newcomer:
            above.insert(0, learn_button(Goal.DAILY))
        self._week = GroupWeek(table, tuple(above))
        self._opponent = (player.ladder.match or Match()).opponent
        self.scheduler.after(_REFRESH_MILLISECONDS, self.refresh)

    @property
    def _can_play(self) -> bool:
        return self._state in (State.OPEN, State.PLAYING)

    def model(self) -> StartModel:
        share = self._share
        obvious = share if share and share.style else None
        label = _("Continue today’s deal") if self._state is State.PLAYING else _("Play today’s deal")
        lost = _("The game in this link was cut short or altered.") if self._found.cut else ""
        aim = _("Bring each hand to exactly seven.") if self.is_newcomer else ""
        callout = Callout(title(set_apart(self._group.name)), lost or aim)
        other = _("Play {name}", name=name_of(self._opponent))
        games = [share, *self._games] if share and not obvious else self._games
        offered = self.offering(callout, obvious, label if self._can_play else other, games, None)
        return offered._replace(front=Front.GROUP, week=self._week)

    def take(self, command: Command) -> None:
        match command:
            case Do.PLAY_WHEN_READY:
                pass  # The player came for the table, and has not yet seen it.
            case Do.GO if self._share and self._share.style:
                self.take(self._share.command)
            case Do.GO | Do.PLAY:
                self.refresh()
                self.dealer.take_offer(self._todays() if self._can_play else Offer())
            case Open(ToFriends()):
                self._share = None  # Friends has the same button, and a page has room for an id only once.
                super().take(command)
            case ShareTo(group):
                self._sharer.share(group, self.refresh)
            case _:
                super().take(command)

    def _todays(self) -> Offer:
        """A race against the sender, if their game is on today's cards."""
        today, rules = self.player.world.today(), self.player.settings.default_rules
        for result in self._found.results:
            if (result.record.deal, result.record.rules) == (today, rules) and self._friends.has(result):
                return offer_against(result.record)
        return Offer(today)
