"""Backing up, restoring and erasing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.coach.slices import Work
from game.player.backup import check_size, restoring, write_backup
from game.player.errors import BackupError
from game.web import dom, words
from game.web.slicer import Slicer
from game.web.widgets import button, el, on

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import File

# A restore runs to its end, even if its sheet is closed.
_restorer = Slicer()


class BackupSheet:
    def __init__(self, app: App) -> None:
        self._app = app
        self._chooser = el("input", id="restore-file", type="file", hidden=True)
        self._progress = el("progress", id="restore-progress", aria_label="Restoring", value=0, hidden=True)
        self._status = el("p", "status", id="backup-status", role="status")

    def show(self, closed: Callable[[], None] | None = None) -> None:
        on("change", "restore-file", self._chosen)
        self._app.sheets.open(
            "backup",
            "Backup",
            el(
                "p",
                "",
                "Your games are kept in this browser only. A backup keeps them safe, and carries them to "
                "another device or a saved page. Restoring adds its games to yours, and fills in any "
                "settings that you have not chosen here.",
            ),
            el(
                "div",
                "row",
                button("save-backup", "Save a backup", self._save, "primary"),
                button("restore", "Restore from a file", lambda: self._chooser.click()),
            ),
            self._chooser,
            self._progress,
            self._status,
            button("erase", "Erase history…", self._ask_to_erase, "quiet"),
            closed=closed,
        )

    def _save(self) -> None:
        name = f"quick-seven-backup-{self._app.player.world.today()}.json"
        dom.download(name, write_backup(self._app.player))
        self._tell(f"Downloading {name}.")

    def _chosen(self) -> None:
        # Not a test for truth: across the bridge, a file of size 0 is false.
        for file in self._chooser.files:
            dom.in_background(self._read(file))

    async def _read(self, file: File) -> None:
        try:
            check_size(file.size)
            with dom.refusals():
                data = (await file.arrayBuffer()).to_bytes()
        except BackupError as error:
            self._refuse(str(error))
        except OSError:
            self._refuse("That file could not be read.")
        else:
            self._tell("Restoring…")
            _restorer.run(self._restoring(data), lambda _: None, self._advance)
        # So that choosing the same file again is a change.
        self._chooser.value = ""

    def _restoring(self, data: bytes) -> Work[None]:
        app = self._app
        rules = app.settings.rules
        try:
            added, already_here = yield from restoring(app.player, data)
        except BackupError as error:
            self._refuse(str(error))
            return
        known = f" {words.count(already_here, 'game')} {'was' if already_here == 1 else 'were'} here already."
        unsaved = " Storage is blocked or full, so some of it lasts only until this page is closed."
        adopted = " Its house rules now apply. Settings can reset them."
        self._tell(
            f"Restored {words.count(added, 'game')}.{known if already_here else ''}"
            f"{'' if app.settings.rules == rules else adopted}"
            f"{'' if app.player.store.all_saved else unsaved}"
        )
        app.apply_settings()
        app.screen.refresh()

    def _advance(self, fraction: float) -> None:
        self._progress.removeAttribute("hidden")
        self._progress.setAttribute("value", f"{fraction:.3f}")

    def _ask_to_erase(self) -> None:
        question = "Every past game, record and streak here will be gone for good, unless you have a backup."
        self._app.sheets.confirm("Erase your history?", question, "Erase", self._erase, "danger")

    def _erase(self) -> None:
        _restorer.stop()
        self._app.player.history.erase()
        self._app.screen.refresh()
        self._tell("Your history has been erased.")

    def _refuse(self, cause: str) -> None:
        self._tell(f"{cause} Nothing was changed.", "problem")

    def _tell(self, text: str, style: str = "status") -> None:
        self._progress.setAttribute("hidden", "")
        self._status.setAttribute("class", style)
        self._status.textContent = text
        if not self._status.isConnected:
            self._app.notices.show("restore", text)
