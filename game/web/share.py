"""Sending a challenge: by the system's share sheet, else the clipboard, else as text to select."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.player.links import challenge_link
from game.player.record import Record
from game.web import dom, words
from game.web.address import site_url
from game.web.widgets import el

if TYPE_CHECKING:
    from game.web.app import App


def share_game(app: App, record: Record) -> None:
    dom.in_background(_share(app, _message(record, site_url())))


def _message(record: Record, site: str) -> str:
    """It names no card and no move."""
    score = f"I scored {words.outcome(record)}"
    how = "" if site else " Choose Enter code, and paste:"
    title = f"Quick Seven · {words.game_name(record)}"
    return f"{title}\n{score}. Can you beat it?{how}\n{challenge_link(record, site)}"


async def _share(app: App, message: str) -> None:
    if await dom.share(message):
        return
    copied = await dom.copy(message)
    text = el("textarea", "", message, id="share-text", readonly=True, rows=6, aria_label="Your challenge")
    title, advice = (
        ("Copied", "Paste it to a friend.") if copied else ("Share", "Copy this and send it to a friend.")
    )
    app.sheets.open("sharing", title, el("p", "", f"{advice} They will play the same cards."), text)
    if not copied:
        text.focus()
        text.select()
