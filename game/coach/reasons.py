"""Why a move is not the best: a rule of thumb if that accounts for it, or else the cards that decide.

The table shows what could be said. Whether it is the real reason is asked of the coach, by supposing that
other cards were to come.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.coach.advice import Hands, advising, given
from game.coach.appraisal import Appraisal
from game.coach.network import FULL_COUNTS
from game.coach.review import Adviser
from game.coach.slices import Work, finish, portion
from game.coach.thumb import Glance, Theme, glance, rating, theme_of
from game.engine.cards import DECK_SIZE, FACTORY_ORDER
from game.engine.game import SEATS, Game
from game.engine.hands import SEVEN, Seat
from game.engine.rules import Rules

CARD_OF = {card.value: card for card in FACTORY_ORDER}
HIGH_CARDS = (8, 9, 10)
HALF_DECK = {value: count // 2 for value, count in FULL_COUNTS.items()}
"""The middle of a game in which every count is ordinary."""
FEW_CARDS = 8
"""With no more to come, what holds in the middle of a game is no reason."""
_LAST_CARDS = 2
"""With no more to come, the reason is what they score."""
_SCARCE = 0.75
"""Cards are scarce at this share of their ordinary count."""
_MOST_REMOVED = 4
"""The network knows little of decks that lack more of one kind."""
_LONGEST_ORDER = 4
"""A player cannot follow a longer one in their head."""
_ORDERS_KEPT = 30
"""Beyond two cards, only so many of the likeliest orders are tried."""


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
    WINS_DISCARD = "wins-discard"
    SECOND_CHANCE = "second-chance"
    ROOM = "room"
    MANY_HIGH = "many-high"
    # Too few cards are to come for a discard, or a hand, to be worth saving.
    FEW_HIGH = "few-high"
    STUCK = "stuck"
    # A hand with no discard is safer low.
    SPARE_DISCARD = "spare-discard"
    STAY_LOW = "stay-low"
    # What the next few cards can score, in a likely order.
    NEXT_CARDS = "next-cards"

    OTHER = "other"


_PLAINNESS = {Why.QUICK_SEVEN: 3, Why.SETS_UP: 3, Why.WINS_DISCARD: 2, Why.SECOND_CHANCE: 2}
"""A Seven is easier to see and to use than room, so it is told even if it weighs less."""


class Reason(NamedTuple):
    """Why `better` beats `played`."""

    kind: Why
    game: Game
    played: Seat
    better: Seat
    theme: Theme | None = Theme.COUNTING
    """Whose lesson teaches this, if any does."""
    values: tuple[int, ...] = ()
    """The cards to come that it speaks of. For `NEXT_CARDS` they are in order."""
    taker: Seat | None = None
    """The hand that they would go to, after the better move."""
    figures: tuple[int, ...] = ()
    """What it compares, for the better hand and then for the other."""

    @property
    def on_played(self) -> Glance:
        return glance(self.game, self.played)

    @property
    def on_better(self) -> Glance:
        return glance(self.game, self.better)

    @property
    def to_come(self) -> int:
        """How many cards have one of its values."""
        return sum(count for value, count in self.game.unseen.items() if value in self.values)

    def after(self, move: Seat) -> tuple[Hands, int]:
        """The hands after one of its moves, and that move's points."""
        return given(self.game.hands, move, self.game.deck[self.game.played], self.game.rules)

    def prospects(self, move: Seat, value: int) -> dict[Seat, Glance]:
        """What a later hole card would do on each hand that is still there after one of its moves."""
        hands, rules = self.after(move)[0], self.game.rules
        return {hand.seat: Glance.of(hand, CARD_OF[value], rules) for hand in hands if hand.cards}


def explain(game: Game, seat: Seat | str) -> Reason | None:
    """Why this move is not the best, or None if it is graded best. Raises a `ValueError` as `advise` does."""
    return finish(explaining(game, seat))


def explaining(game: Game, seat: Seat | str, adviser: Adviser = advising) -> Work[Reason | None]:
    """`explain`, in slices. The `adviser` is asked about the real position only."""
    played = Seat(seat)
    appraisal = Appraisal.of(game, (yield from portion(adviser(game), 0.0, 0.3)))
    if appraisal.is_as_good(played):
        return None
    return (yield from _reasoning(Reason(Why.OTHER, game, played, appraisal.best), appraisal))


def praising(game: Game, seat: Seat | str, adviser: Adviser = advising) -> Work[Reason | None]:
    """Why this move beats the most tempting wrong one. None if it is wrong itself, or if no move is."""
    chosen = Seat(seat)
    appraisal = Appraisal.of(game, (yield from portion(adviser(game), 0.0, 0.3)))
    tempting = most_tempting(game, appraisal)
    if tempting is None or not appraisal.is_as_good(chosen):
        return None
    return (yield from _reasoning(Reason(Why.OTHER, game, tempting, chosen), appraisal))


