"""Where a game's cards come from: a deal number, a date, or a deck given card by card."""

from datetime import date

from game.engine.cards import Deck, read_deck
from game.engine.deals import checked_number, daily_deck, numbered_deck

Deal = int | date | Deck

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def deck_of(deal: Deal) -> Deck:
    if isinstance(deal, int):
        return numbered_deck(deal)
    return daily_deck(deal) if isinstance(deal, date) else deal


def write_deal(deal: Deal) -> str:
    """`482113`, `2026-12-25` or `7S9HTD…`."""
    return "".join(map(str, deal)) if isinstance(deal, tuple) else str(deal)


def read_deal(text: str) -> Deal:
    """The reverse of `write_deal`."""
    if text.isdigit():
        return checked_number(int(text))
    return date.fromisoformat(text) if "-" in text else read_deck(text)
