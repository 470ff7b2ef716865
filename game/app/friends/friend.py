"""One friend's page: the record against them, the deals that await an answer, and those that both played."""

from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.app.records.history_jobs import HistoryJobs
from game.app.shell.commands import Button, Command, Do, Pick
from game.app.shell.routes import Open, Route, ToFriend, ToLink, ToQuestion, ToStandings
from game.app.shell.screen import Screen, Services
from game.player.games.record import Record, write_deal
from game.player.player import Player
from game.player.sharing.circle import Friend
from game.player.sharing.meetings import Meeting, head_to_head
from game.text import common
from game.text.catalogue import _, labels, ngettext
from game.text.figures import number
from game.text.friends import known_as, record_against, remove_question, winner

_PAGE = 5
_DAY_MILLISECONDS = 86_400_000


class _Do(Enum):
    CHOOSE = auto()
    SEPARATE = auto()
    ASK_TO_REMOVE = auto()
    REMOVE = auto()


class Side(NamedTuple):
    name: str
    wins: str
    leads: bool


class Met(NamedTuple):
    button: Button
    mine: str
    """Nothing until the player has answered."""
    theirs: str
    lead: int


class Part(NamedTuple):
    title: str
    rows: tuple[Met, ...]


class FriendModel(NamedTuple):
    title: str
    sides: tuple[Side, ...] = ()
    record: str = ""
    """What the two sides do not show."""
    play: Button | None = None
    parts: tuple[Part, ...] = ()
    more: Button | None = None
    actions: tuple[Button, ...] = ()
    question: str = ""
    others: tuple[Button, ...] = ()
    """Whom this friend could be, once the player has asked."""


class FriendScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToFriend, services: Services) -> None:
        super().__init__(route, services)
        self._key = route.key
        self._friends = services.friends
        self._history_jobs = HistoryJobs(services)
        self._met: list[Meeting] | None = None
        self._waiting: list[Meeting] = []
        self._others: list[Button] = []
        self._is_choosing = False
        self._shown = _PAGE

    def refresh(self) -> None:
        circle = self._friends.circle()
        self._friend = circle.friend(self._key)
        self._is_joined = bool(circle.joins(self._friend))
        self._today = self.player.world.today()
        self.scheduler.drop_work()
        self.scheduler.work(self._friends.meeting(), self._list)

    def model(self) -> FriendModel:
        name = _title(self._friend)
        if self._met is None:
            return FriendModel(name)
        if self._is_choosing:
            question = _("Who is the same person as {name}? Their results are shown as one.", name=name)
            cancel = Button("join", _("Cancel"), _Do.CHOOSE, "quiet")
            return FriendModel(name, actions=(cancel,), question=question, others=tuple(self._others))
        met, waiting = self._met, self._waiting
        won, lost, tied = score = head_to_head(met)
        ties = ngettext("{count} tie", "{count} ties", tied) if tied else ""
        playable = next((each for each in waiting if not self._is_early(each)), None)
        parts = (
            Part(_("Waiting for your answer"), self._rows("waiting", waiting)),
            Part(_("Played"), self._rows("met", met)),
        )
        sides = Side(_("You"), number(won), won > lost), Side(name, number(lost), lost > won)
        is_one_person, has_more = bool(self._friend.key), max(len(met), len(waiting)) > self._shown
        return FriendModel(
            name,
            sides if is_one_person else (),
            (ties if any(score) else _("Only first goes count here.")) if is_one_person else "",
            Button("answer", _("Take the challenge"), Open(_offer(playable)), "primary")
            if playable
            else None,
            tuple(part for part in parts if part.rows),
            Button("more-met", _("Show more"), Do.MORE) if has_more else None,
            self._actions(),
        )

    def take(self, command: Command) -> None:
        match command:
            case _Do.CHOOSE:
                self._is_choosing = not self._is_choosing
            case Pick(other):
                self._is_choosing = False
                self._friends.join(self._friends.circle().friend(other), self._friend)
                self.refresh()
            case _Do.SEPARATE:
                self._friends.separate(self._friend)
                self.refresh()
            case _Do.ASK_TO_REMOVE:
                question = _("Remove this friend?"), remove_question(self._friend), _("Remove")
                self.navigator.open(ToQuestion(*question, yes=_Do.REMOVE, dangerous=True))
            case _Do.REMOVE:
                self._history_jobs.remove_friend(self._friend.key)
                self.navigator.close()
            case Do.MORE:
                self._shown *= 3
            case _:
                super().take(command)

    def _list(self, everyones: dict[Friend, list[Meeting]]) -> None:
        meetings = everyones.get(self._friend, [])
        meetings.sort(key=lambda each: recency(each.theirs.record, self.player), reverse=True)
        played = self.player.history.played_among([each.theirs.record.deal for each in meetings])
        self._met = [each for each in meetings if each.mine]
        self._waiting = [each for each in meetings if each.theirs.record.deal not in played]
        self._others = [
            Button(f"join-{place}", name, Pick(key), detail=about)
            for place, (key, name, about) in enumerate(
                roll({each: met for each, met in everyones.items() if each.key and each != self._friend})
            )
        ]

    def _actions(self) -> tuple[Button, ...]:
        # Translators: it opens a list, from which to choose who else this friend is.
        join = Button("join", _("Same person as…"), _Do.CHOOSE, "quiet")
        separate = Button("separate", _("Not the same person"), _Do.SEPARATE, "quiet")
        return (
            *([join] if self._friend.key and self._others else []),
            *([separate] if self._is_joined else []),
            Button("remove-friend", _("Remove"), _Do.ASK_TO_REMOVE, "quiet"),
        )

    def _is_early(self, meeting: Meeting) -> bool:
        deal = meeting.theirs.record.deal
        return isinstance(deal, date) and deal > self._today

    def _rows(self, kind: str, meetings: list[Meeting]) -> tuple[Met, ...]:
        return tuple(self._row(f"{kind}-{at}", each) for at, each in enumerate(meetings[: self._shown]))

    def _row(self, id_: str, meeting: Meeting) -> Met:
        theirs, mine = meeting
        deal, lead = theirs.record.deal, meeting.lead
        is_past = isinstance(deal, date) and deal < self._today
        detail = labels(
            "" if lead is None else winner(lead, known_as(self._friend, str) if self._friend.name else ""),
            _("Not out yet") if self._is_early(meeting) and not mine else "",
            _("Practice") if theirs.record.practice or (mine.practice if mine else is_past) else "",
        )
        route = ToStandings(write_deal(deal)) if mine else _offer(meeting)
        button = Button(id_, common.deal_name(deal), Open(route), detail=detail)
        return Met(button, number(mine.final_score) if mine else "", number(theirs.score), lead or 0)


def roll(met: dict[Friend, list[Meeting]]) -> list[tuple[str, str, str]]:
    """Each friend's key, name and record, in the order of their names."""
    ordered = sorted(met, key=lambda each: (not each.key, not each.name, each.name.casefold(), each.number))
    return [(friend.key, _title(friend), _about(friend, met[friend])) for friend in ordered]


def recency(record: Record, player: Player) -> tuple[date, bool, int]:
    """A daily deal has a date of its own. Any other has only the day on which its result came."""
    if isinstance(record.deal, date):
        return record.deal, True, 0
    now = player.world.epoch()
    # A result from the future was dated by a wrong clock.
    days_ago = abs(now - record.started) // _DAY_MILLISECONDS
    return player.world.today() - timedelta(min(days_ago, 36_500)), False, record.started


def _title(friend: Friend) -> str:
    return known_as(friend) if friend.key else _("Players with no name")


def _about(friend: Friend, met: list[Meeting]) -> str:
    deals = ngettext("{count} deal", "{count} deals", len(met))
    return labels(record_against(head_to_head(met)) if friend.key else "", deals)


def _offer(meeting: Meeting) -> Route:
    return ToLink(meeting.theirs.code, was_kept=True)
