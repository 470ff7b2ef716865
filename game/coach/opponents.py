"""Seven opponents, from one who barely knows the game up to the coach. `docs/coach.md` measures them.

Each chooses from what has been seen alone, and alike on every device: chance is a checksum of the cards
seen, and the coach's values take only whole numbers and single IEEE operations, never a `sum` of floats.
"""

from binascii import crc32
from typing import NamedTuple

from game.coach.prices import is_covered
from game.coach.slices import Work, finish, portion
from game.coach.thumb import RULES, Theme, choices
from game.engine.cards import DECK_SIZE
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import STANDARD

_TIE = 1e-6
"""Values this close differ only by the order in which they were added up."""
_ABOUT_EVEN = 2
"""A player whose mean is this far behind an opponent's still wins about half of their games."""


class Opponent(NamedTuple):
    key: str
    rules_known: int
    """How many of the rules of thumb it keeps."""
    earns_bonus: bool
    mean: float
    """Its mean score under the standard rules, with its bonus, as measured."""
    lapses: int = 0
    """On how many moves in a hundred it plays at random."""
    counts_cards: bool = False

    @property
    def best_trick(self) -> Theme:
        """The most advanced thing that it knows."""
        return Theme.COUNTING if self.counts_cards else list(RULES)[self.rules_known - 1]

    def play(self, opening: Game) -> Game:
        """Its finished game, under the opening's rules."""
        return finish(self.playing(opening))

    def playing(self, opening: Game) -> Work[Game]:
        """`play`, in slices."""
        game = opening
        while not game.is_over:
            start = game.played / DECK_SIZE
            game = game.place((yield from portion(self.choosing(game), start, start + 1 / DECK_SIZE / 2)))
            yield game.played / DECK_SIZE
        return game

    def choosing(self, game: Game) -> Work[Seat]:
        """Its move in an unfinished game."""
        chance, lapse = divmod(self._chance(game), 100)
        if self.counts_cards and is_covered(game.rules):
            seats = yield from _best_moves(game)
        else:
            seats = list(SEATS) if lapse < self.lapses else choices(game, self.rules_known)
        return seats[chance % len(seats)]

    def _chance(self, game: Game) -> int:
        seen = "".join(map(str, game.deck[: game.played + 1]))
        return crc32(f"{self.key} {seen}".encode())


def _best_moves(game: Game) -> Work[list[Seat]]:
    # Imported late, so that the page can show and play the other six without the network.
    from game.coach.advice import advising

    values = yield from advising(game)
    return [seat for seat in SEATS if values[seat] >= max(values.values()) - _TIE]


OPPONENTS = (
    Opponent("rookie", 1, earns_bonus=False, mean=72, lapses=35),
    Opponent("tourist", 1, earns_bonus=False, mean=87),
    Opponent("regular", 2, earns_bonus=False, mean=99),
    Opponent("hustler", 1, earns_bonus=True, mean=111),
    Opponent("dealer", 2, earns_bonus=True, mean=124),
    # With all five it would tie every game against a player who has learnt them, and no match would end.
    Opponent("shark", 3, earns_bonus=True, mean=131),
    Opponent("house", len(RULES), earns_bonus=True, mean=138, counts_cards=True),
)
"""The weakest first."""


def suited_to(given_away: float, bonus_share: float) -> int:
    """The index of the strongest opponent that a player would beat about half the time. Never the House.

    `given_away` is their mean for a game, at the scale of the standard points, and `bonus_share` is the
    share of their games that earned the time bonus.
    """
    *below, house = OPPONENTS
    mean = house.mean - given_away - STANDARD.time_bonus * (1 - bonus_share)
    return sum(opponent.mean <= mean + _ABOUT_EVEN for opponent in below[1:])
