"""What the page says about cards, deals, rules and outcomes."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from game.engine.cards import Card
from game.engine.game import SEATS, Game
from game.engine.hands import SCORING, SEVEN, Event, Kind, Seat
from game.engine.rules import STANDARD, Rules
from game.player.clock import duration
from game.player.deal import MONTHS, Deal
from game.player.record import Practice, Record, rivals_record

EVENTS = {
    Kind.QUICK_SEVEN: "Quick Seven",
    Kind.SEVEN: "Seven",
    Kind.BUST: "Bust",
    Kind.DEALT_BUST: "Dealt Bust",
}
PRACTICE = {
    Practice.SEEN: "a deal you have seen",
    Practice.DECK: "the cards were set in advance",
    Practice.PAST: "a past day’s deal",
    Practice.HELPED: "a hint or undo was used",
}
NO_ADVICE = "No hints or grades: the coach cannot advise under house-rule points."

_RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def number(value: float, decimals: int = 0) -> str:
    """With a real minus sign."""
    return f"{value:z,.{decimals}f}".replace("-", "−")


def signed(value: float, decimals: int = 0) -> str:
    return f"+{number(value, decimals)}" if round(value, decimals) > 0 else number(value, decimals)


def count(how_many: int, noun: str) -> str:
    return f"{how_many:,} {noun}{'' if how_many == 1 else 's'}"


def seat_name(seat: Seat) -> str:
    return seat.name.lower()


def rank_name(card: Card) -> str:
    return _RANKS.get(card.rank, card.rank)


def rank_index(card: Card) -> str:
    return "10" if card.rank == "T" else card.rank


def day_name(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def deal_name(deal: Deal) -> str:
    if isinstance(deal, int):
        return f"Deal {deal}"
    return f"Daily {day_name(deal)}" if isinstance(deal, date) else "Given deck"


def game_name(record: Record) -> str:
    return f"{deal_name(record.deal)} · Practice" if record.practice else deal_name(record.deal)


def outcome(record: Record) -> str:
    """`139 in 41.7 s`."""
    return f"{number(record.final_score)} in {duration(record.milliseconds)}"


def table_name(record: Record) -> str:
    """In a challenge, the score to beat matters more than the deal's number."""
    if not record.rival:
        return game_name(record)
    to_beat = f"To beat: {number(rivals_record(record, record.rival).final_score)}"
    return f"{to_beat} · Practice" if record.practice else to_beat


def tone(event: Event) -> str:
    if event.kind not in SCORING:
        return "plain"
    return "seven" if event.hand.total == SEVEN else "bust"


def points(event: Event) -> str:
    """Signed even when house rules make it nothing, so that colour is not the only sign of a bust."""
    return f"{'+' if tone(event) == 'seven' else '−'}{abs(event.points)}"


def preview(events: Sequence[Event]) -> str:
    """`+7`, `→ 6` or `−3`."""
    last = events[-1]
    return points(last) if last.kind in SCORING else f"→ {last.hand.total}"


def points_in_force(rules: Rules) -> str:
    """The legend printed on the cloth. No line breaks inside one of its items."""
    items = [
        f"Quick Seven +{rules.quick_seven}",
        f"Seven +{rules.seven}",
        f"Bust −{rules.bust} per point over",
    ]
    if rules.dealt_bust != rules.bust or rules.dealt_bust_counts_both:
        items.append(
            f"Dealt Bust −{rules.dealt_bust}{' on both cards' if rules.dealt_bust_counts_both else ''}"
        )
    return " · ".join(item.replace(" ", "\u00a0") for item in items)


def rules_in_force(rules: Rules) -> str:
    """Nothing for the standard game."""
    if rules == STANDARD:
        return ""
    return f"House rules: {points_in_force(rules)} · +{rules.time_bonus} within {rules.bonus_seconds}\u00a0s"


def explanation(game: Game) -> str:
    """Why something that is right may look wrong, if anything does."""
    reasons = [_surprise(game.events)]
    if not game.is_over and all(game.preview(seat)[-1].kind is Kind.BUST for seat in SEATS):
        reasons.append("Every hand busts: pick the cheapest.")
    return " ".join(filter(None, reasons))


def _surprise(events: Sequence[Event]) -> str:
    reason = ""
    for before, event in pairwise(events):
        if event.card.value != SEVEN:
            continue
        if event.kind is Kind.SEVEN and before.kind is Kind.DEALT:
            reason = "Not Quick: the discard was used."
        elif event.kind is Kind.SEVEN:
            reason = "Not Quick: that 7 was a hole card."
        elif event.kind is Kind.DISCARDED:
            reason = "The 7 went: no other discard gets down to 7."
    return reason
