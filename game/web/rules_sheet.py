"""The rules. They are static HTML, readable before Python runs; this fills in the values in force."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from game.engine.cards import read_card
from game.engine.hands import Hand, Seat, step
from game.engine.rules import Rules
from game.web import dom, menus, words
from game.web.house_rules_sheet import show_house_rules
from game.web.widgets import button, fill

if TYPE_CHECKING:
    from game.web.app import App


def show_rules(app: App) -> None:
    def house_rules() -> None:
        show_house_rules(app, closed=lambda: _fill_in(app.screen.rules))

    _fill_in(app.screen.rules)
    fill(
        dom.by_id("rules-more"),
        button("rules-learn", "Learn by playing", lambda: menus.open_guide(app)),
        button("rules-house", "House rules", house_rules),
    )
    app.sheets.show(dom.by_id("rules"))


def _fill_in(rules: Rules) -> None:
    values = asdict(rules) | {
        "dealt_bust_counts": "both cards together are"
        if rules.dealt_bust_counts_both
        else "the second card is",
        "bust_example": _loss(Hand(Seat.LEFT, (read_card("6D"),), read_card("9C")), "3S", rules),
        "dealt_bust_example": _loss(Hand(Seat.LEFT, (), read_card("8S")), "9D", rules),
    }
    for blank in dom.by_id("rules").querySelectorAll("[data-rule]"):
        blank.textContent = str(values[str(blank.getAttribute("data-rule"))])
    dom.by_id("rules-in-force").textContent = words.rules_in_force(rules)


def _loss(hand: Hand, card: str, rules: Rules) -> int:
    return -step(hand, read_card(card), rules)[1][-1].points
