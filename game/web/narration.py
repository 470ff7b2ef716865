"""The table in sentences, for screen readers."""

from collections.abc import Sequence

from game.engine.game import Game
from game.engine.hands import SCORING, Event, Hand, Kind, Seat
from game.web.words import EVENTS, count, rank_name, seat_name, tone

FEW_CARDS = 5


def spoken(value: int) -> str:
    return f"minus {-value}" if value < 0 else str(value)


def hole(game: Game) -> str:
    return rank_name(game.hole) if game.hole else "none"


def after_move(game: Game) -> str:
    """`Left: Seven, plus 7, now 3; next card 5.`"""
    seat = Seat(game.moves[-1])
    told = [*_happenings(game.events), f"now {game.hand(seat).total}"]
    return f"{seat_name(seat).capitalize()}: {', '.join(told)}; {_next_card(game)}."


def after_opening(game: Game) -> str:
    totals = ", ".join(f"{seat_name(hand.seat)} {hand.total}" for hand in game.hands)
    scored = _happenings([event for event in game.events if event.kind in SCORING])
    return f"Dealt: {', '.join([*scored, totals])}; {_next_card(game)}."


def hand_label(hand: Hand, preview: Sequence[Event]) -> str:
    """`Left hand: total 5, holding 2, 3; discard free. Would be Seven, plus 7.`"""
    label = _hand(hand)
    if not preview:
        return label
    discards = "".join(f"discard {rank_name(e.card)} and " for e in preview if e.kind is Kind.DISCARDED)
    last = preview[-1]
    outcome = f"be {_scored(last)}" if last.kind in SCORING else f"wait at {last.hand.total}"
    return f"{label} Would {discards}{outcome}."


def whole_table(game: Game, previews: bool) -> str:
    shown = previews and not game.is_over
    hands = " ".join(hand_label(hand, game.preview(hand.seat) if shown else ()) for hand in game.hands)
    return (
        f"Hole card {hole(game)}. {hands} Score {spoken(game.score)}. {count(game.cards_left, 'card')} left."
    )


def _hand(hand: Hand) -> str:
    cards = ", ".join(map(rank_name, hand.cards)) or "nothing"
    discard = "used" if hand.discard else "free"
    return (
        f"{seat_name(hand.seat).capitalize()} hand: total {hand.total}, holding {cards}; discard {discard}."
    )


def _happenings(events: Sequence[Event]) -> list[str]:
    return [
        _scored(event) if event.kind in SCORING else f"discards {rank_name(event.card)}"
        for event in events
        if event.kind not in (Kind.DEALT, Kind.PLACED)
    ]


def _scored(event: Event) -> str:
    return f"{EVENTS[event.kind]}, {'plus' if tone(event) == 'seven' else 'minus'} {abs(event.points)}"


def _next_card(game: Game) -> str:
    if game.is_over:
        return "the deck is finished"
    if game.cards_left == 0:
        return f"last card {hole(game)}"
    return f"next card {hole(game)}" + (f", {game.cards_left} left" if game.cards_left <= FEW_CARDS else "")