def most_tempting(game: Game, appraisal: Appraisal) -> Seat | None:
    """The wrong move that looks best, if any is wrong: one that does not bust, then by the rules of thumb."""
    wrong = {seat: glance(game, seat) for seat in SEATS if not appraisal.is_as_good(seat)}
    return max(wrong, key=lambda seat: (not wrong[seat].busts, rating(wrong[seat], game.rules)), default=None)


def supposing(game: Game, counts: Mapping[int, int]) -> Game:
    """This table and hole card over so many of each value. It is for valuing: its deck is not a real one."""
    to_come = tuple(CARD_OF[value] for value, count in counts.items() for _ in range(count))
    played = DECK_SIZE - 1 - len(to_come)
    return replace(game, deck=(*FACTORY_ORDER[:played], game.deck[game.played], *to_come), played=played)


def _reasoning(moves: Reason, appraisal: Appraisal) -> Work[Reason]:
    """`moves` is the two moves, with no reason yet."""
    gap = appraisal.cost(moves.played) - appraisal.cost(moves.better)
    return (
        (yield from portion(_by_thumb(moves, gap), 0.3, 0.4))
        or (yield from portion(_by_count(moves, gap), 0.4, 0.9))
        or (yield from portion(_by_order(moves), 0.9, 1.0))
        # A broken rule is still true here, though its lesson would not teach this.
        or (_broken_rule(moves) or moves)._replace(theme=None)
    )


def _gap_with(moves: Reason, counts: Mapping[int, int]) -> Work[float]:
    """How much better the better move would be, if these were the cards to come."""
    advice = yield from advising(supposing(moves.game, counts))
    return advice[moves.better] - advice[moves.played]


def _is_at_once(moves: Reason, gap: float) -> bool:
    """Whether the hole card's own points are half of the gap."""
    return moves.after(moves.better)[1] - moves.after(moves.played)[1] >= gap / 2


def _by_thumb(moves: Reason, gap: float) -> Work[Reason | None]:
    """A broken rule, if half of the gap is the hole card's own points or would be there in any game."""
    rule = _broken_rule(moves)
    if rule is None or _is_at_once(moves, gap):
        return rule
    if moves.game.cards_left <= FEW_CARDS:
        return None
    return rule if (yield from _gap_with(moves, HALF_DECK)) >= gap / 2 else None


def _broken_rule(moves: Reason) -> Reason | None:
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
        case Theme.HIGHEST_TOTAL if not worse.busts and moves.game.unseen[SEVEN - best.total_after]:
            kind = Why.HIGHER_TOTAL
        case Theme.USED_DISCARD:
            kind = Why.USED_DISCARD
        case Theme.LOWEST_HAND:
            kind = Why.LOWER_HAND
        case _:
            return None
    return moves._replace(kind=kind, theme=theme)


def _by_count(moves: Reason, gap: float) -> Work[Reason | None]:
    """The cards without which the gap would shrink most, or else what the two hands have room for."""
    if _is_at_once(moves, gap) and (thrift := _few_high(moves)):
        return thrift
    if moves.game.cards_left <= _LAST_CARDS:
        return None
    weights = []
    for clue in _clues(moves):
        weight = yield from portion(_weighing(clue, gap), 0.0, 0.0)
        if weight >= gap / 4:
            weights.append((weight * _PLAINNESS.get(clue.kind, 1), clue))
    return max(weights, key=lambda each: each[0])[1] if weights else _stuck(moves) or _low(moves)


def _weighing(clue: Reason, gap: float) -> Work[float]:
    """The points of the gap that are owed to its cards."""
    counts = clue.game.unseen
    removed = [value for value in clue.values for _ in range(counts[value])][:_MOST_REMOVED]
    without = yield from _gap_with(clue, {value: counts[value] - removed.count(value) for value in counts})
    return (gap - without) * clue.to_come / len(removed)


def _clues(moves: Reason) -> Iterator[Reason]:
    """The cards to come that do one plain thing after the better move, and not after the other."""
    unseen, worse, best = moves.game.unseen, moves.on_played, moves.on_better
    if best.clears and not worse.clears and unseen[SEVEN]:
        yield moves._replace(kind=Why.QUICK_SEVEN, values=(SEVEN,))
    for value in filter(unseen.get, range(1, SEVEN + 1)):
        if contrast := _contrast(moves.prospects(moves.better, value), moves.prospects(moves.played, value)):
            yield moves._replace(kind=contrast[0], values=(value,), taker=contrast[1])
    high = moves._replace(kind=Why.MANY_HIGH, values=HIGH_CARDS)
    if best.busts and not worse.clears and high.to_come:
        yield high


