"""Getting a message to friends: by a phone's share sheet, or else the clipboard, or else as text."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from game.app.shell.device import Exports
from game.app.shell.routes import ToSharing
from game.app.shell.screen import Frame


class Sharer:
    def __init__(self, frame: Frame, exports: Exports) -> None:
        self._navigator = frame.navigator
        self._agenda = frame.scheduler
        self._exports = exports

    @property
    def site(self) -> str:
        """Where links point, or nothing if friends must be given a code."""
        return self._exports.site_url()

    def share(self, message: str) -> None:
        """A link that friends cannot open is not handed to the share sheet, which would hide the warning."""

        def show_unless(shared: bool) -> None:
            if not shared:
                self._navigator.open(ToSharing(message, copied=False))

        if self._exports.has_share_sheet() and not is_local(self.site):
            self._exports.share(message, self._agenda.callback(show_unless))
        else:
            self.copy(message, is_local(self.site))

    def copy(self, message: str, is_local: bool = False) -> None:
        def show(copied: bool) -> None:
            self._navigator.open(ToSharing(message, copied, is_local))

        self._exports.copy(message, self._agenda.callback(show))


def is_local(site: str) -> bool:
    host = urlsplit(site).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.rpartition(".")[2] == "localhost"
