"""Backing up, restoring, making room and erasing."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.app.records.history_jobs import BACKUP, HistoryJobs
from game.app.shell.commands import Button, Command, Load
from game.app.shell.jobs import Outcome
from game.app.shell.reminders import has_games_to_spare, note_backup
from game.app.shell.routes import ToBackup, ToQuestion
from game.app.shell.screen import Screen, Services
from game.player.games.record import Record
from game.player.storage import spaces
from game.text.catalogue import N_, _, ngettext, sentences
from game.text.friends import called

_ERASING = N_(
    "Every game, streak and puzzle here, your place among the opponents, your name, your groups and your "
    "friends’ results will be gone for good, unless you have a backup."
)


class _Do(Enum):
    SAVE_BACKUP = auto()
    SHARE_BACKUP = auto()
    ASK_TO_ERASE = auto()
    ERASE = auto()
    MAKE_ROOM = auto()
    KEEP_ALL = auto()
    DROP = auto()
    BRING = auto()


class _Own(NamedTuple):
    """The player says that this backup is theirs."""

    file: Load


class BackupModel(NamedTuple):
    is_making_room: bool
    saves: tuple[Button, ...]
    progress: float | None
    status: str
    is_problem: bool
    others: tuple[Button, ...]


class BackupScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToBackup, services: Services) -> None:
        super().__init__(route, services)
        self._history_jobs = HistoryJobs(services)
        self._can_share = services.device.exports.can_share_files()
        self._is_making_room = False
        self._spare: list[Record] = []

    def refresh(self) -> None:
        self._history_jobs.jobs.listeners[BACKUP] = self._tell
        self._unshared = ""
        """A backup that is still up to date. A browser shares only just after a press, and making one may
        take longer than that."""

    def enter(self) -> None:
        """Trying for room is itself a change that other tabs hear of, so a refresh does not."""
        self.refresh()
        self._tell(Outcome())

    def leave(self) -> None:
        self._history_jobs.jobs.listeners.pop(BACKUP, None)

    def model(self) -> BackupModel:
        jobs, for_room = self._history_jobs.jobs, self._is_making_room
        saves = [Button("save-backup", _("Save a backup"), _Do.SAVE_BACKUP, "primary")]
        if self._can_share:
            saves.append(Button("share-backup", _("Share a backup"), _Do.SHARE_BACKUP))
        return BackupModel(
            for_room,
            tuple(saves),
            jobs.progress,
            jobs.doing or self._outcome.text or self._why_no_room(),
            self._outcome.is_problem and not jobs.doing,
            (Button("keep-games", _("Cancel"), _Do.KEEP_ALL, "quiet"),) if for_room else self._others(),
        )

    def _others(self) -> tuple[Button, ...]:
        others = []
        if self._is_nearly_full and self._has_spare:
            full = _("Storage is nearly full.")
            others.append(Button("make-room", _("Make room"), _Do.MAKE_ROOM, detail=full))
        if self._has_more_games:
            detail = _("from another copy of the game in this browser")
            others.append(Button("bring-games", _("Bring your games here"), _Do.BRING, detail=detail))
        return (*others, Button("erase", _("Erase history…"), _Do.ASK_TO_ERASE, "quiet"))

    def _why_no_room(self) -> str:
        if self._has_spare or not self._is_nearly_full:
            return ""
        cause = _("Other sites or friends’ results fill it, so removing games would not help.")
        return sentences(_("Storage is nearly full."), cause)

    def take(self, command: Command) -> None:
        jobs = self._history_jobs
        match command:
            case _Do.SAVE_BACKUP:
                jobs.back_up()
            case _Do.SHARE_BACKUP if self._unshared and not jobs.jobs.doing:
                self._share(self._unshared)
            case _Do.SHARE_BACKUP:
                # After the job has ended, since that refreshes the screen.
                jobs.back_up_for(lambda backup: self.scheduler.after(0, partial(self._share, backup)))
            case Load() if self._is_making_room:
                jobs.find_spare(command, self.scheduler.callback(self._ask_to_drop))
            case Load():
                jobs.restore(command, self.scheduler.callback(partial(self._ask_whose, command)))
            case _Own(file):
                jobs.restore(file)
            case _Do.BRING:
                jobs.bring()
            case _Do.MAKE_ROOM | _Do.KEEP_ALL:
                self._is_making_room, self._outcome = command is _Do.MAKE_ROOM, Outcome()
            case _Do.DROP:
                self._is_making_room = False
                jobs.drop(self._spare)
            case _Do.ASK_TO_ERASE:
                self.navigator.open(
                    ToQuestion(
                        _("Erase your history?"), _ERASING(), _("Erase"), yes=_Do.ERASE, dangerous=True
                    )
                )
            case _Do.ERASE:
                jobs.erase(self.player.world.epoch())
            case _:
                super().take(command)

    def _share(self, backup: str) -> None:
        self._unshared = backup
        self._history_jobs.share(backup, self.scheduler.callback(self._shared))

    def _shared(self, was_taken: bool) -> None:
        if was_taken:
            note_backup(self.player.store)
            self._outcome = Outcome(_("Check that the backup has arrived where you sent it."))
        else:
            self._outcome = Outcome(_("The backup is ready, but has not been shared. Try again."))

    def _ask_whose(self, file: Load, name: str) -> None:
        question = sentences(
            _("The name in it is {name}.", name=called(name)) if name else "",
            _("If you restore it, its games become yours, and friends will see you as its player."),
        )
        self.navigator.open(ToQuestion(_("Is this your own backup?"), question, _("It is mine"), _Own(file)))

    def _ask_to_drop(self, spare: list[Record]) -> None:
        if not self._is_making_room:
            return
        self._spare = spare
        question = sentences(
            ngettext(
                "{count} old game will leave your records and your head-to-heads with friends.",
                "{count} old games will leave your records and your head-to-heads with friends.",
                len(spare),
            ),
            _("Daily deals, your best game and your place among the opponents stay."),
        )
        self.navigator.open(ToQuestion(_("Make room"), question, _("Remove"), yes=_Do.DROP, dangerous=True))

    def _tell(self, outcome: Outcome) -> None:
        store, self._outcome = self.player.store, outcome
        self._is_nearly_full, self._has_spare = store.is_nearly_full, has_games_to_spare(store)
        self._has_more_games = bool(spaces.with_more_games(store))
