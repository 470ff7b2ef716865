"""The week's table of the daily deals. It runs from Monday for everyone, so that all devices agree."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.slices import finish
from game.player.games.record import Deal
from game.player.player import Player
from game.player.sharing.circle import Friend
from game.player.sharing.friends import Friends, identity

COUNTED_DAYS = 5
"""So that a missed day does not ruin the week."""

_Scores = dict[Friend | None, dict[Deal, int]]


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


def weeks_of(days: Iterable[date], player: Player, friends: Friends) -> list[Week]:
    """The weeks in which these days fall. Storage is read once for them all."""
    weeks = [Week(day - timedelta(day.weekday()), []) for day in days]
    scores = _scores([day for week in weeks for day in week.days], player, friends)
    return [_ranked(week, scores) for week in weeks]


def _scores(days: list[date], player: Player, friends: Friends) -> _Scores:
    """Only first attempts under the site's rules count."""
    rules, circle, own_marks = player.settings.default_rules, friends.circle(), friends.own_marks
    own = set(map(identity, finish(player.history.attempting(days))))
    scores: _Scores = {}
    for result in friends.among(days):
        record, friend = result.record, circle.sender_of(result)
        is_attempt = record.rules == rules and not (record.practice or result.is_partners)
        # Results with neither a mark nor a name could be anyone's, so they do not add up.
        if friend.key and is_attempt and identity(record) not in own:
            theirs = scores.setdefault(None if result.signature.mark in own_marks else friend, {})
            # Two devices give two first attempts. The lower counts, in whichever order they arrive.
            theirs[record.deal] = min(result.score, theirs.get(record.deal, result.score))
    for judged in map(player.history.calendar(), days):
        if judged.counts and (attempt := judged.attempt) and attempt.rules == rules:
            scores.setdefault(None, {})[attempt.deal] = attempt.final_score
    return scores


def _ranked(week: Week, scores: _Scores) -> Week:
    lines = (Line(friend, tuple(map(days.get, week.days))) for friend, days in scores.items())
    played = (line for line in lines if line.counted)
    return week._replace(
        lines=sorted(played, key=lambda line: (-line.total, line.friend[1:] if line.friend else ()))
    )
