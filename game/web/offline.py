"""Keeping the game: installing it, saving it as a file, and taking an update."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.web import dom
from game.web.widgets import button, el

if TYPE_CHECKING:
    from game.web.interfaces import Element
    from game.web.notices import Notices

_SAVED = "quick-seven.html is the whole game: open it anywhere. A backup carries your records to it."


def controls(notices: Notices) -> list[Element | None]:
    """A phone is offered its home screen before a file, which few phones open well."""
    loader = dom.loader

    def save_copy() -> None:
        loader.saveCopy()
        notices.show("saved", _SAVED)

    status = el(
        "span", "", "Ready offline" if loader.offline == "ready" else "", id="offline-status", role="status"
    )
    save = button("save-offline", "Save for offline", save_copy, "quiet") if loader.canSave else None
    return [update_button(), status, _home_screen(), save]


def update_button() -> Element | None:
    if not dom.loader.updateReady:
        return None
    return button("apply-update", "Update to the new version", lambda: dom.loader.applyUpdate())


def _home_screen() -> Element | None:
    on_phone = dom.is_touch_device()
    label = "Add to home screen" if on_phone else "Install"
    if dom.loader.canInstall:
        return button("install", label, lambda: dom.loader.install(), "quiet")
    if (
        on_phone
        and dom.loader.offline == "ready"
        and dom.location.protocol != "file:"
        and not dom.is_installed()
    ):
        return button("install", label, _explain_installing, "quiet")
    return None


def _explain_installing() -> None:
    """Safari and Firefox let no page ask for this."""
    dom.by_id(
        "offline-status"
    ).textContent = "Open your browser’s Share or menu button, then Add to Home Screen."
