"""The day's three puzzles: the end of a deal with its cards face up, and the best score as the target.

They are found from the date alone, so what a date gives must never change: links and solved days rely on it.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from game.coach.search import census_of, turn
from game.coach.shapes import Shapes, ShapeTable, tabulating
from game.coach.slices import Work, finish, portion
from game.coach.thumb import choices, glance
from game.engine.cards import DECK_SIZE
from game.engine.deals import PUZZLE_DECKS, puzzle_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Kind, Seat
from game.engine.rules import STANDARD, Rules


class Size(NamedTuple):
    cards: int
    """At most, with the hole card."""
    moves: range
    foresight: int
    """A player who looks this many moves ahead must miss it."""
    odds: int
    """Play at random solves it once in this many tries, at best."""
    cuts: int
    """How many endings are made of one deal, by cutting its last cards, since playing a deal takes time."""
    choosy_tries: int
    """How many endings are searched for the day's trick, before any good puzzle will do."""


SIZES = (
    Size(7, range(3, 6), foresight=1, odds=12, cuts=7, choosy_tries=56),
    Size(11, range(5, 8), foresight=2, odds=60, cuts=5, choosy_tries=20),
    Size(16, range(7, 11), foresight=3, odds=300, cuts=3, choosy_tries=4),
)
_MOST_TRIES = 600
_MOST_KEPT = 12


class Trick(Enum):
    """What an answer turns on. A day's three puzzles each look for another."""

    BUST = auto()
    """A hand is bust on purpose, so that a 7 is dealt to it."""
    PATIENCE = auto()
    """A Seven is passed up, or a discard spent, so that a 7 is dealt later."""
    PLAIN_SEVENS = auto()
    """Something is given up for more Sevens, with no Quick Seven at all."""


class NoPuzzleError(ValueError):
    """The points leave nothing to find."""


_found: dict[tuple[date, int, Rules], Game] = {}


def daily_puzzles(day: date, rules: Rules | None = None) -> tuple[Game, ...]:
    """The short, the medium and the long puzzle. Raises a ValueError if the points allow no good ones."""
    return tuple(finish(finding_puzzle(day, number, rules or STANDARD)) for number in range(len(SIZES)))


def teaching_puzzle(rules: Rules) -> Game:
    """A 9 and then a 7. Only the left hand has used its discard, so only that can be bust to take the 7."""
    return Game.deal(puzzle_deck(date.min, 1538), rules).line("MMRRRLLLLLMMLLRLLLRRLLRRM")[-1]


def finding_puzzle(day: date, number: int, rules: Rules) -> Work[Game]:
    """The puzzle of this place in `SIZES`. The last few are remembered, so they can be found ahead."""
    if (key := (day, number, rules)) not in _found:
        game = yield from _choosing(*key)
        if len(_found) >= _MOST_KEPT:
            _found.clear()
        _found[key] = game
    return _found[key]


def _choosing(day: date, number: int, rules: Rules) -> Work[Game]:
    table = yield from portion(tabulating(rules), 0, 0)
    size, wanted = SIZES[number], list(Trick)[(day.toordinal() + number) % len(Trick)]
    reserve = None
    for tries, game in enumerate(islice(_endings(day, number, rules), _MOST_TRIES)):
        trick = _Ending(game, table).trick(size)
        if trick is wanted:
            return game
        reserve = reserve or (trick and game)
        if reserve and tries >= size.choosy_tries:
            return reserve
        yield tries / _MOST_TRIES
    raise NoPuzzleError(f"These points allow no good puzzle: {rules}.")


