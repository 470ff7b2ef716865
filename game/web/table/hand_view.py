"""One hand on the table: a button that shows its total, discard and preview, and its cards."""

from collections.abc import Callable, Sequence

from game.app.play.table import Tag
from game.engine.cards import Card
from game.engine.game import SEATS, Game
from game.engine.hands import Event, Kind, Seat
from game.text import narration
from game.text.table import PAST_EVENTS, points, preview, tone
from game.web.browser.calls import listen
from game.web.browser.interfaces import Element
from game.web.kit.elements import LiveElement, el, fill
from game.web.table import choreography, show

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
        self._total.set("data-dots", show.dots(hand.total))
        self._preview.set("data-until", shown.is_eventful and ends)
        self._cards = show.cards(shown.resting, moving)
        self._button.set("data-moving", moving)
        # Putting an element back starts its animation again.
        self._pile.replaceChildren(
            self._preview.element,
            self._total.element,
            *(show.in_hand(shown) if moving else ()),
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
        self._preview.set("data-dots", bool(events) and show.dots(events[-1].hand.total))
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
