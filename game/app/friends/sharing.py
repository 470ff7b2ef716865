"""A message as text, where no share sheet has sent it."""

from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do
from game.app.shell.device import Exports
from game.app.shell.routes import ToSharing
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.text.catalogue import _


class SharingModel(NamedTuple):
    message: str
    is_copied: bool
    is_local: bool
    """Whether its link points at this machine."""
    copy: Button | None


class SharingScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, sharing: ToSharing, exports: Exports) -> None:
        super().__init__(frame)
        self._sharing = sharing
        self._exports = exports
        self._is_copied = sharing.copied
        self._offers_copy = not sharing.copied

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


def build(frame: Frame, route: ToSharing, services: Services) -> Screen:
    return SharingScreen(frame, route, services.device.exports)
