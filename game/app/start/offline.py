"""Keeping the game: installing it, saving it as a file, taking an update, and getting out of a frame."""

from enum import Enum, auto
from typing import NamedTuple

from game.app.shell.commands import Button, Command
from game.app.shell.device import Browser, DeliveryStatus
from game.app.shell.routes import Open, ToAdding, ToBackup
from game.app.shell.screen import Services
from game.player.storage import spaces
from game.player.storage.store import FILED
from game.text.catalogue import N_, _, sentences

_HOW_TO_INSTALL = N_("Open your browser’s Share or menu button, then choose Add to Home Screen.")


class _Do(Enum):
    BRING = auto()
    INSTALL = auto()
    SAVE_COPY = auto()
    OWN_TAB = auto()
    CARRY_OVER = auto()
    UPDATE = auto()


class OfflineModel(NamedTuple):
    update: Button | None
    status: str
    buttons: tuple[Button, ...]


class OfflineMenu:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._delivery = services.device.delivery
        self._announcer = services.announcer
        self._store = services.player.store
        self._had_games = False
        self._has_more_games = True

    def model(self) -> OfflineModel:
        """For the start screen, which has only what cannot wait."""
        status, buttons = self._delivery.status(), []
        # Asked again only while the answer is yes, since a long history is slow to list.
        self._has_more_games = self._has_more_games and bool(spaces.with_own_games(self._store))
        if self._has_more_games:
            buttons.append(Button("bring", _("Bring your games here"), _Do.BRING))
        if status.is_guest:
            own_tab = Button("own-tab", _("Open in its own tab"), _Do.OWN_TAB, "quiet")
            return OfflineModel(
                None,
                _("Inside another page, the game cannot work offline, and your records may not last."),
                (own_tab,) if self._delivery.address() else (),
            )
        if status.is_gone:
            buttons.append(Button("gone-backup", _("Back up"), Open(ToBackup())))
            return OfflineModel(
                None,
                _("This site has gone. Save your games."),
                (*buttons, *_file_button("gone-save", status)),
            )
        if status.browser is Browser.IOS and not status.in_browser:
            buttons.append(
                Button("copied-link", _("Open a copied link"), Open(ToAdding(pastes=True)), "quiet")
            )
            if not self._has_games():
                buttons.append(Button("carry-over", _("Bring your games here"), _Do.CARRY_OVER, "quiet"))
        return OfflineModel(
            Button("apply-update", _("Update to the new version"), _Do.UPDATE)
            if status.update_ready
            else None,
            _("Works offline") if status.works_offline else "",
            tuple(buttons),
        )

    def ways_to_keep(self) -> tuple[Button, ...]:
        """A phone is offered its home screen before a file, which few phones open well, and no iPhone."""
        status, buttons = self._delivery.status(), []
        if status.is_guest:
            return ()
        if status.can_prompt_install or (status.is_phone and status.works_offline and status.in_browser):
            label = _("Add to home screen") if status.is_phone else _("Install")
            buttons.append(Button("install", label, _Do.INSTALL))
        return (*buttons, *_file_button("save-offline", status))

    def take(self, command: Command) -> bool:
        """Returns whether the command was one of its own."""
        match command:
            case _Do.BRING:
                from game.app.records.history_jobs import HistoryJobs

                HistoryJobs(self._services).bring()
            case _Do.UPDATE:
                self._delivery.update()
            case _Do.SAVE_COPY:
                self._delivery.save_copy()
                self._announcer.notify(
                    "saved",
                    _(
                        "quick-seven.html is the whole game: open it anywhere. A backup carries your "
                        "records to it."
                    ),
                )
            case _Do.INSTALL if self._delivery.status().can_prompt_install:
                self._delivery.install()
            case _Do.INSTALL if self._delivery.status().browser is Browser.IOS:
                backup = Button("notice-install-backup", _("Back up"), Open(ToBackup()))
                said = sentences(
                    _HOW_TO_INSTALL(),
                    _(
                        "A friend’s link always opens in Safari, whose games are apart from the app’s. "
                        "Copy the link, and open it from the app."
                    ),
                    _(
                        "The home-screen app starts without your games. Save a backup here, and restore it "
                        "there."
                    )
                    if self._has_games()
                    else "",
                )
                self._announcer.notify("install", said, backup if self._has_games() else None)
            case _Do.INSTALL:
                # Safari and Firefox let no page ask for this.
                self._announcer.notify("install", _HOW_TO_INSTALL())
            case _Do.CARRY_OVER:
                restore = Button("notice-restore-backup", _("Restore"), Open(ToBackup()))
                self._announcer.notify(
                    "carry-over",
                    _(
                        "Games that you played in the browser are kept apart from this app. Open the game "
                        "there, "
                        "choose Settings, then Backup, and save one. Then restore it here."
                    ),
                    restore,
                )
            case _Do.OWN_TAB:
                if not self._delivery.open_own_tab():
                    self._announcer.notify(
                        "own-tab",
                        _(
                            "This page does not let the game open a tab. Open this address yourself: "
                            "{address}",
                            address=self._delivery.address(),
                        ),
                    )
            case _:
                return False
        return True

    def _has_games(self) -> bool:
        """A yes is remembered, since a long history is slow to list."""
        self._had_games = self._had_games or bool(self._store.names(FILED))
        return self._had_games


def _file_button(id_: str, status: DeliveryStatus) -> list[Button]:
    can_open_it = status.can_save and status.browser is not Browser.IOS
    return [Button(id_, _("Save as a file"), _Do.SAVE_COPY)] if can_open_it else []
