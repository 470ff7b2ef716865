"""A whole game: it feeds cards from the deck to the hands, and keeps the score."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.cards import DECK_SIZE, Card, Deck, read_deck
from game.engine.errors import GameOverError, RulesError, quoted
from game.engine.hands import Event, Hand, Seat, step
from game.engine.rules import STANDARD, Rules

SEATS = tuple(Seat)
DEALING_ORDER = SEATS[::-1]


@dataclass(frozen=True, slots=True)
class Game:
    """The table between two moves. Start with `Game.deal`; `place` returns the next one."""

    rules: Rules
    deck: Deck = field(repr=False)
    played: int
    """How many cards have gone to the hands. The next is the hole card."""
    hands: tuple[Hand, ...]
    """Left, middle, right."""
    score: int
    """Without the time bonus."""
    moves: str
    events: tuple[Event, ...] = field(repr=False)
    """What the last move did, or the opening before any move."""

    @classmethod
    def deal(cls, deck: Iterable[Card | str] | str, rules: Rules | None = None) -> "Game":
        """Open a game from 52 card names, top card first."""
        if rules is None:
            rules = STANDARD
        elif not isinstance(rules, Rules):
            raise RulesError(f"The rules must be a Rules, not {quoted(rules)}.")
        cards = read_deck(deck)
        game = cls(rules, cards, len(SEATS), tuple(Hand(seat) for seat in SEATS), 0, "", ())
        for seat, card in zip(DEALING_ORDER, cards, strict=False):
            game = game._give(seat, card)
        return game

    def place(self, seat: Seat | str) -> "Game":
        """Put the hole card on a hand."""
        seat = Seat(seat)
        card = self._hole_to_place()
        moved = Game(self.rules, self.deck, self.played + 1, self.hands, self.score, self.moves + seat, ())
        return moved._give(seat, card)

    def preview(self, seat: Seat | str) -> tuple[Event, ...]:
        """What the hole card would do to a hand, without the unseen cards that might follow."""
        return step(self.hand(seat), self._hole_to_place(), self.rules)[1]

    def line(self, moves: Iterable[Seat | str]) -> list["Game"]:
        """This game, then the game after each of these moves."""
        games = [self]
        for seat in moves:
            games.append(games[-1].place(seat))
        return games

    def hand(self, seat: Seat | str) -> Hand:
        return self.hands[SEATS.index(Seat(seat))]

    @property
    def is_over(self) -> bool:
        return self.played == DECK_SIZE

    @property
    def hole(self) -> Card | None:
        return None if self.is_over else self.deck[self.played]

    @property
    def cards_left(self) -> int:
        """The cards still face down, under the hole card."""
        return max(DECK_SIZE - self.played - 1, 0)

    @property
    def unseen(self) -> dict[int, int]:
        """How many face-down cards there are of each value, 1 to 10: all that perfect memory can know."""
        counts = dict.fromkeys(range(1, 11), 0)
        for card in self.deck[self.played + 1 :]:
            counts[card.value] += 1
        return counts

    def __str__(self) -> str:
        """`score hole left middle right`, such as `28 5H 2C+3D 4H/9S AS`."""
        return " ".join(map(str, (self.score, self.hole or "-", *self.hands)))

    def _hole_to_place(self) -> Card:
        if self.is_over:
            raise GameOverError(f"The game is over: all {DECK_SIZE} cards have been played.")
        return self.deck[self.played]

    def _give(self, seat: Seat, card: Card) -> "Game":
        """Settle a card on a hand, then deal to that hand for as long as it needs opening."""
        hand, events = step(self.hand(seat), card, self.rules)
        played = self.played
        while not hand.cards and played < DECK_SIZE:
            hand, more = step(hand, self.deck[played], self.rules)
            events += more
            played += 1
        hands = tuple(hand if other.seat is seat else other for other in self.hands)
        score = self.score + sum(event.points for event in events)
        return Game(self.rules, self.deck, played, hands, score, self.moves, self.events + events)
