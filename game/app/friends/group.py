"""What a player does with a group: sharing to it, and choosing who they are, whom to hide, and to leave."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.app.friends.week import group_message
from game.app.shell.commands import Button, Command, Toggle
from game.app.shell.routes import Open, ToFriends, ToGroup, ToNaming, ToQuestion, ToWhichGroup
from game.app.shell.screen import Screen, Services
from game.app.shell.sharer import Sharer
from game.player.games.record import Record
from game.player.sharing.group_link import link_to_group
from game.player.sharing.groups import Group, Groups, first_day_sent
from game.player.sharing.week import as_friend
from game.text.catalogue import _, set_apart
from game.text.friends import known_as


class ShareTo(NamedTuple):
    group: int


class InGroup(NamedTuple):
    """What a daily deal's result has to do with the player's groups."""

    share: Button
    table: Button | None
    """Once every group has been sent the score."""
    others: list[int]
    """The other members' scores on that deal, in the group that has the latest news."""


class GroupSharer:
    """For any screen that has the button. It asks what it must, and the answer comes back as a command."""

    def __init__(self, screen: Screen, services: Services) -> None:
        self.groups = Groups(services.player)
        self._navigator = screen.navigator
        self._player = services.player
        self._friends = services.friends
        self._sharer = Sharer(screen, services)

    def button(self, groups: list[Group], style: str = "") -> Button | None:
        """To those of these groups in which games here count."""
        ours = [group for group in groups if group.rules == self._player.settings.default_rules]
        if ours[1:]:
            which = ToWhichGroup(" ".join(str(group.id) for group in ours))
            return Button("share-group", _("Share to a group"), Open(which), style)
        return Button("share-group", _("Share to the group"), ShareTo(ours[0].id), style) if ours else None

    def after(self, record: Record) -> InGroup | None:
        """For a result: a daily deal that counts, and that a link would still carry."""
        today = self._player.world.today()
        is_attempt = record.finished and record.is_daily_attempt
        if not (is_attempt and isinstance(record.deal, date) and record.deal >= first_day_sent(today)):
            return None
        groups = self.groups
        ours = [group for group in groups.lively() if group.rules == record.rules]
        if (share := self.button(ours)) is None:
            return None
        first = ours[0]
        left_out = {groups.me(first), *groups.hidden(first)}
        scores = (first.scores.get((id_, record.deal)) for id_ in first.members.keys() - left_out)
        table = Button("group-table", _("See the table"), Open(ToFriends(first.id)))
        is_sent = not any(map(groups.awaits, ours))
        return InGroup(share, table if is_sent else None, [each for each in scores if each is not None])

    def share(self, id_: int, sent: Callable[[], None], game: Record | None = None) -> None:
        """With this game of the player's, or else today's. `sent` is called once it has gone."""
        groups, world, site = self.groups, self._player.world, self._sharer.site
        if (group := groups.get(id_)) is None:
            return
        if (me := groups.me(group)) is None:
            self._navigator.open(ToNaming(shares=True, group=id_))
            return
        today = self._player.history.calendar()(world.today())
        game = game or (today.attempt if today.counts else None)
        whole = groups.with_own(group)
        signed = (game, self._friends.sign(game, whole.members[me].name)) if game else None
        link = link_to_group(whole, me, world, signed)
        message = group_message(whole, world.today(), f"{site}#{link}" if site else link, not site)

        def note_sent() -> None:
            groups.note_sent(whole)
            sent()

        self._sharer.share(message, note_sent)


class _Do(Enum):
    LEAVE = auto()


class GroupModel(NamedTuple):
    name: str
    me: Button | None
    members: tuple[Button, ...]
    """Switches, each of which is on while the member is shown."""
    leave: Button


class GroupScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToGroup, services: Services, group: Group) -> None:
        super().__init__(route, services)
        self._group = group
        self._groups = Groups(self.player)
        self._today = self.player.world.today()

    def refresh(self) -> None:
        groups = self._groups
        self._group = groups.with_own(groups.get(self._group.id) or self._group)
        self._me, self._hidden = groups.me(self._group), groups.hidden(self._group)

    def model(self) -> GroupModel:
        group, me = self._group, self._me
        names = {id_: known_as(as_friend(group, id_)) for id_ in group.members}
        others = (id_ for id_ in names if id_ != me and id_ in {*group.present(self._today), *self._hidden})
        return GroupModel(
            set_apart(group.name),
            None
            if me is None
            else Button(
                "group-me", _("Which one are you?"), Open(ToNaming(group=group.id)), detail=names[me]
            ),
            tuple(
                Button(f"shown-{at}", names[id_], Toggle(str(id_)), on=id_ not in self._hidden)
                for at, id_ in enumerate(others)
            ),
            Button("leave-group", _("Leave the group"), Open(self._leaving()), "quiet link"),
        )

    def take(self, command: Command) -> None:
        match command:
            case Toggle(member):
                self._groups.hide(self._group, int(member), int(member) not in self._hidden)
                self.refresh()
            case _Do.LEAVE:
                self._groups.leave(self._group)
                self.navigator.close()
            case _:
                super().take(command)

    def _leaving(self) -> ToQuestion:
        text = _("Its table leaves this device. To come back, open one of its links and share to it.")
        return ToQuestion(_("Leave the group?"), text, _("Leave the group"), yes=_Do.LEAVE, dangerous=True)


def build(route: ToGroup, services: Services) -> Screen | None:
    group = Groups(services.player).get(route.group)
    return GroupScreen(route, services, group) if group else None
