"""What the player sees when the game meets an error that it did not expect."""

from __future__ import annotations

import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

from game.web import dom
from game.web.widgets import button, el

if TYPE_CHECKING:
    from game.web.app import App


def show_crash(app: App, error: Exception) -> None:
    details = "".join(traceback.format_exception(error)) + dom.user_agent()
    dom.log_error(details)
    if dom.find("crash"):
        return
    # Whatever is broken may be what pausing needs. The game was saved at its last move regardless.
    with suppress(Exception):
        app.screen.interrupt()

    async def copy() -> None:
        text.select()
        status.textContent = (
            "Copied." if await dom.copy(details) else "The details are selected: copy them now."
        )

    text = el("textarea", "", details, id="crash-details", readonly=True, rows=5, aria_label="Details")
    status = el("p", "status", role="status")
    saved = (
        "Your game is saved: reload to carry on."
        if app.player.store.all_saved
        else "Back up before you reload."
    )
    app.sheets.open(
        "crash",
        "Something went wrong",
        el("p", "", f"Sorry, that is a fault in the game and nothing that you did. {saved}"),
        text,
        el(
            "div",
            "row",
            button("crash-copy", "Copy details", lambda: dom.in_background(copy())),
            button("crash-reload", "Reload", lambda: dom.location.reload(), "primary"),
        ),
        status,
    )
