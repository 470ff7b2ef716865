"""Keeping the game: installing it, saving it as a file, taking an update, and getting out of a frame."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.announcer import Announcer
from game.app.commands import Button, Command, Do, Open
from game.app.device import Browser, Delivery
from game.app.routes import Plain
from game.player.storage.store import ELSEWHERE, FILED, Store
from game.text import notices, start
from game.text.catalogue import _, sentences


class OfflineModel(NamedTuple):
    update: Button | None
    status: str
    buttons: tuple[Button, ...]


class OfflineMenu:
    def __init__(
        self, delivery: Delivery, announcer: Announcer, store: Store, bring: Callable[[], None]
    ) -> None:
        self._bring = bring
        self._delivery = delivery
        self._announcer = announcer
        self._store = store
        self._had_games = False

    def model(self) -> OfflineModel:
        """A phone is offered its home screen before a file, which few phones open well, and no iPhone."""
        status, buttons = self._delivery.status(), []
        if self._store.get(ELSEWHERE) and not self._has_games():
            buttons.append(Button("bring", notices.CARRY_OVER(), Do.BRING, "quiet"))
        if status.is_guest:
            own_tab = Button("own-tab", notices.OWN_TAB(), Do.OWN_TAB, "quiet")
            return OfflineModel(None, notices.GUEST(), (own_tab,) if self._delivery.address() else ())
        if status.can_prompt_install or (status.is_phone and status.works_offline and status.in_browser):
            label = start.ADD_TO_HOME() if status.is_phone else start.INSTALL()
            buttons.append(Button("install", label, Do.INSTALL, "quiet"))
        if status.browser is Browser.IOS:
            if not status.in_browser:
                buttons.append(
                    Button("copied-link", _("Open a copied link"), Open(Plain.COPIED_LINK), "quiet")
                )
            if not status.in_browser and not self._has_games():
                buttons.append(Button("carry-over", notices.CARRY_OVER(), Do.CARRY_OVER, "quiet"))
        elif status.can_save:
            buttons.append(Button("save-offline", start.SAVE_COPY(), Do.SAVE_COPY, "quiet"))
        return OfflineModel(
            Button("apply-update", start.UPDATE(), Do.UPDATE) if status.update_ready else None,
            start.WORKS_OFFLINE() if status.works_offline else "",
            tuple(buttons),
        )

    def take(self, command: Command) -> bool:
        """Returns whether the command was one of its own."""
        match command:
            case Do.BRING:
                self._bring()
            case Do.UPDATE:
                self._delivery.update()
            case Do.SAVE_COPY:
                self._delivery.save_copy()
                self._announcer.notify("saved", notices.SAVED_COPY())
            case Do.INSTALL if self._delivery.status().can_prompt_install:
                self._delivery.install()
            case Do.INSTALL if self._delivery.status().browser is Browser.IOS:
                backup = Button("notice-install-backup", notices.BACK_UP(), Open(Plain.BACKUP))
                said = sentences(
                    start.HOW_TO_INSTALL(),
                    _(
                        "A friend’s link always opens in Safari, whose games are apart from the app’s. "
                        "Copy the link, and open it from the app."
                    ),
                    notices.STARTS_EMPTY() if self._has_games() else "",
                )
                self._announcer.notify("install", said, backup if self._has_games() else None)
            case Do.INSTALL:
                # Safari and Firefox let no page ask for this.
                self._announcer.notify("install", start.HOW_TO_INSTALL())
            case Do.CARRY_OVER:
                restore = Button("notice-restore-backup", notices.RESTORE(), Open(Plain.BACKUP))
                self._announcer.notify("carry-over", notices.HOW_TO_CARRY_OVER(), restore)
            case Do.OWN_TAB:
                if not self._delivery.open_own_tab():
                    self._announcer.notify("own-tab", notices.NO_OWN_TAB(address=self._delivery.address()))
            case _:
                return False
        return True

    def _has_games(self) -> bool:
        """A yes is remembered, since a long history is slow to list."""
        self._had_games = self._had_games or bool(self._store.names(FILED))
        return self._had_games
