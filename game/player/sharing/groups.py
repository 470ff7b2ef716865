"""Groups: who is in one and what they scored on the daily deals, as far as this device has heard.

Nobody holds a group's true table. Each link carries what its sender knew, and all that is known merges to
the same table in any order and any number of times. See docs/formats.md.
"""

import json
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from functools import reduce
from typing import NamedTuple

from game.engine.rules import Rules, read_rules, write_rules
from game.player.errors import DamagedError, NewerVersionError
from game.player.games import daily
from game.player.games.daily import State
from game.player.player import Player
from game.player.sharing.names import safe_name
from game.player.storage.store import GROUP, GROUP_HIDDEN, GROUP_LEFT, GROUP_ME, checksum, read_json

VERSION = 1
MOST_MEMBERS = 12
GROUP_IDS = 1 << 25
# A member's id is how many members they found, and then chance. So the first of two Sams stays "Sam".
_ARRIVALS, _CHANCES = 16, 1 << 18
MEMBER_IDS = _ARRIVALS * _CHANCES
QUIET_DAYS = 21
"""A member who has had no score for this long is left out of links."""
DAYS_AHEAD = 2
"""How far another member's date can be ahead of this one's."""
_WEDNESDAY = 2

Scores = dict[tuple[int, date], int | None]
"""By member and day. A day that was missed has None, and one that has not been heard of is absent."""


class GroupMember(NamedTuple):
    name: str
    active: date
    """The day of their latest score, or else the day on which they joined."""
    heard: int = 0
    """When they sent the newest link of theirs that was opened here, in milliseconds since 1970."""

    def merged(self, other: "GroupMember") -> "GroupMember":
        return GroupMember(
            _whole(self.name, other.name), max(self.active, other.active), max(self.heard, other.heard)
        )


class Group(NamedTuple):
    id: int
    name: str
    rules: Rules
    members: dict[int, GroupMember]
    scores: Scores

    def merged(self, other: "Group") -> "Group":
        members, scores = dict(self.members), dict(self.scores)
        for id_, member in other.members.items():
            members[id_] = members.get(id_, member).merged(member)
        for cell, score in other.scores.items():
            scores[cell] = standing_score(score, scores.get(cell))
        rules = max(self.rules, other.rules, key=write_rules)
        return Group(self.id, _whole(self.name, other.name), rules, members, scores)

    def present(self, today: date) -> dict[int, GroupMember]:
        """The members who have not gone quiet, in the order in which they joined."""
        members = sorted(self.members.items())
        return {id_: member for id_, member in members if (today - member.active).days < QUIET_DAYS}

    def without(self, members: Collection[int]) -> "Group":
        return self._replace(
            members={id_: member for id_, member in self.members.items() if id_ not in members},
            scores={cell: score for cell, score in self.scores.items() if cell[0] not in members},
        )

    def namesakes(self, member: int) -> int:
        """A member's place among those of their name, from 1."""
        name = self.members[member].name
        return sum(id_ <= member and other.name == name for id_, other in self.members.items())


def standing_score(*scores: int | None) -> int | None:
    """Two devices give one player two first attempts. The lower stands, so a second one gains nothing."""
    return min((score for score in scores if score is not None), default=None)


def own_days(player: Player, days: Iterable[date], rules: Rules) -> dict[date, int | None]:
    """Those that are settled: by a real attempt under these rules, or because there can be none now."""
    calendar, today = player.history.calendar(), player.local_date
    settled: dict[date, int | None] = {}
    for day in days:
        state, attempt = judged = calendar(day)
        can_finish = attempt and state is State.PLAYING and daily.is_at_stake(attempt, today)
        if attempt and judged.counts and attempt.rules == rules:
            settled[day] = attempt.final_score
        elif not (can_finish or (state is State.OPEN and day >= today.day)):
            settled[day] = None
    return settled


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def first_day_sent(today: date) -> date:
    """Links carry last week through Wednesday, so that everyone hears how it ended."""
    return monday_of(today) - timedelta(7 if today.weekday() <= _WEDNESDAY else 0)


def _whole(*names: str) -> str:
    """A crowded link cuts names short."""
    return max(names, key=lambda name: (len(name), name))