def _contrast(ours: dict[Seat, Glance], theirs: dict[Seat, Glance]) -> tuple[Why, Seat] | None:
    """What one card does after the better move and not after the other, and on which hand."""
    sevens, others = ([seat for seat in each if each[seat].makes_seven] for each in (ours, theirs))
    if len(sevens) > len(others):
        taker = next(seat for seat in sevens if seat not in others)
        return Why.SECOND_CHANCE if others else Why.SETS_UP, taker
    used = [seat for seat in sevens if ours[seat].discard_used]
    if used and not any(theirs[seat].discard_used for seat in others):
        return Why.WINS_DISCARD, used[0]
    room, other_room = ([seat for seat in each if each[seat].fits] for each in (ours, theirs))
    return (Why.ROOM, room[0]) if room and not (other_room or others) else None


def _few_high(moves: Reason) -> Reason | None:
    """Where the other move pays for a bust, to save a discard that few cards will need."""
    clue = moves._replace(kind=Why.FEW_HIGH, values=HIGH_CARDS)
    ordinary = moves.game.cards_left * sum(FULL_COUNTS[value] for value in HIGH_CARDS) / DECK_SIZE
    is_so = moves.on_played.loss and moves.on_better.spends_discard and clue.to_come <= _SCARCE * ordinary
    return clue if is_so else None


def _stuck(moves: Reason) -> Reason | None:
    """Where the better move uses the hand that fewer of the cards to come would finish."""
    game = moves.game
    ours, theirs = (
        sum(
            count * Glance.of(game.hand(seat), CARD_OF[value], game.rules).makes_seven
            for value, count in game.unseen.items()
        )
        for seat in (moves.better, moves.played)
    )
    return moves._replace(kind=Why.STUCK, figures=(ours, theirs)) if ours < theirs else None


def _low(moves: Reason) -> Reason | None:
    """Where the better move leaves more room on the hand that has no discard."""
    worse, best = moves.on_played, moves.on_better
    if worse.spends_discard and best.spends_discard and best.total_after < worse.total:
        return moves._replace(kind=Why.SPARE_DISCARD)
    is_so = worse.fits and best.fits and worse.discard_used and not best.discard_used
    return moves._replace(kind=Why.STAY_LOW) if is_so else None


_Reach = dict[Hands, int]
"""Each table that can be reached, with the most points on the way to it."""


class _Order(NamedTuple):
    values: tuple[int, ...]
    chance: float
    reaches: tuple[_Reach, ...]
    """After the better move, and after the other."""

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(max(reach.values()) for reach in self.reaches)

    @property
    def weight(self) -> float:
        ours, theirs = self.scores
        return self.chance * (ours - theirs)


def _by_order(moves: Reason) -> Work[Reason | None]:
    """The order that does most for the better move, up to the length at which the likely ones favour it."""
    rules, unseen, cards = moves.game.rules, moves.game.unseen, moves.game.cards_left
    orders = [_Order((), 1.0, tuple(dict([moves.after(move)]) for move in (moves.better, moves.played)))]
    telling: list[_Order] = []
    for turned in range(min(_LONGEST_ORDER, cards)):
        steps = [
            (order.chance * left / (cards - turned), value, order)
            for order in orders
            for value, count in unseen.items()
            if (left := count - order.values.count(value))
        ]
        orders = []
        for chance, value, order in sorted(steps, key=lambda step: -step[0])[
            : _ORDERS_KEPT if turned > 1 else None
        ]:
            reaches = tuple(_turned(reach, value, rules) for reach in order.reaches)
            orders.append(_Order((*order.values, value), chance, reaches))
            yield 0.0
        # One card alone shows too little, unless it is the last.
        if turned or cards == 1:
            telling = [order for order in orders if order.weight > 0] or telling
            if sum(order.weight for order in orders) > 0:
                break
    best = max(telling, key=lambda order: order.weight, default=None)
    return moves._replace(kind=Why.NEXT_CARDS, values=best.values, figures=best.scores) if best else None


def _turned(reach: _Reach, value: int, rules: Rules) -> _Reach:
    """The card goes to a hand that needs opening, or else to any."""
    further: _Reach = {}
    for hands, points in reach.items():
        for hand in [hand for hand in hands if not hand.cards] or hands:
            after, gained = given(hands, hand.seat, CARD_OF[value], rules)
            further[after] = max(points + gained, further.get(after, points + gained))
    return further
