"""Storage as earlier releases left it, and the space that Python and the loader must each choose there."""

from game import Rules
from game.player.games.record import write_record
from game.player.storage.spaces import space_of
from tests.games import sent_game

STANDARD, TEN, NINETY = Rules(), Rules(seven=10), Rules(bonus_seconds=90)
OTHER = "https://example.org/other/"


def space_with(points, *games, **others):
    """The entries of a space. A game with a higher deal is newer."""
    dated = (game._replace(id=str(game.deal), started=game.deal) for game in games)
    entries = {f"game:{game.deal}:{game.id}": write_record(game) for game in dated} | others
    return {space_of(points) + name: text for name, text in entries.items()}


def _in_two(standard, ninety):
    return lambda here: (
        space_with(STANDARD, *map(sent_game, standard), addresses=f"{OTHER} {here}")
        | space_with(NINETY, *map(sent_game, ninety), addresses=f"{here}?ref=news")
    )


# What is stored, given the site's address; what follows that address in this visit; the points; the space.
CHOICES = {
    "first visit": (lambda _: {}, "", TEN, space_of(TEN)),
    "changed points": (lambda here: space_with(NINETY, addresses=here), "", TEN, space_of(NINETY)),
    "query": (lambda here: space_with(STANDARD, addresses=here), "index.html?a=b#c", TEN, space_of(STANDARD)),
    "listed query": (lambda here: space_with(TEN, addresses=f"{here}?a=b"), "", STANDARD, space_of(TEN)),
    "first release": (lambda _: space_with(STANDARD, sent_game(1, TEN)), "", TEN, space_of(STANDARD)),
    "no such game": (lambda _: space_with(STANDARD, sent_game(1)), "", TEN, space_of(TEN)),
    "taken": (lambda _: space_with(STANDARD, sent_game(1, TEN), addresses=OTHER), "", TEN, space_of(TEN)),
    "newest": (_in_two([1, 2, 10], [9]), "", NINETY, space_of(STANDARD)),
    "other newest": (_in_two([1, 2], [3]), "", STANDARD, space_of(NINETY)),
    "fuller": (_in_two([1, 2], [2]), "", NINETY, space_of(STANDARD)),
    "no games": (_in_two([], []), "", STANDARD, space_of(NINETY)),
    "unreadable name": (lambda _: {"quick-seven@x:addresses": OTHER}, "", TEN, space_of(TEN)),
}
