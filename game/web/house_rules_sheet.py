"""The house rules: every adjustable value, checked and saved as it is typed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from game.engine.rules import LIMITS, Rules
from game.player.numbers import read_whole_number
from game.web.widgets import button, el, fill, flag, labelled, on, switch

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

_FIELDS = {
    "quick_seven": ("Quick Seven", "points for a 7 dealt first"),
    "seven": ("Seven", "points for a hand at exactly 7"),
    "bust": ("Bust", "lost for each point over 7"),
    "dealt_bust": ("Dealt Bust", "lost for each point over 7"),
    "time_bonus": ("Time bonus", "points for a fast finish"),
    "bonus_seconds": ("Bonus time", "seconds that count as fast"),
}


def show_house_rules(app: App, closed: Callable[[], None] | None = None) -> None:
    settings = app.settings

    def count_both(both: bool) -> None:
        settings.choose_rules(replace(settings.rules, dealt_bust_counts_both=both))
        app.screen.refresh()

    def reset() -> None:
        settings.choose_rules(settings.default_rules)
        app.screen.refresh()
        fill(body, *content())

    def content() -> list[Element]:
        fields = [_field(app, name) for name in _FIELDS]
        both = switch(
            "rule-dealt_bust_counts_both",
            "Count both cards",
            "a Dealt Bust counts its discarded card too",
            settings.rules.dealt_bust_counts_both,
            count_both,
        )
        note = "These apply from your next game, but not to daily deals. Such games stay out of your records."
        actions = [
            button("reset-rules", "Reset", reset),
            button("rules-done", "Done", app.sheets.close, "primary"),
        ]
        return [el("p", "muted", note), *fields[:4], both, *fields[4:], el("div", "row", *actions)]

    body = app.sheets.open("house-rules", "House rules", *content(), closed=closed)


def _field(app: App, name: str) -> Element:
    settings, id_, (label, detail), allowed = app.settings, f"rule-{name}", _FIELDS[name], LIMITS[name]
    # What stands while the text is bad. Else typing 1000 would leave 100, the last good value on the way.
    accepted = getattr(settings.rules, name)

    def check(settled: bool) -> None:
        nonlocal accepted
        value = read_whole_number(field.value)
        good = value is not None and value in allowed
        if good and settled:
            accepted = value
        fault = (
            f"{label} must be a whole number from {allowed[0]} to {allowed[-1]:,}. It stays at {accepted}."
        )
        field.setAttribute("aria-invalid", flag(not good))
        problem.textContent = "" if good or not (settled or field.value) else fault
        values = asdict(settings.rules)
        values[name] = value if good else accepted
        settings.choose_rules(Rules(**values))
        app.screen.refresh()

    on("input", id_, lambda: check(settled=False))
    on("change", id_, lambda: check(settled=True))
    field = el(
        "input",
        id=id_,
        type="text",
        inputmode="numeric",
        autocomplete="off",
        maxlength=12,
        value=accepted,
        aria_describedby=f"{id_}-problem",
    )
    problem = el("p", "problem", id=f"{id_}-problem", role="alert")
    return el("div", "", el("label", "setting", labelled(label, detail), field), problem)
