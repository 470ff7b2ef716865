"""Comparing games on one deal: which of the player's a friend's is set against, and everyone's in a table."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.engine.rules import Rules
from game.player.games.record import Deal, Fact, Record
from game.player.sharing.results import Result, tag_of


class Meeting(NamedTuple):
    """A friend's result, and the player's game on the same cards if there is one."""

    theirs: Result
    mine: Record | None

    @property
    def lead(self) -> int | None:
        """None unless both games were first goes, so that playing a deal again wins nothing."""
        if self.mine is None or self.mine.practice or self.theirs.record.practice:
            return None
        return self.mine.final_score - self.theirs.score


class HeadToHead(NamedTuple):
    won: int
    lost: int
    tied: int


def answers(theirs: Result, mine: Record) -> bool:
    """Whether the friend raced this very game."""
    tag = theirs.signature.answers
    return bool(tag) and tag == tag_of(mine)


def raced(theirs: Result, own: Iterable[Record]) -> Record | None:
    """Of the player's games, oldest first: the one that the friend raced, else the one that raced the friend,
    else one that was sent, since the friend can have seen no other, else the first."""
    game = theirs.record

    def claim(mine: Record) -> tuple[bool, ...]:
        has_raced = mine.rival is not None and mine.rival[:2] == (game.moves, game.milliseconds)
        was_sent = mine.field(Fact.SENT)
        is_alike = bool(mine.practice) == bool(game.practice)
        return answers(theirs, mine), has_raced, was_sent, was_sent and is_alike

    return max(_beside(theirs, own), key=claim, default=None)


def meetings(results: Iterable[Result], own: dict[Deal, list[Record]]) -> list[Meeting]:
    """One for each deal among a friend's results."""
    by_deal: dict[Deal, list[Meeting]] = {}
    for result in results:
        games: Sequence[Record | None] = _beside(result, own.get(result.record.deal, ()))
        by_deal.setdefault(result.record.deal, []).extend(Meeting(result, mine) for mine in games or [None])
    return [min(each, key=_order) for each in by_deal.values()]


def head_to_head(met: Sequence[Meeting]) -> HeadToHead:
    leads = [lead for meeting in met if (lead := meeting.lead) is not None]
    return HeadToHead(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads), leads.count(0))


def _beside(theirs: Result, own: Iterable[Record]) -> list[Record]:
    game = theirs.record
    return [mine for mine in own if mine.finished and (mine.deal, mine.rules) == (game.deal, game.rules)]


def _order(meeting: Meeting) -> tuple[int, ...]:
    """The friend's device must choose the same pair, and it holds only the games that were sent. Of those,
    first goes come first. Two devices give two first goes, and the lower stands."""
    theirs, mine = meeting
    games = [theirs.record, mine] if mine else [theirs.record]
    is_unsent = not (mine and mine.field(Fact.SENT))
    practised = sum(bool(game.practice) for game in games)
    return mine is None, is_unsent, practised, sum(game.final_score for game in games)


class Division(NamedTuple):
    """Results are ranked together only if they agree in this."""

    rules: Rules
    practice: bool


def divisions(results: Iterable[Result]) -> dict[Division, list[Result]]:
    """First attempts come before practice, and then the larger divisions first."""
    divided: dict[Division, list[Result]] = {}
    for result in results:
        divided.setdefault(Division(result.record.rules, bool(result.record.practice)), []).append(result)
    return dict(sorted(divided.items(), key=lambda item: (item[0].practice, -len(item[1]))))


def by_score(result: Result) -> int | None:
    return -result.score


def by_play(result: Result) -> int | None:
    """The points given away, in tenths, as they are shown. None until the coach has been through the game."""
    given_away = result.record.given_away
    return None if given_away is None else tenths(given_away)


def tenths(hundredths: int) -> int:
    return (hundredths + 5) // 10


def ranked(results: Iterable[Result], key: Callable[[Result], int | None]) -> list[tuple[int | None, Result]]:
    """Each with its place, the best first. Equals share a place, and one that has no key yet has none."""
    keyed = sorted(
        ((key(result), result) for result in results),
        key=lambda pair: (pair[0] is None, pair[0], -pair[1].score),
    )
    places: dict[int, int] = {}
    return [
        (None if value is None else places.setdefault(value, place), result)
        for place, (value, result) in enumerate(keyed, 1)
    ]


def parting(mine: str, theirs: str) -> int | None:
    """The first move that differs, counted from 0. None if the two games are the same."""
    return next((at for at, (one, other) in enumerate(zip(mine, theirs, strict=False)) if one != other), None)
