"""Which of the player's games a friend's result is set against, so that both see the same outcome."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.player.games.record import Deal, Fact, Record
from game.player.sharing.results import Result, tag_of


class Meeting(NamedTuple):
    """A friend's result, and the player's game on the same cards if there is one."""

    theirs: Result
    mine: Record | None

    @property
    def lead(self) -> int | None:
        return self.mine.final_score - self.theirs.score if self.mine else None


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
    same = (mine for mine in own if mine.finished and (mine.deal, mine.rules) == (game.deal, game.rules))
    return max(same, key=lambda mine: _claim(Meeting(theirs, mine)), default=None)


def meetings(results: Iterable[Result], own: dict[Deal, list[Record]]) -> list[Meeting]:
    """One for each deal among a friend's results, so that playing it again wins nothing twice."""
    by_deal: dict[Deal, list[Meeting]] = {}
    for result in sorted(results, key=lambda result: bool(result.record.practice)):
        deal = result.record.deal
        by_deal.setdefault(deal, []).append(Meeting(result, raced(result, own.get(deal, ()))))
    return [max(each, key=_claim) for each in by_deal.values()]


def head_to_head(met: Sequence[Meeting]) -> HeadToHead:
    leads = [lead for meeting in met if (lead := meeting.lead) is not None]
    return HeadToHead(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads), leads.count(0))


def _claim(meeting: Meeting) -> tuple[bool, ...]:
    theirs, mine = meeting
    if mine is None:
        return ()
    game, was_sent = theirs.record, mine.field(Fact.SENT)
    return (
        answers(theirs, mine),
        mine.rival is not None and mine.rival[:2] == (game.moves, game.milliseconds),
        was_sent,
        was_sent and bool(mine.practice) == bool(game.practice),
    )
