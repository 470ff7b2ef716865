"""Short questions that a name answers: the player's own, a new group's, which member, and which group."""

from enum import Enum, auto
from typing import NamedTuple

from game.app.friends.group import ShareTo
from game.app.shell.commands import Button, Command, Do, Fill, Pick
from game.app.shell.routes import Route, ToNaming, ToNewGroup, ToWhichGroup
from game.app.shell.screen import Screen, Services
from game.player.sharing.groups import MOST_MEMBERS, Group, Groups
from game.player.sharing.names import fits, tidy_name
from game.player.sharing.week import as_friend
from game.text.catalogue import _, set_apart
from game.text.friends import known_as, name_too_long


class Asking(Enum):
    OWN_NAME = auto()
    NEW_GROUP = auto()
    MEMBER = auto()
    WHICH_GROUP = auto()


class NamingModel(NamedTuple):
    asking: Asking
    choices: tuple[Button, ...]
    stored: str
    problem: str
    done: Button | None
    """With none, there is no field either."""


class _Naming(Screen):
    is_overlay = True

    def __init__(self, route: Route, services: Services, shown: NamingModel, needs_name: bool = True) -> None:
        super().__init__(route, services)
        self._shown = shown
        self._name = shown.stored
        self._needs_name = needs_name

    def model(self) -> NamingModel:
        return self._shown

    def take(self, command: Command) -> None:
        match command:
            case Fill(field, text) if field == "name":
                self._name = tidy_name(text)
                self._shown = self._shown._replace(problem="" if fits(self._name) else name_too_long())
            case Do.SUBMIT if self._shown.done and self._needs_name and not self._name:
                self._shown = self._shown._replace(problem=_("Type a name first."))
            case Do.SUBMIT if self._shown.done and fits(self._name):
                self._answer(self._name)
            case ShareTo():
                self.navigator.close(command)
            case _:
                super().take(command)

    def _answer(self, name: str) -> None:
        """A name that fits has been given."""


class _OwnName(_Naming):
    def __init__(self, route: ToNaming, services: Services) -> None:
        self._friends, self._shares = services.friends, route.shares
        shown = NamingModel(Asking.OWN_NAME, (), self._friends.own_name or "", "", _done(route.shares))
        super().__init__(route, services, shown, needs_name=False)

    def _answer(self, name: str) -> None:
        self._friends.choose_name(name)
        self.navigator.close(Do.SHARE if self._shares else None)


class _NewGroup(_Naming):
    def __init__(self, route: ToNewGroup, services: Services) -> None:
        done = Button("group-done", _("Start the group"), Do.SUBMIT, "primary")
        super().__init__(route, services, NamingModel(Asking.NEW_GROUP, (), "", "", done))

    def _answer(self, name: str) -> None:
        self.navigator.close(Pick(str(Groups(self.player).start(name).id)))


class _WhichMember(_Naming):
    def __init__(self, route: ToNaming, services: Services, group: Group) -> None:
        groups, own_name = Groups(services.player), services.friends.own_name or ""
        me, members = groups.me(group), groups.choosable(group)
        choices = tuple(
            Button(f"member-{at}", known_as(as_friend(group, id_)), Pick(str(id_)), on=id_ == me or None)
            for at, id_ in enumerate(members)
        )
        # To someone whose name is listed, the same name in the field would suggest joining twice.
        is_listed = any(group.members[id_].name == own_name for id_ in members)
        shown = NamingModel(Asking.MEMBER, choices, "" if is_listed else own_name, "", _done(route.shares))
        if groups.is_full(group):
            full = _("A group has room for {limit}, and this one is full.", limit=MOST_MEMBERS)
            shown = shown._replace(problem=full, done=None)
        super().__init__(route, services, shown)
        self._group = group
        self._groups = groups
        self._afterwards = ShareTo(group.id) if route.shares else None

    def take(self, command: Command) -> None:
        if isinstance(command, Pick):
            self._groups.choose_me(self._group, int(command.name))
            self.navigator.close(self._afterwards)
        else:
            super().take(command)

    def _answer(self, name: str) -> None:
        self._groups.join(self._group, name)
        self.navigator.close(self._afterwards)


def _done(shares: bool) -> Button:
    return Button("name-done", _("Share") if shares else _("Save"), Do.SUBMIT, "primary")


def build(route: ToNaming | ToNewGroup | ToWhichGroup, services: Services) -> Screen | None:
    groups = Groups(services.player)
    if isinstance(route, ToNewGroup):
        return _NewGroup(route, services)
    if isinstance(route, ToWhichGroup):
        offered = filter(None, (groups.get(int(id_)) for id_ in route.groups.split()))
        choices = tuple(
            Button(f"group-{at}", set_apart(group.name), ShareTo(group.id))
            for at, group in enumerate(offered)
        )
        return _Naming(route, services, NamingModel(Asking.WHICH_GROUP, choices, "", "", None))
    if not route.group:
        return _OwnName(route, services)
    group = groups.get(route.group)
    return _WhichMember(route, services, group) if group else None
