"""What the app needs of the thing that it runs on. The browser is one such thing, and the tests have another.

Each screen takes only the part that it uses.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.player.player import World
from game.player.storage.store import Storage


class Exports(Protocol):
    """The ways out of the page. Each `done` is called later, with whether it worked."""

    def site_url(self) -> str:
        """Where a friend can open the game, or nothing if there is no such place."""

    def has_share_sheet(self) -> bool:
        """Only a phone's or a tablet's counts, since a desktop's may have no Copy."""

    def share(self, text: str, done: Callable[[bool], None]) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def paste(self, done: Callable[[str], None]) -> None: ...
    def can_share_files(self) -> bool: ...
    def share_file(self, name: str, text: str, done: Callable[[bool], None]) -> None: ...

    def download(self, name: str, text: str) -> None:
        """A chat app's own browser may drop it without a word."""


class Browser(Enum):
    """The browsers that keep a page's data, or open a saved file, in a way of their own."""

    OTHER = auto()
    FIREFOX = auto()
    SAFARI = auto()
    IOS = auto()
    """Any browser on an iPhone or an iPad, since each is Safari inside."""

    @classmethod
    def of(cls, user_agent: str, has_touch: bool) -> Browser:
        """An iPad calls itself a Mac, and every Chromium calls itself Safari too."""
        words = {word.partition("/")[0].strip("(;)") for word in user_agent.lower().split()}
        if words & {"iphone", "ipad", "ipod"} or ("macintosh" in words and has_touch):
            return cls.IOS
        if "firefox" in words:
            return cls.FIREFOX
        is_chromium = any(word.endswith(("chrome", "chromium")) for word in words)
        return cls.SAFARI if "safari" in words and not is_chromium else cls.OTHER


class DeliveryStatus(NamedTuple):
    works_offline: bool = False
    update_ready: bool = False
    is_gone: bool = False
    """Whether the site has been removed, so that the game lives on only in this browser."""
    can_save: bool = False
    can_prompt_install: bool = False
    is_phone: bool = False
    in_browser: bool = True
    """Whether it is a hosted page in a tab, and neither an installed app nor a saved file."""
    is_guest: bool = False
    """Whether it is in a frame on another page."""
    browser: Browser = Browser.OTHER


class Credit(NamedTuple):
    """The owner's line on the start screen."""

    text: str = ""
    url: str = ""
    logo: str = ""
    """The address of a picture."""

    @classmethod
    def named_in(cls, defaults: Mapping[str, object]) -> Credit:
        """From the names in `game.player.defaults`, which a host may have left out."""
        return cls(*(str(defaults.get(name) or "") for name in ("CREDIT", "CREDIT_URL", "LOGO")))


class Delivery(Protocol):
    """How the page is kept and updated."""

    def status(self) -> DeliveryStatus: ...
    def credit(self) -> Credit: ...
    def licences(self) -> str: ...
    def save_copy(self) -> None: ...

    def save_own_copy(self, defaults: str, name: str) -> None:
        """Download the page under this name, with these `site_defaults`."""

    def persist(self) -> None:
        """Ask the browser never to clear the game's storage."""

    def open_own_tab(self) -> bool:
        """Returns whether the frame allowed it."""

    def address(self) -> str:
        """Where the game can be opened outside a frame, or nothing if there is no such place."""

    def install(self) -> None: ...
    def update(self) -> None: ...
    def reload(self) -> None: ...


class Catalogues(Protocol):
    def preferred(self) -> str:
        """The tag of the game's language that the browser likes best."""

    def fetch(self, tag: str, done: Callable[[str], None]) -> None:
        """`done` is given the compiled catalogue, or nothing if it cannot be had."""


class Device(NamedTuple):
    storage: Storage
    session: Storage
    """Storage that belongs to this tab, and lasts through a reload."""
    world: World
    zone: Callable[[int], int]
    """The minutes by which the player's clock is ahead of UTC, at a moment since 1970."""
    lock: Callable[[set[str]], None]
    """Tells other tabs what this one has in hand, by name."""
    speak: Callable[[str, bool], None]
    """Gives a screen reader a sentence, and whether it replaces what was last said."""
    exports: Exports
    delivery: Delivery
    catalogues: Catalogues
    space: str
    """What begins this copy's keys in storage."""
