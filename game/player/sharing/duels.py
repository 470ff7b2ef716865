"""Which of the player's games a friend's result is set against, so that both see the same outcome."""

from collections.abc import Iterable

from game.player.games.record import Field, Record
from game.player.sharing.results import Result, tag_of


def answers(theirs: Result, mine: Record) -> bool:
    """Whether the friend raced this very game."""
    tag = theirs.signature.answers
    return bool(tag) and tag == tag_of(mine)


def raced(theirs: Result, own: Iterable[Record]) -> Record | None:
    """Of the player's games, oldest first: the one that the friend raced, else the one that raced the friend,
    else one that was sent, since the friend can have seen no other, else the first."""
    game = theirs.record

    def claim(mine: Record) -> tuple[bool, ...]:
        was_sent = mine.field(Field.SENT) is not None
        return (
            answers(theirs, mine),
            mine.rival is not None and mine.rival[:2] == (game.moves, game.milliseconds),
            was_sent,
            was_sent and bool(mine.practice) == bool(game.practice),
        )

    same = (mine for mine in own if mine.finished and (mine.deal, mine.rules) == (game.deal, game.rules))
    return max(same, key=claim, default=None)
