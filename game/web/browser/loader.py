"""What the scripts that run before Python know, and can do."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.app.shell.device import Browser, Credit, DeliveryStatus
from game.text.languages import ENGLISH
from game.web.browser import dom
from game.web.browser.calls import in_background, then
from game.web.browser.exports import BrowserExports
from game.web.browser.interfaces import Element, Loader

_loader: Loader = js.quickSeven


class BrowserDelivery:
    def __init__(self) -> None:
        self._browser = Browser.of(js.navigator.userAgent, js.navigator.maxTouchPoints > 1)

    def status(self) -> DeliveryStatus:
        is_installed = js.matchMedia("(display-mode: standalone)").matches or getattr(
            js.navigator, "standalone", False
        )
        return DeliveryStatus(
            works_offline=_loader.offline == "ready",
            update_ready=_loader.updateReady,
            is_gone=_loader.offline == "gone",
            can_save=_loader.canSave,
            can_prompt_install=_loader.canInstall,
            is_phone=js.matchMedia("(pointer: coarse)").matches,
            in_browser=js.location.protocol != "file:" and not is_installed,
            is_guest=_loader.isGuest,
            browser=self._browser,
        )

    def credit(self) -> Credit:
        return Credit(*(getattr(_loader.credit, part) for part in Credit._fields))

    def licences(self) -> str:
        notices = dom.find("licences")
        return notices.textContent if notices else ""

    def save_copy(self) -> None:
        _loader.saveCopy()

    def save_own_copy(self, defaults: str, name: str) -> None:
        _loader.saveOwnCopy(defaults, name)

    def persist(self) -> None:
        in_background(_persist())

    def address(self) -> str:
        return BrowserExports().site_url()

    def open_own_tab(self) -> bool:
        return _loader.openTab(self.address())

    def install(self) -> None:
        _loader.install()

    def update(self) -> None:
        _loader.applyUpdate()

    def reload(self) -> None:
        """Into the newest release that there is, since it may mend what went wrong."""
        _loader.applyUpdate()


class BrowserCatalogues:
    def __init__(self) -> None:
        self._preferred = _loader.language.preferred

    def preferred(self) -> str:
        return self._preferred

    def fetch(self, tag: str, done: Callable[[str], None]) -> None:
        then(_loader.language.fetch(tag), done)


async def first_catalogue() -> str:
    """That of the language which the static page is in, or nothing for English."""
    tag = _loader.language.shown
    return "" if tag == ENGLISH.tag else await _loader.language.fetch(tag)


def browser_tag() -> str:
    return str(js.navigator.language)


def show_language(tag: str) -> None:
    """Reword the static page, and set its direction."""
    if tag != _loader.language.shown:
        _loader.language.show(tag)


async def _persist() -> None:
    with suppress(JsException, AttributeError):
        await js.navigator.storage.persist()


def default_rules() -> str:
    """As a record writes them, or nothing if this page has no others than its source's."""
    return _loader.defaultRules


def draw_credit(place: Element, credit: Credit) -> None:
    _loader.drawCredit(place, *credit)


async def read_journal(space: str) -> str:
    journal = _loader.journal(space)
    return journal.found or await journal.wait()


def append_to_journal(space: str, changes: str, drop_before: int) -> None:
    _loader.journal(space).append(changes, float(drop_before))


def play_was_pressed() -> bool:
    return _loader.startPressed
