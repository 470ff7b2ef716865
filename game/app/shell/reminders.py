"""Looks ahead to the two ways of losing a history: the browser clears it, or storage fills."""

from game.app.shell.announcer import Announcer
from game.app.shell.commands import Button
from game.app.shell.device import Browser, Delivery
from game.app.shell.routes import Open, ToBackup
from game.player.storage.store import FILED, GAMES_AT_BACKUP, Store
from game.text.catalogue import _

GAMES_WORTH_KEEPING = 3
GAMES_BETWEEN_REMINDERS = 30
GAMES_WORTH_HALVING = 3_000
"""Half of these free the room that storage which is nearly full may lack."""


def has_games_to_spare(store: Store) -> bool:
    """If not, something else fills the storage, and removing games would not help."""
    return len(store.names(FILED)) >= GAMES_WORTH_HALVING


def note_backup(store: Store) -> None:
    """A backup has been made or offered, with the history at this size."""
    store.put_if_room(GAMES_AT_BACKUP, str(len(store.names(FILED))))


class StorageReminders:
    def __init__(self, store: Store, delivery: Delivery, announcer: Announcer) -> None:
        self._store = store
        self._delivery = delivery
        self._announcer = announcer
        self._has_asked = self._has_warned = False

    def review(self) -> None:
        """Between games."""
        status, store = self._delivery.status(), self._store
        if not store.all_saved:
            return
        if not self._has_warned and store.is_nearly_full:
            self._has_warned = True
            label = _("Make room") if has_games_to_spare(store) else _("Back up")
            room = Button("notice-make-room", label, Open(ToBackup()))
            self._announcer.notify("nearly-full", _("Storage is nearly full."), room)
        games, noted = len(store.names(FILED)), store.get(GAMES_AT_BACKUP) or ""
        if status.is_guest or games < GAMES_WORTH_KEEPING:
            return
        # WebKit grants lasting storage to an installed app, and never to a tab.
        if status.in_browser and status.browser in (Browser.SAFARI, Browser.IOS):
            if not (noted.isdecimal() and 0 <= games - int(noted) < GAMES_BETWEEN_REMINDERS):
                note_backup(store)
                backup = Button("notice-may-clear-backup", _("Back up"), Open(ToBackup()))
                self._announcer.notify(
                    "may-clear",
                    _(
                        "This browser may erase your games if you stay away for seven days. A backup keeps "
                        "them safe."
                    ),
                    backup,
                )
        elif not self._has_asked and not (noted and status.browser is Browser.FIREFOX):
            # Firefox puts the question to the player. The others decide alone, and may agree later.
            self._has_asked = True
            if status.browser is Browser.FIREFOX:
                note_backup(store)
            self._delivery.persist()
