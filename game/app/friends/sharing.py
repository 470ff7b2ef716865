"""A message as text, where the system has no share sheet to send it with."""

from typing import NamedTuple

from game.app.shell.routes import ToSharing
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.text.catalogue import N_, _


class SharingModel(NamedTuple):
    title: str
    advice: str
    warning: str
    label: str
    message: str
    selected: bool


class SharingScreen(Screen):
    is_sheet = True

    def __init__(self, frame: Frame, sharing: ToSharing) -> None:
        super().__init__(frame)
        self._sharing = sharing

    def model(self) -> SharingModel:
        message, copied, is_local = self._sharing.message, self._sharing.copied, self._sharing.is_local
        title, advice = (
            (N_("Copied"), N_("Paste it into a chat or a mail."))
            if copied
            else (N_("Share"), N_("Copy this, and paste it into a chat or a mail."))
        )
        warning = (
            _(
                "Only this machine can open this link. A friend with a copy of the game can paste it under "
                "Friends."
            )
            if is_local
            else ""
        )
        return SharingModel(title(), advice(), warning, _("Your message"), message, selected=not copied)


def build(frame: Frame, route: ToSharing, services: Services) -> Screen:
    return SharingScreen(frame, route)
