"""The player's own name, and their friends, each of whom has a page and can be removed."""

from typing import NamedTuple

from game.app.records.history_jobs import HistoryJobs
from game.app.shell.commands import Button, Command, Do, Pick
from game.app.shell.routes import Open, ToFriend, ToNaming, ToPeople, ToQuestion
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.sharing.circle import Friend
from game.player.sharing.friends import Friends
from game.player.sharing.meetings import Meeting, head_to_head
from game.text.catalogue import _, labels, ngettext
from game.text.friends import called, known_as, record_against, remove, remove_question

_PAGE = 40


class Join(NamedTuple):
    """The answer, where the list is for choosing."""

    key: str


class _Remove(NamedTuple):
    key: str


class Person(NamedTuple):
    button: Button | None
    """Results with no name are no one person's, so they have no page."""
    name: str
    detail: str
    remove: Button | None


class PeopleModel(NamedTuple):
    title: str
    own: Button | None
    about: str
    friends: tuple[Person, ...]
    more: Button | None


class PeopleScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, route: ToPeople, friends: Friends, history_jobs: HistoryJobs) -> None:
        super().__init__(frame)
        self._history_jobs = history_jobs
        self._friends = friends
        self._joining = friends.circle().friend(route.joining) if route.joining else None
        self._listed: list[tuple[Friend, str]] | None = None
        self._removed: set[str] = set()
        self._shown = _PAGE

    def refresh(self) -> None:
        self._own_name = self._friends.own_name or ""
        self.scheduler.drop_work()
        self.scheduler.work(self._friends.meeting(), self._list)

    def model(self) -> PeopleModel:
        listed = [pair for pair in self._listed or () if pair[0].key not in self._removed]
        people = tuple(self._person(place, *pair) for place, pair in enumerate(listed[: self._shown]))
        more = Button("more-people", _("Show more"), Do.MORE) if len(listed) > self._shown else None
        if self._joining:
            question = _(
                "Who is the same person as {name}? Their results are shown as one.",
                name=known_as(self._joining),
            )
            about = _("You have no other friends here yet.") if self._listed == [] else question
            return PeopleModel(_("Same person as…"), None, about, people, more)
        own = called(self._own_name) if self._own_name else _("None")
        button = Button("own-name", _("Your name"), Open(ToNaming()), detail=own)
        return PeopleModel(_("You and your friends"), button, "", people, more)

    def take(self, command: Command) -> None:
        match command:
            case Pick(key):
                friend = self._friends.circle().friend(key)
                question = _("Remove this friend?"), remove_question(friend), _("Remove")
                self.navigator.open(ToQuestion(*question, yes=_Remove(key), dangerous=True))
            case _Remove(gone):
                self._history_jobs.remove_friend(gone)
                self._removed.add(gone)
            case Join():
                self.navigator.close(command)
            case Do.MORE:
                self._shown += _PAGE
            case _:
                super().take(command)

    def _person(self, place: int, friend: Friend, detail: str) -> Person:
        name = known_as(friend) if friend.key else _("Players with no name")
        if self._joining:
            return Person(Button(f"join-{place}", name, Join(friend.key), detail=detail), name, detail, None)
        page = Button(f"friend-{place}", name, Open(ToFriend(friend.key)), detail=detail)
        return Person(
            page if friend.key else None,
            name,
            detail,
            Button(f"remove-{place}", remove(friend), Pick(friend.key)),
        )

    def _list(self, met: dict[Friend, list[Meeting]]) -> None:
        # A friend who is removed stays out of sight while that is done, and no longer.
        self._removed &= {friend.key for friend in met}
        friends = (each for each in met if not self._joining or (each.key and each != self._joining))
        ordered = sorted(
            friends, key=lambda each: (not each.key, not each.name, each.name.casefold(), each.number)
        )
        self._listed = [(friend, _about(friend, met[friend])) for friend in ordered]


def _about(friend: Friend, met: list[Meeting]) -> str:
    deals = ngettext("{count} deal", "{count} deals", len(met))
    return labels(record_against(head_to_head(met)) if friend.key else "", deals)


def build(frame: Frame, route: ToPeople, services: Services) -> Screen:
    jobs = HistoryJobs(services.player, services.device.exports, services.jobs)
    return PeopleScreen(frame, route, services.friends, jobs)
