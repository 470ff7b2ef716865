"""Why a move is not the best: a rule of thumb if that accounts for it, or else the cards that decide."""

from typing import NamedTuple

from game.coach.advice import Valuer, advising
from game.coach.appraisal import Appraisal
from game.coach.clues import (
    Clue,
    Why,
    about,
    broken_rule,
    deciding_cards,
    few_high,
    more_sevens,
    plainness,
    spare_discard,
    stuck_hand,
)
from game.coach.comparison import MovePair, Prospect
from game.coach.drills import most_tempting
from game.coach.endgame import EXACT_CARDS
from game.coach.next_cards import MOST_CARDS, telling_order
from game.coach.review import Adviser
from game.coach.slices import Work, finish, portion
from game.coach.supposing import HALF_DECK, count_of, supposing
from game.coach.temperature import CardOrder, following, heating
from game.coach.thumb import Glance, Theme
from game.engine.cards import Card
from game.engine.game import Game
from game.engine.hands import Seat

FEW_CARDS = 8
"""With no more to come, what holds in the middle of a game is no reason."""
_EVERY_ORDER = 2
"""With no more to come, each order of the cards is told."""


class Reason(NamedTuple):
    """Why `better` beats `played`. The fields from `values` on are those of a `Clue`, with their counts."""

    kind: Why
    theme: Theme | None
    """Whose lesson teaches this, if any does."""
    played: Seat
    better: Seat
    card: Card
    on_played: Glance
    on_better: Glance
    cards_left: int
    values: tuple[int, ...]
    to_come: int
    taker: Seat | None
    prospects: tuple[Prospect, ...]
    """What each of the values does on the taker."""
    otherwise: Prospect | None
    rivals: tuple[int, ...]
    rivals_to_come: int
    lines: tuple[CardOrder, ...]


def explain(game: Game, seat: Seat | str) -> Reason | None:
    """Why this move is not the best, or None if it is graded best. Raises a `ValueError` as `advise` does."""
    return finish(explaining(game, seat))


def explaining(game: Game, seat: Seat | str, adviser: Adviser = advising) -> Work[Reason | None]:
    """`explain`, in slices. The `adviser` is asked about the real position only."""
    played = Seat(seat)
    appraisal = Appraisal.of(game, (yield from portion(adviser(game), 0.0, 0.3)))
    if appraisal.is_as_good(played):
        return None
    return (yield from _reasoning(MovePair(game, played, appraisal.best), appraisal))


def praising(game: Game, seat: Seat | str, adviser: Adviser = advising) -> Work[Reason | None]:
    """Why this move beats the most tempting wrong one. None if it is wrong itself, or if no move is."""
    chosen = Seat(seat)
    appraisal = Appraisal.of(game, (yield from portion(adviser(game), 0.0, 0.3)))
    tempting = most_tempting(appraisal)
    if tempting is None or not appraisal.is_as_good(chosen):
        return None
    return (yield from _reasoning(MovePair(game, tempting, chosen), appraisal))


def _reasoning(moves: MovePair, appraisal: Appraisal) -> Work[Reason]:
    gap = appraisal.cost(moves.played) - appraisal.cost(moves.better)
    clue = yield from portion(_by_thumb(moves, gap), 0.3, 0.4)
    clue = clue or (yield from portion(_by_cards(moves, gap), 0.4, 1.0))
    game = moves.game
    return Reason(
        clue.kind,
        clue.theme,
        moves.played,
        moves.better,
        game.deck[game.played],
        moves.on_played,
        moves.on_better,
        game.cards_left,
        clue.values,
        count_of(clue.values, moves.unseen),
        clue.taker,
        tuple(moves.prospect_on(clue.taker, value) for value in clue.values) if clue.taker else (),
        clue.otherwise,
        clue.rivals,
        count_of(clue.rivals, moves.unseen),
        clue.lines,
    )


def _by_thumb(moves: MovePair, gap: float) -> Work[Clue | None]:
    """A broken rule, if half of the gap is the hole card's own points or would be there in any game."""
    rule = broken_rule(moves)
    if rule is None or moves.at_once >= gap / 2:
        return rule
    if moves.game.cards_left <= FEW_CARDS:
        return None
    advice = yield from advising(supposing(moves.game, HALF_DECK))
    return rule if advice[moves.better] - advice[moves.played] >= gap / 2 else None


def _by_cards(moves: MovePair, gap: float) -> Work[Clue]:
    if moves.at_once >= gap / 2 and (thrift := few_high(moves)):
        return thrift
    valuer, cards = Valuer(moves.game), moves.game.cards_left
    clue, share = yield from portion(_weightiest(moves, gap, valuer), 0.0, 0.8)
    strong = clue if clue and clue.kind is not Why.CLIMBS and share >= gap / 4 else None
    told = strong or stuck_hand(moves) or clue
    if not told and cards > MOST_CARDS and (order := (yield from portion(telling_order(moves), 0.8, 0.8))):
        return Clue(Why.NEXT_CARDS, lines=(order,))
    if cards <= (_EVERY_ORDER if strong else EXACT_CARDS if told else FEW_CARDS):
        lines = yield from portion(_ending(moves, valuer), 0.8, 0.8)
        return (strong or Clue(Why.ENDING))._replace(lines=lines)
    return told or Clue(Why.OTHER, None)


def _weightiest(moves: MovePair, gap: float, valuer: Valuer) -> Work[tuple[Clue | None, float]]:
    """The cards to speak of, and the points of the gap that they bring. Only they are put on the map."""
    found, groups = [], deciding_cards(moves)
    if moves.both_clear:
        # The cards after the dealt ones are not on the map, so the most numerous group is told.
        return (groups[0], gap) if groups and moves.game.cards_left > _EVERY_ORDER else (None, 0.0)
    for at, group in enumerate(groups):
        heats = yield from portion(
            heating(moves, group.values, valuer), at / len(groups), (at + 1) / len(groups)
        )
        if values := tuple(heat.value for heat in heats if heat.favours is moves.better):
            share = (
                sum(heat.left * heat.lean for heat in heats if heat.value in values) / moves.game.cards_left
            )
            found.append((about(moves, group.kind, group.taker, values), share))
            if share >= gap / 2:
                break
    clue, share = max(found, key=lambda each: each[1] * plainness(moves, each[0]), default=(None, 0.0))
    if clue and clue.kind is Why.SETS_UP and not clue.rivals:
        clue = (yield from _every_seven(moves, groups, valuer)) or clue
    return clue and (spare_discard(moves, clue) or clue), share


def _every_seven(moves: MovePair, groups: list[Clue], valuer: Valuer) -> Work[Clue | None]:
    """One hand's cards are half the story if the other move has as many, so count those of all hands."""
    values = sorted(value for group in groups if group.kind is Why.SETS_UP for value in group.values)
    if not more_sevens(moves, tuple(values)):
        return None
    heats = yield from portion(heating(moves, values, valuer), 1.0, 1.0)
    return more_sevens(moves, tuple(heat.value for heat in heats if heat.favours is moves.better))


def _ending(moves: MovePair, valuer: Valuer) -> Work[tuple[CardOrder, ...]]:
    """Each order of the last cards, or if they are too many, the one that tells most."""
    heats = sorted((yield from heating(moves, moves.to_come, valuer)), key=lambda heat: -heat.lean)
    lines = []
    for heat in heats if moves.game.cards_left <= _EVERY_ORDER else heats[:1]:
        lines.append((yield from following(moves, heat.value, valuer)))
    return tuple(lines)
