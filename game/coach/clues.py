"""True things that could be said for one move against another. Finding them values nothing."""

from enum import StrEnum
from typing import NamedTuple

from game.coach.comparison import Fate, MovePair, Prospect
from game.coach.supposing import count_of, ordinary
from game.coach.temperature import CardOrder
from game.coach.thumb import Theme, theme_of
from game.engine.hands import SEVEN, Seat

HIGH_CARDS = (8, 9, 10)
_HIGH = 3
"""A lower hand has room for so many cards that it is never stuck."""
_FEW = 0.75
"""Cards are few at this share of their ordinary count."""


class Why(StrEnum):
    """The kinds of reason."""

    # A rule of thumb was broken.
    SEVEN = "seven"
    SMALLER_BUST = "smaller-bust"
    NEEDLESS_BUST = "needless-bust"
    NEEDLESS_DISCARD = "needless-discard"
    CHEAP_BUST = "cheap-bust"
    DEAR_BUST = "dear-bust"
    HIGHER_TOTAL = "higher-total"
    USED_DISCARD = "used-discard"
    LOWER_HAND = "lower-hand"
    # Some of the cards to come would do more after the better move.
    QUICK_SEVEN = "quick-seven"
    SETS_UP = "sets-up"
    MORE_SEVENS = "more-sevens"
    WINS_DISCARD = "wins-discard"
    SECOND_CHANCE = "second-chance"
    NEW_HAND = "new-hand"
    ROOM = "room"
    KEEPS_DISCARD = "keeps-discard"
    SPARE_DISCARD = "spare-discard"
    CLIMBS = "climbs"
    # Too few cards are to come for a discard, or a hand, to be worth saving.
    FEW_HIGH = "few-high"
    STUCK = "stuck"
    # What the last cards score, in each order or in the one that tells most.
    ENDING = "ending"
    # What the next few cards can score, in a likely order.
    NEXT_CARDS = "next-cards"

    OTHER = "other"


_SEVENS = (Why.QUICK_SEVEN, Why.SETS_UP, Why.WINS_DISCARD, Why.SECOND_CHANCE)
_PLAINNESS = {Why.QUICK_SEVEN: 8, Why.SETS_UP: 3, Why.WINS_DISCARD: 2, Why.SECOND_CHANCE: 2, Why.CLIMBS: 0.3}
"""A Seven is easier to see and to use than a higher total, so it is told even if it weighs less."""


class Clue(NamedTuple):
    kind: Why
    theme: Theme | None = Theme.COUNTING
    values: tuple[int, ...] = ()
    """The cards that it speaks of."""
    taker: Seat | None = None
    """The hand that they would go to, after the better move."""
    otherwise: Prospect | None = None
    """The best that they would do after the other move, if that is plainly worse."""
    rivals: tuple[int, ...] = ()
    """The fewer cards that the other move hopes for."""
    lines: tuple[CardOrder, ...] = ()


def broken_rule(moves: MovePair) -> Clue | None:
    """The rule of thumb that prefers the better move, if any does."""
    theme = theme_of(moves.game, moves.played, moves.better)
    worse, best = moves.on_played, moves.on_better
    match theme:
        case Theme.SEVEN:
            kind = Why.SEVEN
        case Theme.LEAST_LOSS if best.busts:
            kind = Why.SMALLER_BUST if worse.busts else Why.CHEAP_BUST
        case Theme.LEAST_LOSS if best.spends_discard:
            kind = Why.DEAR_BUST
        case Theme.LEAST_LOSS:
            kind = Why.NEEDLESS_BUST if worse.busts else Why.NEEDLESS_DISCARD
        # A total is no nearer to a Seven if the card that it needs has gone.
        case Theme.HIGHEST_TOTAL if not worse.busts and moves.unseen[SEVEN - best.total_after]:
            kind = Why.HIGHER_TOTAL
        case Theme.USED_DISCARD:
            kind = Why.USED_DISCARD
        case Theme.LOWEST_HAND:
            kind = Why.LOWER_HAND
        case _:
            return None
    return Clue(kind, theme)


def few_high(moves: MovePair) -> Clue | None:
    """Where the other move pays for a bust, to save a discard that few cards will need."""
    if moves.on_played.loss and moves.on_better.spends_discard and _are_few(moves, HIGH_CARDS):
        return Clue(Why.FEW_HIGH, values=HIGH_CARDS)
    return None


def stuck_hand(moves: MovePair) -> Clue | None:
    """Where the better move uses a hand that was waiting for a scarce card."""
    needed = (SEVEN - moves.on_better.total,)
    is_stuck = moves.on_better.total >= _HIGH and _are_few(moves, needed)
    return Clue(Why.STUCK, values=needed) if is_stuck else None


