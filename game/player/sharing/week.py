"""The week's table of the daily deals. It runs from Monday for everyone, so that all devices agree."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.slices import finish
from game.player.player import Player
from game.player.sharing.circle import Friend
from game.player.sharing.friends import Friends, identity

COUNTED_DAYS = 5
"""So that a missed day does not ruin the week."""


class Line(NamedTuple):
    friend: Friend | None
    """None for the player."""
    scores: tuple[int | None, ...]
    """From Monday."""

    @property
    def counted(self) -> list[int]:
        """The weekdays of the best scores."""
        played = [(-score, day) for day, score in enumerate(self.scores) if score is not None]
        return [day for _, day in sorted(played)[:COUNTED_DAYS]]

    @property
    def total(self) -> int:
        return sum(self.scores[day] or 0 for day in self.counted)


class Week(NamedTuple):
    monday: date
    lines: list[Line]
    """Of those who have played, the best first."""

    @property
    def days(self) -> list[date]:
        return [self.monday + timedelta(day) for day in range(7)]

    @property
    def leaders(self) -> list[Line]:
        """Nobody leads who has nobody to beat."""
        return [line for line in self.lines if self.place(line) == 1] if self.lines[1:] else []

    def place(self, line: Line) -> int:
        return 1 + sum(other.total > line.total for other in self.lines)

    def best_on(self, weekday: int) -> int | None:
        """None unless two have played that day."""
        scores = [score for line in self.lines if (score := line.scores[weekday]) is not None]
        return max(scores) if scores[1:] else None


def week_of(day: date, player: Player, friends: Friends) -> Week:
    """Only first attempts under the site's rules enter it."""
    week, rules = Week(day - timedelta(day.weekday()), []), player.settings.default_rules
    calendar, circle, own_marks = player.history.calendar(), friends.circle(), friends.own_marks
    scores: dict[Friend | None, dict[object, int]] = {}
    own = set(map(identity, finish(player.history.attempting(week.days))))
    for result in friends.among(week.days):
        record, friend = result.record, circle.sender_of(result)
        is_attempt = record.rules == rules and not (record.practice or result.is_partners)
        # Results with neither a mark nor a name could be anyone's, so they do not add up.
        if friend.key and is_attempt and identity(record) not in own:
            days = scores.setdefault(None if result.signature.mark in own_marks else friend, {})
            # Two devices give two first attempts. The lower counts, in whichever order they arrive.
            days[record.deal] = min(result.score, days.get(record.deal, result.score))
    for each in week.days:
        judged = calendar(each)
        if judged.counts and judged.attempt and judged.attempt.rules == rules:
            scores.setdefault(None, {})[each] = judged.attempt.final_score
    return _ranked(week, scores)


def _ranked(week: Week, scores: Mapping[Friend | None, Mapping[object, int]]) -> Week:
    lines = (Line(friend, tuple(map(days.get, week.days))) for friend, days in scores.items())
    return week._replace(
        lines=sorted(lines, key=lambda line: (-line.total, line.friend[1:] if line.friend else ()))
    )