class Groups:
    """The groups in storage, and this device's own choices about each, which never travel in a link.

    A group is the merge of all its entries, and a change adds one before it removes those that it has read.
    So two tabs, or a backup, can only add to what is known.
    """

    def __init__(self, player: Player) -> None:
        self._player = player
        self._store = player.store

    def get(self, id_: int) -> Group | None:
        found = self._read(f"{GROUP}{id_}:").values()
        return reduce(Group.merged, found) if found else None

    def followed(self) -> list[Group]:
        """Those that have not been left, the one with the latest news first."""
        by_id: dict[int, Group] = {}
        for entry in self._read(GROUP).values():
            by_id[entry.id] = by_id[entry.id].merged(entry) if entry.id in by_id else entry
        groups = (by_id[id_] for id_ in sorted(by_id) if not self.has_left(id_))
        return sorted(groups, key=lambda group: -max((m.heard for m in group.members.values()), default=0))

    def lively(self) -> list[Group]:
        """Those of them that are new, or in which someone still plays."""
        today = self._player.world.today()
        return [group for group in self.followed() if group.present(today) or not group.members]

    def start(self, name: str) -> Group:
        player = self._player
        return self.merge(
            Group(1 + player.world.random_below(GROUP_IDS - 1), name, player.settings.default_rules, {}, {})
        )

    def merge(self, news: Group) -> Group:
        """A sender's clock may be fast, but no link was sent later than now."""
        now, found = self._player.world.epoch(), self._read(f"{GROUP}{news.id}:")
        members = {id_: each._replace(heard=min(each.heard, now)) for id_, each in news.members.items()}
        group = reduce(Group.merged, found.values(), news._replace(members=members))
        text = _write_group(group)
        name = f"{GROUP}{group.id}:{checksum(text)}"
        if self._store.put(name, text):
            for merged in found.keys() - {name}:
                self._store.remove(merged)
        return group

    def me(self, group: Group) -> int | None:
        """Which member the player is, once they have said so."""
        id_, name = self._chosen(group)
        return id_ if name or id_ in group.members else None

    def choosable(self, group: Group) -> list[int]:
        """Someone who comes back after a quiet month finds their name too, after the others."""
        present = group.present(self._player.world.today())
        return [*present, *sorted(group.members.keys() - present.keys())]

    def is_full(self, group: Group) -> bool:
        return len(group.present(self._player.world.today())) >= MOST_MEMBERS

    def choose_me(self, group: Group, member: int) -> None:
        self._store.put(f"{GROUP_ME}{group.id}", str(member))

    def join(self, group: Group, name: str) -> None:
        """As someone new, whoever else has that name. The group holds them from their first share."""
        chance = self._player.world.random_below(_CHANCES)
        member = min(len(group.members), _ARRIVALS - 1) * _CHANCES + chance
        self._store.put(f"{GROUP_ME}{group.id}", f"{member} {name}")

    def has_left(self, id_: int) -> bool:
        return self._store.get(f"{GROUP_LEFT}{id_}") == "1"

    def leave(self, group: Group) -> None:
        self._store.put(f"{GROUP_LEFT}{group.id}", "1")

    def hidden(self, group: Group) -> set[int]:
        choices = self._store.entries(f"{GROUP_HIDDEN}{group.id}:")
        return {id_ for id_ in group.members if choices.get(f"{GROUP_HIDDEN}{group.id}:{id_}") == "1"}

    def hide(self, group: Group, member: int, is_hidden: bool) -> None:
        """Showing is stored too, so that an older backup does not undo it."""
        self._store.put(f"{GROUP_HIDDEN}{group.id}:{member}", f"{is_hidden:d}")

    def with_own(self, group: Group) -> Group:
        """As a link sent now would have it: with the player's own days, if they are a member."""
        me, today = self.me(group), self._player.world.today()
        if me is None:
            return group
        member, first = group.members.get(me) or GroupMember(self._chosen(group)[1], today), monday_of(today)
        # A week that ended before someone joined is not theirs to win.
        if member.active < first or any(id_ == me and day < first for id_, day in group.scores):
            first = first_day_sent(today)
        days = (first + timedelta(day) for day in range((today - first).days + 1 + DAYS_AHEAD))
        own = own_days(self._player, days, group.rules)
        latest = max((day for day, score in own.items() if score is not None), default=member.active)
        scores = {(me, day): score for day, score in own.items()}
        return group.merged(group._replace(members={me: member._replace(active=latest)}, scores=scores))

    def unsent(self, group: Group) -> set[date]:
        """The days on which the player has a score that the group has not been sent."""
        scores = self.with_own(group).scores
        return {cell[1] for cell, score in scores.items() if score != group.scores.get(cell)}

    def awaits(self, group: Group) -> bool:
        """Whether a player who has finished a daily deal has something to share to it."""
        return self.me(group) is None or bool(self.unsent(group))

    def note_sent(self, sent: Group) -> None:
        """Sharing to a group is also the way back into it."""
        self.merge(sent)
        self._store.put(f"{GROUP_LEFT}{sent.id}", "0")

    def _chosen(self, group: Group) -> tuple[int | None, str]:
        id_, _, name = (self._store.get(f"{GROUP_ME}{group.id}") or "").partition(" ")
        is_sound = id_.isdecimal() and len(id_) < 10 and int(id_) in range(MEMBER_IDS)
        return (int(id_), safe_name(name)) if is_sound else (None, "")

    def _read(self, start: str) -> dict[str, Group]:
        store = self._store
        groups = {name: store.read(name, _read_group, text) for name, text in store.entries(start).items()}
        return {name: group for name, group in groups.items() if group}


def _write_group(group: Group) -> str:
    scores: dict[int, dict[str, int | None]] = {id_: {} for id_ in group.members}
    for (id_, day), score in sorted(group.scores.items()):
        scores[id_][str(day)] = score
    members = [
        [id_, name, str(active), heard, scores[id_]]
        for id_, (name, active, heard) in sorted(group.members.items())
    ]
    stored = {"id": group.id, "name": group.name, "rules": write_rules(group.rules), "members": members}
    return json.dumps({"version": VERSION, **stored}, separators=(",", ":"))


def _read_group(text: str) -> Group:
    try:
        match read_json(text):
            case {"version": int(version)} if version > VERSION:
                raise NewerVersionError("it comes from a newer version of the game")
            case {"id": int(id_), "name": str(name), "rules": str(rules), "members": list(rows)}:
                if id_ in range(GROUP_IDS):
                    empty = Group(id_, safe_name(name), read_rules(rules), {}, {})
                    return reduce(Group.merged, (_read_member(empty, row) for row in rows), empty)
    except NewerVersionError:
        raise
    except ValueError as error:
        raise DamagedError("it is not a group") from error
    raise DamagedError("it is not a group")


def _read_member(group: Group, row: object) -> Group:
    match row:
        case [int(id_), str(name), str(active), int(heard), dict(days)] if id_ in range(MEMBER_IDS):
            if all(score is None or (type(score) is int and abs(score) < 1 << 24) for score in days.values()):
                member = GroupMember(safe_name(name), date.fromisoformat(active), heard)
                scores = {(id_, date.fromisoformat(day)): score for day, score in days.items()}
                return group._replace(members={id_: member}, scores=scores)
    raise ValueError("it is not a member")
