"""One friend's page: the record against them, the deals that await an answer, and those that both played."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.app.friends.deals import recency
from game.app.friends.people import Join
from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import Open, Route, ToFriend, ToLink, ToPeople, ToStandings
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.games.record import write_deal
from game.player.player import Player
from game.player.sharing.circle import Friend
from game.player.sharing.friends import Friends
from game.player.sharing.meetings import Meeting, head_to_head
from game.text import common
from game.text.catalogue import _, labels, ngettext
from game.text.figures import number
from game.text.friends import known_as, record_against, winner

_PAGE = 5


class _Do(Enum):
    SEPARATE = auto()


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
    sides: tuple[Side, ...]
    record: str
    play: Button | None
    parts: tuple[Part, ...]
    actions: tuple[Button, ...]


class FriendScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, route: ToFriend, player: Player, friends: Friends) -> None:
        super().__init__(frame)
        self._key = route.key
        self._player = player
        self._friends = friends
        self._met: list[Meeting] | None = None
        self._waiting: list[Meeting] = []
        self._shown = _PAGE

    def refresh(self) -> None:
        circle = self._friends.circle()
        self._friend = circle.friend(self._key)
        self._is_joined = bool(circle.joins(self._friend))
        self._today = self._player.world.today()
        self.scheduler.drop_work()
        self.scheduler.work(self._friends.meeting(), self._list)

    def model(self) -> FriendModel:
        name = known_as(self._friend)
        if self._met is None:
            return FriendModel(name, (), "", None, (), ())
        met, waiting = self._met, self._waiting
        won, lost, tied = score = head_to_head(met)
        ties = ngettext("{count} tie", "{count} ties", tied) if tied else ""
        playable = next((each for each in waiting if not self._is_early(each)), None)
        parts = (
            Part(_("Waiting for your answer"), self._rows("waiting", waiting)),
            Part(_("Played"), self._rows("met", met)),
        )
        actions = (
            max(len(met), len(waiting)) > self._shown and Button("more-met", _("Show more"), Do.MORE),
            # Translators: it leads to a list, from which to choose who else this friend is.
            Button("join", _("Same person as…"), Open(ToPeople(joining=self._friend.key)), "quiet"),
            self._is_joined and Button("separate", _("Not the same person"), _Do.SEPARATE, "quiet"),
        )
        return FriendModel(
            name,
            (Side(_("You"), number(won), won > lost), Side(name, number(lost), lost > won)),
            labels(record_against(score), ties) or _("No games together yet"),
            Button("answer", _("Take the challenge"), Open(_offer(playable)), "primary")
            if playable
            else None,
            tuple(part for part in parts if part.rows),
            tuple(button for button in actions if button),
        )

    def take(self, command: Command) -> None:
        match command:
            case Join(other):
                self._friends.join(self._friends.circle().friend(other), self._friend)
                self.refresh()
            case _Do.SEPARATE:
                self._friends.separate(self._friend)
                self.refresh()
            case Do.MORE:
                self._shown *= 3
            case _:
                super().take(command)

    def _list(self, everyones: dict[Friend, list[Meeting]]) -> None:
        meetings = everyones.get(self._friend, [])
        meetings.sort(key=lambda each: recency(each.theirs.record, self._player), reverse=True)
        played = self._player.history.played_among([each.theirs.record.deal for each in meetings])
        self._met = [each for each in meetings if each.mine]
        self._waiting = [each for each in meetings if each.theirs.record.deal not in played]

    def _is_early(self, meeting: Meeting) -> bool:
        deal = meeting.theirs.record.deal
        return isinstance(deal, date) and deal > self._today

    def _rows(self, kind: str, meetings: list[Meeting]) -> tuple[Met, ...]:
        return tuple(self._row(f"{kind}-{at}", each) for at, each in enumerate(meetings[: self._shown]))

    def _row(self, id_: str, meeting: Meeting) -> Met:
        theirs, mine = meeting
        deal, lead = theirs.record.deal, meeting.lead or 0
        is_past = isinstance(deal, date) and deal < self._today
        detail = labels(
            winner(lead, self._friend.name) if mine else _("Not out yet") if self._is_early(meeting) else "",
            _("Practice") if theirs.record.practice or (mine.practice if mine else is_past) else "",
        )
        route = ToStandings(write_deal(deal)) if mine else _offer(meeting)
        button = Button(id_, common.deal_name(deal), Open(route), detail=detail)
        return Met(button, number(mine.final_score) if mine else "", number(theirs.score), lead)


def _offer(meeting: Meeting) -> Route:
    return ToLink(meeting.theirs.code, was_kept=True)


def build(frame: Frame, route: ToFriend, services: Services) -> Screen:
    return FriendScreen(frame, route, services.player, services.friends)
