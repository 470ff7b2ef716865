"""Wiring: hands the browser's storage and time to the player, listens to the page, shows the first screen."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from game.player.defaults import DEFAULT_RULES
from game.player.player import Player, World
from game.player.settings import Switch
from game.player.store import Store, Trouble
from game.web import dom, menus
from game.web.app import App
from game.web.keys import command_for
from game.web.slicer import Slicer
from game.web.storage import BrowserStorage
from game.web.warm_up import warming_up
from game.web.widgets import Part, listen_for_actions, on

if TYPE_CHECKING:
    from game.web.interfaces import Event

_TROUBLES = {
    Trouble.CANNOT_SAVE: "Games cannot be saved: storage is blocked or full. You can still play.",
    Trouble.DAMAGED: "A damaged saved entry was set aside. Everything else has loaded.",
    Trouble.NEWER: "Some saved data comes from a newer version of the game. It has been left untouched.",
}
# Another tab's restore may write thousands of entries. One refresh will do for them all.
_SETTLE_MILLISECONDS = 50
_root = Part(dom.root)


async def start() -> None:
    app = App(_player)
    app.apply_settings()
    unfinished = await app.claim.choose(app.player.history.unfinished())
    _listen(app)
    if unfinished:
        app.hold(app.player.sit(unfinished))
    if app.address.link:
        app.open_link(app.address.link)
    elif app.sitting:
        app.play(app.sitting)
    else:
        app.show_start()
    reading_rules = dom.by_id("rules").open
    if dom.loader.startPressed and not app.sitting:
        dom.by_id("start").click()
    if reading_rules:
        menus.open_rules(app)
    Slicer().run(warming_up(), lambda _: None)
    dom.on_crash(lambda error: menus.open_crash_report(app, error))


def _player(app: App) -> Player:
    def report(trouble: Trouble) -> None:
        backup = ("Back up", lambda: menus.open_backup(app)) if trouble is Trouble.CANNOT_SAVE else None
        app.notices.show(trouble.name.lower().replace("_", "-"), _TROUBLES[trouble], backup)

    world = World(dom.monotonic, dom.epoch, dom.today, lambda limit: int.from_bytes(os.urandom(16)) % limit)
    return Player(Store(BrowserStorage(), report), world, DEFAULT_RULES)


def _listen(app: App) -> None:
    def refresh() -> None:
        app.settings.reload()
        app.apply_settings()
        app.screen.refresh()
        app.keep_focus()

    settled = dom.Timer(refresh)
    listen_for_actions()
    on("click", "open-rules", lambda: menus.open_rules(app))
    on("click", "close-rules", app.sheets.close)
    dom.listen(dom.document, "keydown", lambda event: _key(app, event))
    dom.listen(dom.by_id("stage"), "pointerdown", lambda _: app.screen.touch())
    dom.listen(
        dom.document,
        "visibilitychange",
        lambda _: app.screen.interrupt() if dom.document.hidden else refresh(),
    )
    dom.listen(dom.window, "pagehide", lambda _: app.screen.interrupt())
    dom.listen(dom.window, "storage", lambda _: settled.start(_SETTLE_MILLISECONDS))
    dom.listen(dom.document, "quickseven:status", lambda _: refresh())


def _key(app: App, event: Event) -> None:
    # A browser that fills in a form sends key events that have no key.
    key = getattr(event, "key", "")
    if not key or event.target.closest("textarea, input[type=text]"):
        return
    _root.set("data-keyboard", True)
    ignored = event.repeat or event.ctrlKey or event.altKey or event.metaKey
    command = command_for(key, event.code, app.settings.is_on(Switch.SHORTCUTS))
    if command == "go" and event.target.closest("button"):
        # The browser would click the focused button, again and again for a held Enter.
        if ignored:
            event.preventDefault()
    elif (command == "escape" and event.repeat) or (not ignored and _obey(app, command)):
        event.preventDefault()


def _obey(app: App, command: str | None) -> bool:
    if command == "keys":
        menus.open_keys(app)
    elif app.sheets:
        return False
    elif command == "mute":
        sound = not app.settings.is_on(Switch.SOUND)
        app.settings.turn(Switch.SOUND, sound)
        app.notices.say("Sound on." if sound else "Sound off.")
        app.screen.command(None)
    else:
        return app.screen.command(command)
    return True
