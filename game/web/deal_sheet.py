"""The one field that takes a deal number, a date, a code or a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.player.errors import FutureDealError, LinkError
from game.player.links import read_offer
from game.web.widgets import el, on

if TYPE_CHECKING:
    from game.web.app import App


def show_deal_field(app: App) -> None:
    def submit() -> None:
        try:
            app.offer(read_offer(field.value))
        except (LinkError, FutureDealError) as error:
            problem.textContent = str(error)
            field.setAttribute("aria-invalid", "true")
            field.focus()
        else:
            app.sheets.close_all()
            app.screen.focus()

    field = el(
        "input",
        id="deal-field",
        type="text",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
        aria_describedby="deal-problem",
    )
    problem = el("p", "problem", id="deal-problem", role="alert")
    label = el("label", "", "A friend’s code or link, a deal number, or a past date such as 2026-01-31")
    label.setAttribute("for", field.id)
    go = el("button", "button primary", "Open", id="deal-go", type="submit")
    on("submit", "deal-form", submit)
    app.sheets.open("deal", "Open a deal", el("form", "", label, field, problem, go, id="deal-form"))
    field.focus()
