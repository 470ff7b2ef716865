"""The map of the cards to come: a row of cards, between the two tables that they point to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.review.card_map import CardMapModel, MapCard, MapSide
from game.app.shell.commands import Button
from game.engine.hands import Hand
from game.text.catalogue import _
from game.web.kit.controls import Send
from game.web.kit.elements import Region, card, el, fill, flag
from game.web.kit.sheet import Room

if TYPE_CHECKING:
    from game.web.browser.interfaces import Element


class CardMapView(Room[CardMapModel]):
    id = "card-map"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._better = Region(el("div", "map-side", id="map-better"), _side)
        self._played = Region(el("div", "map-side", id="map-played"), _side)
        self._row = el("div", id="map-cards")
        self._lesson: Region[Button | None] = Region(
            el("div", "row"), lambda link: self.controls.buttons([link])
        )

    def draw(self, model: CardMapModel) -> None:
        self.set_title(model.title)
        cards = list(map(self._card, model.cards))
        if not self.body.firstChild:
            self._row.append(*cards)
            sides = self._better.element, self._row, self._played.element
            fill(self.body, el("p", "muted", model.note), *sides, self._lesson.element)
        self._better.show(model.better)
        self._played.show(model.played)
        self._lesson.show(model.lesson)

    def _card(self, shown: MapCard) -> Element:
        def arrows(way: str, count: int) -> Element:
            return el("span", way, *(el("i") for _arrow in range(count)))

        face = el("b", "paper", str(shown.value), el("small", "", f"×{shown.left}"), aria_hidden="true")
        spoken = el("span", "spoken", shown.choose.label)
        live = self.controls.bare(
            shown.choose, arrows("up", shown.pull), face, arrows("down", -shown.pull), spoken
        )
        live.set("aria-pressed", flag(bool(shown.choose.on)))
        return live.element


def _side(side: MapSide) -> list[Element]:
    hands = (_hand(hand, hand.seat is side.taker) for hand in side.hands)
    return [
        el("h3", "", side.title),
        el("div", "", *hands, role="img", aria_label=side.aloud or side.title),
        el("p", "", side.outcome),
    ]


def _hand(hand: Hand, takes: bool) -> Element:
    return el(
        "div",
        "",
        el("span", "", *map(card, hand.cards)),
        el("b", "", str(hand.total) if hand.cards else _("New hand")),
        el("small", "", _("No discard")) if hand.discard else None,
        data_takes=takes,
    )
