"""When each thing is seen to happen: the card lands, the total changes, the cards leave, the score follows.

Times are in beats from the move. beats.css has a rule for each, and motion.css knows how long a flight lasts.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.game import DEALING_ORDER, SEATS, Game
from game.engine.hands import SCORING, SEVEN, Event, Hand, Kind, Seat

BEAT_SECONDS = 0.075
FLIGHT = 2
"""How long a card is in the air."""
POINTS_DELAY = 3
"""How long points show on their hand before the score takes them in."""
# However long a chain is, its hand is at rest by these beats.
LAST_BEAT = 22
LAST_OPENING_BEAT = 11

# A card that is about to be discarded is first seen to be too much.
_LINGER = 1
_BEATS = {
    Kind.DEALT: FLIGHT,
    Kind.PLACED: FLIGHT,
    Kind.DISCARDED: _LINGER + FLIGHT,
    Kind.SEVEN: 4,
    Kind.QUICK_SEVEN: 9,
    Kind.BUST: 5,
    Kind.DEALT_BUST: 5,
}


class Arrival(NamedTuple):
    card: Card
    beat: int
    origin: str
    """`hole` or `deck`."""


class Life(NamedTuple):
    """One life of a hand: how it lay at the end, and what moved."""

    hand: Hand
    arrivals: tuple[Arrival, ...] = ()
    discards: int | None = None
    """When a card leaves for the discard slot, if one does."""
    full: tuple[Card, ...] = ()
    """The cards as they lay just before that."""


class Clearing(NamedTuple):
    """A round, and the scoring event that ended it."""

    round: Life
    event: Event
    scores: int
    leaves: int


class Reading(NamedTuple):
    """A figure that is shown on the way to the true one."""

    figure: int
    since: int
    until: int


class Show(NamedTuple):
    """What a game's last move, or its opening, did to one hand."""

    clearings: list[Clearing]
    resting: Life
    totals: list[Reading]
    ends: int

    @property
    def is_eventful(self) -> bool:
        """Whether more happens than a card landing."""
        return bool(self.clearings) or self.resting.discards is not None


def show(game: Game, seat: Seat) -> Show:
    events = [event for event in game.events if event.hand.seat is seat]
    beats = _beats(
        events, *((0, LAST_BEAT) if game.moves else (DEALING_ORDER.index(seat), LAST_OPENING_BEAT))
    )
    cleared, totals = [], []
    round_ = Life(game.hand(seat))
    total = events[0].hand.total - events[0].card.value if events else 0
    for event, (start, end) in zip(events, pairwise(beats), strict=True):
        if total:
            totals.append(Reading(total, start, end))
        total = event.hand.total
        if event.kind in SCORING:
            cleared.append(Clearing(round_, event, start, end))
            round_, total = Life(Hand(seat)), 0
        elif event.kind is Kind.DISCARDED:
            round_ = Life(event.hand, round_.arrivals, min(start + _LINGER, end), round_.hand.cards)
        else:
            arrival = Arrival(event.card, start, "deck" if event.kind is Kind.DEALT else "hole")
            round_ = round_._replace(hand=event.hand, arrivals=(*round_.arrivals, arrival))
    return Show(cleared, round_, totals, beats[-1])


def clearings(game: Game) -> list[Clearing]:
    """Those of every hand, in the order in which they are seen."""
    seats = [Seat(game.moves[-1])] if game.moves else SEATS
    return sorted((each for seat in seats for each in show(game, seat).clearings), key=lambda c: c.scores)


def scores(game: Game, scored: Sequence[Clearing]) -> list[Reading]:
    """The score as it reads until the last of these points are in it."""
    points = [clearing.event.points for clearing in scored]
    beats = [0, *(clearing.scores + POINTS_DELAY for clearing in scored)]
    figures = accumulate(points, initial=game.score - sum(points))
    return [Reading(figure, *span) for figure, span in zip(figures, pairwise(beats), strict=False)]


def runs(games: Sequence[Game]) -> list[int]:
    """For each of the last game's clearings, how many Sevens in a row it makes.

    A bust ends a run, and so does a move that scores nothing.
    """
    run = 0
    lengths: list[int] = []
    for game in games:
        events = game.events if game.moves else [clearing.event for clearing in clearings(game)]
        lengths = []
        for event in events:
            if event.kind in SCORING:
                run = run + 1 if event.hand.total == SEVEN else 0
                lengths.append(run)
        if not lengths:
            run = 0
    return lengths


def steps(cards: Sequence[Card]) -> dict[Card, int]:
    """How far along its pile each card lies. A 1 needs one step to show its figure, and the rest two."""
    return dict(zip(cards, accumulate((min(card.value, 2) for card in cards), initial=0), strict=False))


def latest_for(games: Sequence[Game], seat: Seat) -> Game:
    """The game whose events last touched this hand."""
    return games[games[-1].moves.rfind(seat) + 1]


def _beats(events: Sequence[Event], first: int, last: int) -> list[int]:
    """When each event starts, and when the last one ends. A long chain is hurried."""
    beats = list(accumulate((_BEATS[event.kind] for event in events), initial=0))
    pace = min(1, (last - first) / max(1, beats[-1]))
    return [first + round(beat * pace) for beat in beats]
