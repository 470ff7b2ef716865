"""Backing up, restoring and erasing."""

from enum import Enum, auto
from typing import NamedTuple

from game.app.records.history_jobs import BACKUP, HistoryJobs
from game.app.shell.commands import Button, Command, Load
from game.app.shell.jobs import Outcome
from game.app.shell.routes import ToBackup, ToQuestion
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.store import ELSEWHERE
from game.text.catalogue import _, ngettext, sentences


class _Do(Enum):
    SAVE_BACKUP = auto()
    ASK_TO_ERASE = auto()
    ERASE = auto()
    MAKE_ROOM = auto()
    DROP = auto()
    BRING = auto()


class BackupModel(NamedTuple):
    title: str
    about: str
    save: Button
    restore: str
    """The label of the control that chooses a file."""
    progress: float | None
    status: str
    is_problem: bool
    others: tuple[Button, ...]


class BackupScreen(Screen):
    is_sheet = True

    def __init__(self, frame: Frame, player: Player, history_jobs: HistoryJobs) -> None:
        super().__init__(frame)
        self._player = player
        self._history_jobs = history_jobs
        self._outcome = Outcome()
        self._spare: list[Record] = []

    def refresh(self) -> None:
        self._history_jobs.jobs.listeners[BACKUP] = self._tell

    def enter(self) -> None:
        """Trying for room is itself a change that other tabs hear of, so a refresh does not."""
        self.refresh()
        self._tell(self._outcome)

    def leave(self) -> None:
        self._history_jobs.jobs.listeners.pop(BACKUP, None)

    def model(self) -> BackupModel:
        jobs, others = self._history_jobs.jobs, []
        if self._is_nearly_full:
            others.append(
                Button("make-room", _("Make room"), _Do.MAKE_ROOM, detail=_("Storage is nearly full."))
            )
        if self._player.store.get(ELSEWHERE):
            detail = _("from another copy of the game in this browser")
            others.append(Button("bring-games", _("Bring your games here"), _Do.BRING, detail=detail))
        return BackupModel(
            _("Backup"),
            _(
                "Your games are kept in this browser only. A backup keeps them safe, and carries them to "
                "another device "
                "or a saved page. Restoring adds its games to yours, and fills in any settings that you "
                "have not "
                "chosen here."
            ),
            Button("save-backup", _("Save a backup"), _Do.SAVE_BACKUP, "primary"),
            _("Restore from a file"),
            jobs.progress,
            jobs.doing or self._outcome.text,
            self._outcome.is_problem and not jobs.doing,
            (*others, Button("erase", _("Erase history…"), _Do.ASK_TO_ERASE, "quiet")),
        )

    def take(self, command: Command) -> None:
        match command:
            case _Do.SAVE_BACKUP:
                self._history_jobs.back_up()
            case Load():
                self._history_jobs.restore(command)
            case _Do.BRING:
                self._history_jobs.bring()
            case _Do.MAKE_ROOM:
                self._history_jobs.back_up_for_room(self.scheduler.callback(self._ask_to_drop))
            case _Do.DROP:
                self._history_jobs.drop(self._spare)
            case _Do.ASK_TO_ERASE:
                question = (
                    _("Erase your history?"),
                    _(
                        "Every past game and streak here, your name and your friends’ results will be gone "
                        "for good, "
                        "unless you have a backup."
                    ),
                    _("Erase"),
                )
                self.navigator.open(ToQuestion(*question, yes=_Do.ERASE, dangerous=True))
            case _Do.ERASE:
                self._history_jobs.erase(self._player.world.epoch())
            case _:
                super().take(command)

    def _ask_to_drop(self, spare: list[Record]) -> None:
        self._spare = spare
        question = sentences(
            _("A backup is being downloaded. Check that it has arrived."),
            ngettext(
                "Your {count} oldest game will then be removed.",
                "Your {count} oldest games will then be removed.",
                len(spare),
            ),
            _("Daily deals and your best game stay."),
        )
        self.navigator.open(ToQuestion(_("Make room"), question, _("Remove"), yes=_Do.DROP, dangerous=True))

    def _tell(self, outcome: Outcome) -> None:
        self._outcome, self._is_nearly_full = outcome, self._player.store.is_nearly_full


def build(frame: Frame, route: ToBackup, services: Services) -> Screen:
    return BackupScreen(
        frame, services.player, HistoryJobs(services.player, services.device.exports, services.jobs)
    )