def _endings(day: date, number: int, rules: Rules) -> Iterator[Game]:
    """Deals that the five rules have played until few enough cards are left, with those cards cut."""
    size = SIZES[number]
    for deck in range(number, PUZZLE_DECKS, len(SIZES)):
        game = Game.deal(puzzle_deck(day, deck), rules)
        while DECK_SIZE - game.played > size.cards:
            game = game.place(choices(game)[0])
        played, rest = game.deck[: game.played], game.deck[game.played :]
        for cut in sorted({len(rest) * part // size.cuts for part in range(size.cuts)}):
            yield replace(game, deck=played + rest[cut:] + rest[:cut])


class _Ending:
    """Judges one ending. Its questions share one search, which `best_possible` would repeat for each."""

    def __init__(self, start: Game, table: ShapeTable) -> None:
        self._start = start
        self._shapes = table.shapes
        self._turn = cache(partial(turn, table, [card.value for card in start.deck]))
        self._most: dict[tuple[int, int, int], int] = {}
        self._chance = cache(self._finding_chance)

    def trick(self, size: Size) -> Trick | None:
        """None unless it makes a good puzzle of this size."""
        start, shapes = self._start, self._shapes(self._start.hands)
        target = start.score + max(self._gains(start.played, shapes))
        if not (
            target - start.score > start.rules.seven
            and self._chance(start.played, shapes) * size.odds <= 1
            and target - self._looking_ahead(start, 0) >= max(start.rules.seven, 1)
            and all(self._looking_ahead(start, moves + 1) < target for moves in range(size.foresight))
        ):
            return None
        game, sacrifices, kinds = start, [], set[Kind]()
        while not game.is_over:
            right = self._best_seats(game, DECK_SIZE)
            if not set(right) & set(_natural_moves(game)):
                sacrifices.append(glance(game, right[0]))
            game = game.place(right[0])
            kinds |= {event.kind for event in game.events}
        if not sacrifices or len(game.moves) - len(start.moves) not in size.moves:
            return None
        if Kind.QUICK_SEVEN not in kinds:
            return Trick.PLAIN_SEVENS
        return Trick.BUST if any(move.busts for move in sacrifices) else Trick.PATIENCE

    def _looking_ahead(self, game: Game, moves: int) -> int:
        """The final score of a player who takes the most points within so many moves, keeps the five rules
        among equals, and is lucky wherever those leave a choice."""
        if game.is_over:
            return game.score
        equals = self._best_seats(game, moves) if moves else SEATS
        return max(self._looking_ahead(game.place(seat), moves) for seat in choices(game, among=equals))

    def _best_seats(self, game: Game, moves: int) -> list[Seat]:
        gains = self._gains(game.played, self._shapes(game.hands), moves)
        return [seat for seat, gain in zip(SEATS, gains, strict=True) if gain == max(gains)]

    def _gains(self, played: int, shapes: Shapes, moves: int = DECK_SIZE) -> list[int]:
        """For each hand, the most that so many moves can make if the first is on it."""
        gains, census = [], census_of(shapes[0]) + census_of(shapes[1]) + census_of(shapes[2])
        for place, shape in enumerate(shapes):
            after, points, then, change = self._turn(shape, played)
            # There are never more moves than cards, so the searches with no limit share their answers.
            left = moves - 1 if moves + then <= DECK_SIZE else DECK_SIZE - then
            key = then, census + change, left
            if (later := self._most.get(key) if left else 0) is None:
                hands = after, shapes[place - 1], shapes[place - 2]
                later = self._most[key] = max(self._gains(then, hands, left))
            gains.append(points + later)
        return gains

    def _finding_chance(self, played: int, shapes: Shapes) -> float:
        """That play at random makes the most from here."""
        if played == DECK_SIZE:
            return 1
        gains, chance = self._gains(played, shapes), 0.0
        for place, shape in enumerate(shapes):
            if gains[place] == max(gains):
                after, _, then, _ = self._turn(shape, played)
                chance += self._chance(then, (after, shapes[place - 1], shapes[place - 2]))
        return chance / len(shapes)


def _natural_moves(game: Game) -> list[Seat]:
    """What anyone would do: take a Seven, or else avoid a bust, and then spare a discard."""
    moves = {seat: glance(game, seat) for seat in SEATS}
    looks = {
        seat: (move.makes_seven, not move.busts, not move.spends_discard) for seat, move in moves.items()
    }
    return [seat for seat in SEATS if looks[seat] == max(looks.values())]
