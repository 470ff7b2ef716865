"""Hands the browser to the app, and the app's scenes to the page."""

import traceback

from game.app.app import App, Launch, Scene
from game.app.shell.commands import Command
from game.app.shell.device import Credit, Device
from game.app.shell.language import take_up
from game.app.shell.scheduler import SetbackError
from game.engine.rules import Rules, read_rules
from game.player import defaults
from game.player.games.history import is_behind
from game.player.storage import spaces
from game.player.storage.journal import JournalledStorage
from game.text import languages
from game.web.browser import calls, dom, loader, world
from game.web.browser.address import Address
from game.web.browser.exports import BrowserExports, page_address
from game.web.browser.world import BrowserStorage, Locks, locked
from game.web.events import Events
from game.web.page import Page
from game.web.warm_up import warming_up


class Host:
    def __init__(self, storage: JournalledStorage, space: str, rules: Rules) -> None:
        self._page = Page(self._send)
        device = Device(
            storage,
            BrowserStorage("sessionStorage"),
            world.WORLD,
            world.zone,
            Locks(),
            self._page.notices.speak,
            BrowserExports(),
            loader.BrowserDelivery(),
            loader.BrowserCatalogues(),
            space,
        )
        self._app = App(device, rules, self._draw)
        self._alarm = calls.Timer(self._wake)
        self._is_waking = False

    async def start(self) -> None:
        app = self._app
        held = await locked() if app.has_unfinished_work else set()
        self._address = Address(app.open_link, app.back)
        Events(app)
        arrival = Launch(
            self._address.link,
            self._address.was_here_before,
            held,
            loader.play_was_pressed(),
            dom.by_id("rules").open,
            dom.document.hidden,
        )
        try:
            app.launch(arrival)
        except Exception as error:
            self._crashed(error)
        app.prepare(warming_up(self._send))
        self._set_alarm()
        calls.on_crash(self._crashed)

    def _send(self, command: Command) -> None:
        self._app.send(command)

    def _draw(self, scene: Scene) -> None:
        self._set_alarm()
        self._page.draw(scene)
        self._address.show(scene.link, scene.back_steps)

    def _set_alarm(self) -> None:
        due = self._app.due
        if due is None:
            self._alarm.stop()
        elif (wait := due - world.monotonic()) > 0:
            self._alarm.start(wait + 1)
        elif not self._is_waking:
            # A timer would idle for some milliseconds between the slices of long work.
            self._is_waking = True
            calls.soon(self._wake)

    def _wake(self) -> None:
        self._is_waking = False
        try:
            self._app.wake()
        finally:
            self._set_alarm()

    def _crashed(self, error: Exception) -> None:
        details = "".join(traceback.format_exception(error)) + dom.user_agent()
        calls.log_error(details)
        if not isinstance(error, SetbackError):
            self._app.crash(details)


def _credit_the_source_page() -> None:
    """No build has written a fork's credit into it."""
    if any(credit := Credit.named_in(vars(defaults))) and not loader.BrowserDelivery().status().can_save:
        from game.app.settings.own_copy import CreditError, checked

        try:
            loader.draw_credit(dom.by_id("credit"), checked(credit))
        except CreditError as error:
            calls.log_error(str(error))


async def start() -> None:
    _credit_the_source_page()
    languages.use(loader.browser_tag())
    take_up(await loader.first_catalogue())
    rules = read_rules(loader.default_rules()) if loader.default_rules() else defaults.DEFAULT_RULES
    local = BrowserStorage("localStorage")
    space = spaces.settle(local, page_address(), rules)
    storage = JournalledStorage(local, space, loader.append_to_journal, world.WORLD.epoch, calls.soon)
    storage.recover(await loader.read_journal(space), is_behind)
    await Host(storage, space, rules).start()
