"""The player's own name, and the friends whose results are kept, each of whom can be removed."""

from collections import Counter
from typing import NamedTuple

from game.app.records.history_jobs import HistoryJobs
from game.app.shell.commands import Button, Command, Do, Pick
from game.app.shell.routes import Open, ToNaming, ToPeople, ToQuestion
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.sharing.friends import Friends
from game.player.sharing.results import Result
from game.text.catalogue import _
from game.text.friends import called, remove, remove_question, results

_PAGE = 40


class _Remove(NamedTuple):
    name: str


class Person(NamedTuple):
    name: str
    results: str
    remove: Button


class PeopleModel(NamedTuple):
    title: str
    own: Button
    heading: str
    friends: tuple[Person, ...]
    more: Button | None


class PeopleScreen(Screen):
    is_sheet = True

    def __init__(self, frame: Frame, friends: Friends, history_jobs: HistoryJobs) -> None:
        super().__init__(frame)
        self._history_jobs = history_jobs
        self._friends = friends
        self._counts: list[tuple[str, int]] = []
        self._shown = _PAGE
        self._own_name = ""

    def enter(self) -> None:
        self.refresh()
        self._gather()

    def refresh(self) -> None:
        self._own_name = self._friends.own_name or ""

    def model(self) -> PeopleModel:
        own = called(self._own_name) if self._own_name else _("None")
        return PeopleModel(
            _("Names"),
            Button("own-name", _("Your name"), Open(ToNaming()), detail=own),
            _("Friends") if self._counts else "",
            tuple(
                Person(
                    called(name) if name else _("Links with no name"),
                    results(count),
                    Button(f"remove-{place}", remove(name), Pick(name)),
                )
                for place, (name, count) in enumerate(self._counts[: self._shown])
            ),
            Button("more-people", _("Show more"), Do.MORE) if len(self._counts) > self._shown else None,
        )

    def take(self, command: Command) -> None:
        match command:
            case Pick(name):
                question = _("Remove this friend?"), remove_question(name), _("Remove")
                self.navigator.open(ToQuestion(*question, yes=_Remove(name), dangerous=True))
            case _Remove(gone):
                self._history_jobs.remove_friend(gone)
                self._counts = [(name, count) for name, count in self._counts if name != gone]
            case Do.MORE:
                self._shown += _PAGE
            case _:
                super().take(command)

    def _gather(self) -> None:
        def count(results: list[Result]) -> None:
            circle = self._friends.circle()
            counts = Counter(circle.sender_of(result).key for result in results)
            self._counts = sorted(counts.items(), key=lambda item: (not item[0], item[0].casefold()))

        self.scheduler.work(self._friends.gathering(), count)


def build(frame: Frame, route: ToPeople, services: Services) -> Screen:
    return PeopleScreen(
        frame, services.friends, HistoryJobs(services.player, services.device.exports, services.jobs)
    )
