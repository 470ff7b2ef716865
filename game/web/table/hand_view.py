"""One hand on the table: its total, discard, preview and cards, and what passes over it during a move."""

from collections.abc import Callable, Sequence

from game.app.play.table import Tag
from game.engine.cards import Card
from game.engine.game import SEATS, Game
from game.engine.hands import SEVEN, Event, Kind, Seat
from game.text import narration
from game.text.figures import number
from game.text.table import EVENTS, PAST_EVENTS, points, preview, tone
from game.web.browser.calls import listen
from game.web.browser.interfaces import Element
from game.web.kit.elements import LiveElement, Value, card, el, fill
from game.web.table import choreography
from game.web.table.choreography import Clearing, Life, Reading, Show, steps

_NAMED_CHAIN = 2


class HandView:
    def __init__(self, seat: Seat, choose: Callable[[Seat], None]) -> None:
        self._seat = seat
        self._cards: dict[Card, Element] = {}
        self._marked: Element | None = None
        self._tag = Tag()
        self._spoken = LiveElement(el("span", "spoken"))
        self._total = LiveElement(el("span", "total"))
        self._outcome, self._figure, self._price = (LiveElement(el(tag)) for tag in ("span", "b", "small"))
        parts = self._outcome.element, " ", self._figure.element, self._price.element
        self._preview = LiveElement(el("span", "verdict preview", *parts))
        self._pile = el("span", "pile")
        self._worth = LiveElement(el("span", "worth"))
        key = el("kbd", "", str(SEATS.index(seat) + 1))
        face = el(
            "span", "face", el("span", "slot"), key, self._pile, self._worth.element, aria_hidden="true"
        )
        id_ = f"hand-{seat.name.lower()}"
        self.element = el("button", "hand", self._spoken.element, face, id=id_, type="button", data_seat=seat)
        self._button = LiveElement(self.element)
        listen(self.element, "click", lambda _: choose(seat))

    def draw_cards(self, game: Game, moving: bool) -> None:
        """`game` is the one whose events last touched this hand."""
        shown = choreography.show(game, self._seat)
        hand, ends = shown.resting.hand, str(shown.ends)
        self._total.text(str(hand.total) if hand.cards else "–")
        self._total.set("data-until", ends)
        self._total.set("data-dots", dots(hand.total))
        self._preview.set("data-until", shown.is_eventful and ends)
        self._cards = cards(shown.resting, moving)
        self._button.set("data-moving", moving)
        # Putting an element back starts its animation again.
        self._pile.replaceChildren(
            self._preview.element,
            self._total.element,
            *(in_hand(shown) if moving else ()),
            *self._cards.values(),
            *_trace([clearing.event for clearing in shown.clearings if clearing.event.points], ends),
        )

    def rest(self) -> None:
        self._button.set("data-moving", False)

    def draw_preview(self, events: Sequence[Event]) -> None:
        """`events` are what the hole card would do here, if that is to be shown."""
        would_go = next((event.card for event in events if event.kind is Kind.DISCARDED), None)
        outcome, figure, price = preview(events) if events else ("", "", "")
        self._outcome.text(outcome)
        self._figure.text(figure)
        self._price.text(price)
        self._preview.set("data-tone", bool(events) and tone(events[-1]))
        self._preview.set("data-spends", bool(price))
        self._preview.set("data-dots", bool(events) and dots(events[-1].hand.total))
        self._mark(self._cards.get(would_go) if would_go else None)

    def draw_label(self, game: Game, events: Sequence[Event], tag: Tag) -> None:
        """What a screen reader is told, and what the coach says."""
        said = f"{tag.caption} {tag.figure}".strip()
        label = narration.hand_label(game.hand(self._seat), events)
        self._spoken.text(f"{label} {said.capitalize()}." if said else label)
        if tag != self._tag:
            self._tag = tag
            parts = ("b", tag.figure), ("span", tag.caption)
            fill(self._worth.element, *(el(name, "", text) for name, text in parts if text))
            self._worth.set("data-best", tag.best)
            self._button.set("data-tagged", bool(said))
            self._button.set("data-chosen", tag.chosen)

    def _mark(self, marked: Element | None) -> None:
        if marked is not self._marked:
            if self._marked:
                self._marked.removeAttribute("data-marked")
            if marked:
                marked.setAttribute("data-marked", "")
            self._marked = marked


def _trace(scored: Sequence[Event], ends: str) -> list[Element]:
    """The points that the hand last made. A short chain has room to name how it ended."""
    if not scored:
        return []
    name = el("i", "", f"{PAST_EVENTS[scored[-1].kind]()} ") if len(scored) <= _NAMED_CHAIN else None
    marks = (
        el("b", "", name if event is scored[-1] else None, points(event), data_tone=tone(event))
        for event in scored
    )
    return [el("span", "trace", *marks, data_until=ends)]


def dots(total: int) -> str:
    """How many of a hand's seven dots a total fills."""
    return str(min(total, SEVEN))


def cards(round_: Life, moving: bool) -> dict[Card, Element]:
    """Each card where it ends up. If `moving`, with where it comes from and when."""
    hand = round_.hand
    resting, full = steps(hand.cards), steps(round_.full)
    places: dict[Card, dict[str, Value]] = {
        face: {"data_step": step, "data_last": max(resting.values())} for face, step in resting.items()
    }
    if hand.discard:
        places[hand.discard] = {"data_slot": "discard"}
    if moving:
        for arrival in round_.arrivals:
            places[arrival.card] |= {"data_from": arrival.origin, "data_at": arrival.beat}
        for face, step in full.items():
            places[face] |= {
                "data_was": step,
                "data_was_last": max(full.values()),
                "data_until": round_.discards,
            }
    return {face: card(face, **place) for face, place in places.items()}


def in_hand(show: Show) -> list[Element]:
    tones = {clearing.scores: tone(clearing.event) for clearing in show.clearings}
    totals = (
        reading(each, "total", data_tone=tones.get(each.since), data_dots=dots(each.figure))
        for each in show.totals
    )
    return [*totals, *(part for clearing in show.clearings for part in _cleared(clearing))]


def reading(shown: Reading, style: str, **attributes: Value) -> Element:
    figure, since, until = shown
    return el("span", f"passing {style}", number(figure), data_at=since, data_until=until, **attributes)


def _cleared(clearing: Clearing) -> list[Element]:
    """The cards that scored, the light behind them, the outcome's name and its points."""
    cue, kind = _cue(clearing), clearing.event.kind
    return [
        el("span", "passing flare", **cue),
        *([el("span", "passing rays", **cue)] if kind is Kind.QUICK_SEVEN else []),
        el("span", "passing round", *cards(clearing.round, True).values(), **cue),
        el("span", "passing verdict", EVENTS[kind](), **cue),
        *([el("span", "passing points", points(clearing.event), **cue)] if clearing.event.points else []),
    ]


def _cue(clearing: Clearing) -> dict[str, Value]:
    _, event, scores, leaves = clearing
    return {"data_at": scores, "data_until": leaves, "data_tone": tone(event), "data_kind": event.kind}
