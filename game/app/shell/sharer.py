"""Getting a message to friends: by a phone's share sheet, or else the clipboard, or else as text."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import ToSharing
from game.app.shell.screen import Screen, Services
from game.text.catalogue import _


class Sharer:
    def __init__(self, screen: Screen, services: Services) -> None:
        self._navigator = screen.navigator
        self._scheduler = screen.scheduler
        self._exports = services.device.exports

    @property
    def site(self) -> str:
        """Where links point, or nothing if friends must be given a code."""
        return self._exports.site_url()

    def share(self, message: str, sent: Callable[[], None] = lambda: None) -> None:
        """A link that friends cannot open is not handed to the share sheet, which would hide the warning."""

        def show_unless(shared: bool) -> None:
            if shared:
                sent()
            else:
                self._navigator.open(ToSharing(message, copied=False))

        if self._exports.has_share_sheet() and not is_local(self.site):
            self._exports.share(message, self._scheduler.callback(show_unless))
        else:
            sent()
            self.copy(message, is_local(self.site))

    def copy(self, message: str, is_local: bool = False) -> None:
        def show(copied: bool) -> None:
            self._navigator.open(ToSharing(message, copied, is_local))

        self._exports.copy(message, self._scheduler.callback(show))


def is_local(site: str) -> bool:
    host = urlsplit(site).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.rpartition(".")[2] == "localhost"


class SharingModel(NamedTuple):
    message: str
    is_copied: bool
    is_local: bool
    """Whether its link points at this machine."""
    copy: Button | None


class SharingScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToSharing, services: Services) -> None:
        super().__init__(route, services)
        self._sharing = route
        self._exports = services.device.exports
        self._is_copied = route.copied
        self._offers_copy = not route.copied

    def model(self) -> SharingModel:
        copy = Button("share-copy", _("Copy"), Do.COPY, "primary") if self._offers_copy else None
        return SharingModel(self._sharing.message, self._is_copied, self._sharing.is_local, copy)

    def take(self, command: Command) -> None:
        if command is Do.COPY:
            self._exports.copy(self._sharing.message, self.scheduler.callback(self._have_tried))
        else:
            super().take(command)

    def _have_tried(self, is_copied: bool) -> None:
        """Where the browser refuses, the selected text is left to copy by hand."""
        self._is_copied, self._offers_copy = is_copied, False
