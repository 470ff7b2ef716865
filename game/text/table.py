"""What is written on the table."""

from collections.abc import Sequence
from itertools import pairwise

from game.engine.cards import Card
from game.engine.game import SEATS, Game
from game.engine.hands import SCORING, SEVEN, Event, Kind
from game.text.catalogue import N_, _, sentences
from game.text.figures import number, signed

EVENTS = {
    Kind.QUICK_SEVEN: N_("Quick Seven"),
    Kind.SEVEN: N_("Seven"),
    Kind.BUST: N_("Bust"),
    Kind.DEALT_BUST: N_("Dealt Bust"),
}
# Translators: one short word under a hand, beside the points that it last won or lost.
PAST_EVENTS = EVENTS | {Kind.SEVEN: N_("Scored"), Kind.BUST: N_("Lost")}
"""For the trace under a hand, which must not be taken for the preview over it."""
_RANKS = {"A": N_("Ace"), "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King")}


def rank_name(card: Card) -> str:
    return _RANKS[card.rank]() if card.rank in _RANKS else rank_index(card)


def rank_index(card: Card) -> str:
    return "10" if card.rank == "T" else card.rank


def tone(event: Event) -> str:
    if event.kind not in SCORING:
        return "plain"
    return "seven" if event.hand.total == SEVEN else "bust"


def points(event: Event) -> str:
    """Nothing if house rules make it so."""
    return signed(event.points) if event.points else ""


def preview(events: Sequence[Event]) -> tuple[str, str, str]:
    """A label, its figure and its price: `Seven +7`, `Bust −3`, `Makes 6`, `Uses discard` or the last two."""
    placed, last = events[0], events[-1]
    if last.kind in SCORING:
        return EVENTS[last.kind](), points(last), ""
    # Translators: on a hand, a third of a phone wide. Keep to two short words.
    price = _("Uses discard") if last.kind is Kind.DISCARDED else ""
    if last.hand.total == placed.hand.total - placed.card.value:
        return "", "", price
    # Translators: one short word on a hand, before the total that the card would give: "Makes 6".
    return _("Makes"), number(last.hand.total), price


def explanation(game: Game) -> str:
    """Why something that is right may look wrong, if anything does."""
    all_bust = not game.is_over and all(game.preview(seat)[-1].kind is Kind.BUST for seat in SEATS)
    return sentences(surprise(game.events), _("Every hand busts: pick the cheapest.") if all_bust else "")


def surprise(events: Sequence[Event]) -> str:
    reason = ""
    for before, event in pairwise(events):
        if event.card.value != SEVEN:
            continue
        if event.kind is Kind.SEVEN and before.kind is Kind.DEALT:
            reason = _("That 7 came after a discard, so it was not a Quick Seven.")
        elif event.kind is Kind.SEVEN:
            reason = _("A 7 that you place is not a Quick Seven.")
        elif event.kind is Kind.DISCARDED:
            reason = _("The 7 went: no other discard gets down to 7.")
    return reason