def deciding_cards(moves: MovePair) -> list[Clue]:
    """Each group of cards to come that does one plain thing only after the better move, likeliest first.

    If both moves clear a hand, the next card is dealt and shows nothing, so these are hole cards after it.
    """
    groups: dict[tuple[Why, Seat, int], list[int]] = {}
    for value in moves.to_come:
        if contrast := _contrast(moves, *moves.telling(value)):
            groups.setdefault((*contrast, value if contrast[0] is Why.CLIMBS else 0), []).append(value)
    found = [about(moves, kind, taker, tuple(values)) for (kind, taker, _), values in groups.items()]
    return sorted(found, key=lambda clue: -count_of(clue.values, moves.unseen) * plainness(moves, clue))


def about(moves: MovePair, kind: Why, taker: Seat | None, values: tuple[int, ...]) -> Clue:
    ours, theirs = zip(*map(moves.telling, values), strict=True)
    is_plain = not moves.both_clear and min(ours).fate > max(theirs).fate
    rivals = _rivals(moves, values) if kind in _SEVENS else ()
    return Clue(kind, Theme.COUNTING, values, taker, max(theirs) if is_plain else None, rivals)


def spare_discard(moves: MovePair, clue: Clue) -> Clue | None:
    """Where either hand must discard, winning the discard back is no reason. The lower one's room is."""
    worse, best = moves.on_played, moves.on_better
    is_so = clue.kind is Why.WINS_DISCARD and clue.taker is moves.better
    if not (is_so and worse.spends_discard and best.spends_discard and best.total_after < worse.total_after):
        return None
    values = tuple(value for value in moves.to_come if best.total_after <= SEVEN - value < worse.total_after)
    return Clue(Why.SPARE_DISCARD, values=values) if values else None


def more_sevens(moves: MovePair, values: tuple[int, ...]) -> Clue | None:
    """Where these cards, on whichever hands, outnumber those that score more after the other move."""
    rivals = _rivals(moves, values)
    return Clue(Why.MORE_SEVENS, values=values, rivals=rivals) if rivals else None


def plainness(moves: MovePair, clue: Clue) -> float:
    """What happens on the third hand says least about the two that are compared."""
    return _PLAINNESS.get(clue.kind, 1) * (1 if clue.taker in (moves.played, moves.better) else 0.5)


def _contrast(moves: MovePair, ours: Prospect, theirs: Prospect) -> tuple[Why, Seat] | None:
    """What one card does after the better move and not after the other, and on which hand."""
    if ours.fate > theirs.fate:
        kinds = {Fate.QUICK_SEVEN: Why.QUICK_SEVEN, Fate.SEVEN: Why.SETS_UP}
        lesser = Why.NEW_HAND if ours.is_dealt else Why.ROOM if ours.fate is Fate.FIT else Why.KEEPS_DISCARD
        return kinds.get(ours.fate, lesser), ours.seat
    if ours.fate < theirs.fate or ours.is_dealt:
        return None
    extra = [seat for seat in ours.seats if seat not in theirs.seats]
    if ours.fate is Fate.SEVEN:
        used = _without_discard(moves, moves.better, ours.seats)
        if used and not _without_discard(moves, moves.played, theirs.seats):
            return Why.WINS_DISCARD, used[0]
        return (Why.SECOND_CHANCE, extra[0]) if len(ours.seats) > len(theirs.seats) else None
    if ours.fate is Fate.DISCARD and len(ours.seats) > len(theirs.seats) and not theirs.is_dealt:
        return Why.KEEPS_DISCARD, extra[0]
    return (Why.CLIMBS, ours.seat) if ours.total > theirs.total else None


def _without_discard(moves: MovePair, move: Seat, seats: tuple[Seat, ...]) -> list[Seat]:
    return [hand.seat for hand in moves.hands[move] if hand.seat in seats and hand.discard]


def _rivals(moves: MovePair, values: tuple[int, ...]) -> tuple[int, ...]:
    """The cards that score more after the other move, if their being fewer speaks for the better one."""
    fates = {value: [prospect.fate for prospect in moves.telling(value)] for value in moves.unseen}
    rivals = tuple(value for value, (ours, theirs) in fates.items() if ours < theirs >= Fate.SEVEN)
    return rivals if count_of(rivals, moves.unseen) < count_of(values, moves.unseen) else ()


def _are_few(moves: MovePair, values: tuple[int, ...]) -> bool:
    return count_of(values, moves.unseen) <= _FEW * ordinary(values, moves.game.cards_left)
