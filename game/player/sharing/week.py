"""The week's table of the daily deals. It runs from Monday for everyone, so that all devices agree."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.slices import finish
from game.player.player import Player
from game.player.sharing.circle import Friend
from game.player.sharing.friends import Friends, identity
from game.player.sharing.groups import Group, monday_of, own_days, standing_score

COUNTED_DAYS = 5
"""So that a missed day does not ruin the week."""

_Days = Mapping[date, int | None]
"""A day that was missed has None, and one that has not been heard of is absent."""


class Line(NamedTuple):
    friend: Friend | None
    """None for the player."""
    days: _Days
    counted: list[date]
    """The days of the best scores."""
    total: int


class Week(NamedTuple):
    days: list[date]
    lines: list[Line]
    """The best first, and last those who have no score."""

    @classmethod
    def of(cls, day: date, everyone: Mapping[Friend | None, _Days]) -> "Week":
        week, lines = days_of_week(day), []
        for friend, known in everyone.items():
            days = {day: known[day] for day in week if day in known}
            best = sorted((-score, day) for day, score in days.items() if score is not None)[:COUNTED_DAYS]
            lines.append(Line(friend, days, [day for _, day in best], -sum(score for score, _ in best)))
        lines.sort(key=lambda line: (not line.counted, -line.total, line.friend[1:] if line.friend else ()))
        return cls(week, lines)

    @property
    def leaders(self) -> list[Line]:
        """Nobody leads who has nobody to beat."""
        played = [line for line in self.lines if line.counted]
        return [line for line in played if line.total == played[0].total] if played[1:] else []

    def is_all_heard(self, today: date) -> bool:
        """Whether no day is missing that could change the lead."""
        leaders = self.leaders
        others = self.lines if leaders[1:] else self.lines[1:]
        return all(day in line.days for line in others for day in self.days if day <= today)

    def best_on(self, day: date) -> int | None:
        """None unless two have played that day."""
        scores = [score for line in self.lines if (score := line.days.get(day)) is not None]
        return max(scores) if scores[1:] else None


def days_of_week(day: date) -> list[date]:
    return [monday_of(day) + timedelta(weekday) for weekday in range(7)]


def as_friend(group: Group, member: int) -> Friend:
    return Friend(str(member), group.members[member].name, group.namesakes(member))


def week_of_group(day: date, group: Group, me: int | None = None) -> Week:
    """Of the members who had joined by then, and had not yet gone quiet."""
    week, by_member = days_of_week(day), _by_member(group)
    return Week.of(
        day,
        {
            None if id_ == me else as_friend(group, id_): by_member[id_]
            for id_, member in group.present(week[0]).items()
            if min(by_member[id_], default=member.active) <= week[-1]
        },
    )


def weeks_won(group: Group, today: date) -> Counter[str]:
    """By each member's `Friend.key`. Those who tie share the win."""
    everyone: dict[Friend | None, _Days] = {
        as_friend(group, id_): days for id_, days in _by_member(group).items()
    }
    mondays = {monday_of(day) for _, day in group.scores if day < monday_of(today)}
    winners = (line.friend for monday in mondays for line in Week.of(monday, everyone).leaders)
    return Counter(friend.key for friend in winners if friend)


def _by_member(group: Group) -> dict[int, dict[date, int | None]]:
    by_member: dict[int, dict[date, int | None]] = {id_: {} for id_ in group.members}
    for (id_, day), score in group.scores.items():
        by_member[id_][day] = score
    return by_member


def weeks_of_friends(days: Iterable[date], player: Player, friends: Friends) -> list[Week]:
    """With no group: the weeks in which these days fall, from the results that were opened here."""
    weeks = list(map(days_of_week, days))
    everyone = _opened([day for week in weeks for day in week], player, friends)
    return [
        Week.of(
            week[0], {who: known for who, known in everyone.items() if not who or known.keys() & set(week)}
        )
        for week in weeks
    ]


def _opened(
    days: list[date], player: Player, friends: Friends
) -> dict[Friend | None, dict[date, int | None]]:
    """Only first attempts under the site's rules count."""
    rules, circle, own_marks = player.settings.default_rules, friends.circle(), friends.own_marks
    own = set(map(identity, finish(player.history.attempting(days))))
    everyone: dict[Friend | None, dict[date, int | None]] = {None: own_days(player, days, rules)}
    for result in friends.among(days):
        record, friend = result.record, circle.sender_of(result)
        is_attempt = record.rules == rules and not (record.practice or result.is_partners)
        # Results with neither a mark nor a name could be anyone's, so they do not add up.
        if friend.key and is_attempt and identity(record) not in own and isinstance(record.deal, date):
            theirs = everyone.setdefault(None if result.signature.mark in own_marks else friend, {})
            theirs[record.deal] = standing_score(result.score, theirs.get(record.deal))
    return everyone
