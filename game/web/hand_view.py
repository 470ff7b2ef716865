"""One hand on the table: a button that shows its total, cards, discard, preview and trace."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.cards import Card
from game.engine.game import SEATS, Game
from game.engine.hands import Event, Kind, Seat
from game.web import narration, words
from game.web.choreography import Clearing, Round, rounds
from game.web.widgets import card, el, on

if TYPE_CHECKING:
    from game.web.interfaces import Element

# A longer chain has room for one line a round: its cards and points, without its name.
_TRACED_WITH_NAMES = 3


class HandView:
    def __init__(self, seat: Seat, choose: Callable[[Seat], None]) -> None:
        self._seat = seat
        self._cards: dict[Card, Element] = {}
        self._marked: Element | None = None
        self._coached = ""
        self._label = el("span", "spoken")
        self._total = el("span", "total")
        self._preview = el("span", "chip preview")
        self._discard_state = el("b")
        self._pile = el("span", "pile")
        self._worth = el("span", "worth")
        key = el("kbd", "", str(SEATS.index(seat) + 1))
        self._discard = el("span", "discard", el("span", "", "Discard ", self._discard_state), key)
        face = el(
            "span",
            "",
            el("span", "head", self._total, self._preview),
            self._discard,
            self._pile,
            self._worth,
            aria_hidden="true",
        )
        id_ = f"hand-{words.seat_name(seat)}"
        on("click", id_, lambda: choose(seat))
        self.element = el("button", "hand", self._label, face, id=id_, type="button", data_seat=seat)

    def draw_cards(self, game: Game, moving: bool) -> None:
        """`game` is the one whose events last touched this hand."""
        cleared, resting = rounds(game, self._seat)
        self._total.textContent = str(resting.hand.total) if resting.hand.cards else "–"
        self._discard_state.textContent = "used" if resting.hand.discard else "free"
        self._cards = _cards(resting, moving)
        passing = [part for clearing in cleared for part in _cleared(clearing)] if moving else []
        self._pile.replaceChildren(*_trace(cleared, moving), *passing, *self._cards.values())

    def draw_preview(self, game: Game, shown: bool) -> None:
        events = game.preview(self._seat) if shown and not game.is_over else ()
        self._label.textContent = narration.hand_label(game, self._seat, shown)
        self._preview.textContent = words.preview(events) if events else ""
        if events:
            self._preview.setAttribute("data-tone", words.tone(events[-1]))
        would_go = next((event.card for event in events if event.kind is Kind.DISCARDED), None)
        self._preview.toggleAttribute("data-spends", would_go is not None)
        self._mark(would_go)
        if self._coached:
            self.coach()

    def coach(self, caption: str = "", figure: str = "", best: bool = False, chosen: bool = False) -> None:
        """Put the coach's tag on the hand, or ring it, until the next draw."""
        self._coached = f"{caption} {figure}"
        self._worth.replaceChildren(*([el("b", "", figure)] if figure else []), *filter(None, [caption]))
        self._worth.toggleAttribute("data-best", best)
        self.element.toggleAttribute("data-chosen", chosen)
        if caption or figure:
            self._label.append(f" {self._coached.strip()}.")
        elif not chosen:
            self._coached = ""

    def _mark(self, would_go: Card | None) -> None:
        if self._marked:
            self._marked.removeAttribute("data-marked")
        self._marked = self._cards.get(would_go) if would_go else None
        if self._marked:
            self._marked.setAttribute("data-marked", "")
        self._discard.setAttribute("data-would-go", words.rank_index(would_go) if would_go else "")


def _cards(round_: Round, moving: bool) -> dict[Card, Element]:
    slots: dict[Card, int | str] = {round_.hand.discard: "discard"} if round_.hand.discard else {}
    slots |= {face: slot for slot, face in enumerate(round_.hand.cards)}
    elements = {}
    for face, slot in slots.items():
        arrival = round_.arrivals.get(face) if moving else None
        if arrival and (arrival.origin or arrival.slot != slot):
            was, beat, origin = arrival
            elements[face] = card(
                face, data_slot=slot, data_was=was, data_beat=beat, data_from=origin, data_settles=was != slot
            )
        else:
            elements[face] = card(face, data_slot=slot)
    return elements


def _cleared(clearing: Clearing) -> list[Element]:
    """A cleared hand's cards, and the points that rise from them."""
    round_, event, beat = clearing
    tone = words.tone(event)
    name = el("small", "", words.EVENTS[event.kind])
    return [
        el("span", "round", *_cards(round_, True).values(), data_tone=tone, data_beat=beat),
        el(
            "span",
            "chip points",
            words.points(event),
            name,
            data_tone=tone,
            data_kind=event.kind,
            data_beat=beat,
        ),
    ]


def _trace(cleared: list[Clearing], moving: bool) -> list[Element]:
    rows = [
        el("span", "", *_trace_row(event), data_beat=beat if moving else None) for _, event, beat in cleared
    ]
    return [el("span", "trace", *rows, data_long=len(rows) > _TRACED_WITH_NAMES)] if rows else []


def _trace_row(event: Event) -> list[Element]:
    discard = event.hand.discard
    return [
        *([el("i", "", words.rank_index(discard), data_gone=True)] if discard else []),
        *(el("i", "", words.rank_index(face)) for face in event.hand.cards),
        el(
            "b",
            "",
            el("span", "", f"{words.EVENTS[event.kind]} "),
            words.points(event),
            data_tone=words.tone(event),
        ),
    ]
