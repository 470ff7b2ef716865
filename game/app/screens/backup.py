"""Backing up, restoring and erasing."""

from typing import NamedTuple

from game.app import routes
from game.app.commands import Button, Command, Do, Load
from game.app.jobs import Outcome
from game.app.keeper import BACKUP, Keeper
from game.app.screen import Frame, Screen
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.store import ELSEWHERE
from game.text.catalogue import _, ngettext, sentences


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
    view = "backup"
    is_sheet = True

    def __init__(self, frame: Frame, player: Player, keeper: Keeper) -> None:
        super().__init__(frame)
        self._player = player
        self._keeper = keeper
        self._outcome = Outcome()
        self._spare: list[Record] = []

    def refresh(self) -> None:
        self._keeper.jobs.listeners[BACKUP] = self._tell

    def enter(self) -> None:
        """Trying for room is itself a change that other tabs hear of, so a refresh does not."""
        self.refresh()
        self._tell(self._outcome)

    def leave(self) -> None:
        self._keeper.jobs.listeners.pop(BACKUP, None)

    def model(self) -> BackupModel:
        jobs, others = self._keeper.jobs, []
        if self._is_nearly_full:
            others.append(
                Button("make-room", _("Make room"), Do.MAKE_ROOM, detail=_("Storage is nearly full."))
            )
        if self._player.store.get(ELSEWHERE):
            detail = _("from another copy of the game in this browser")
            others.append(Button("bring-games", _("Bring your games here"), Do.BRING, detail=detail))
        return BackupModel(
            _("Backup"),
            _(
                "Your games are kept in this browser only. A backup keeps them safe, and carries them to "
                "another device "
                "or a saved page. Restoring adds its games to yours, and fills in any settings that you "
                "have not "
                "chosen here."
            ),
            Button("save-backup", _("Save a backup"), Do.SAVE_BACKUP, "primary"),
            _("Restore from a file"),
            jobs.progress,
            jobs.doing or self._outcome.text,
            self._outcome.is_problem and not jobs.doing,
            (*others, Button("erase", _("Erase history…"), Do.ASK_TO_ERASE, "quiet")),
        )

    def take(self, command: Command) -> None:
        match command:
            case Do.SAVE_BACKUP:
                self._keeper.back_up()
            case Load():
                self._keeper.restore(command)
            case Do.BRING:
                self._keeper.bring()
            case Do.MAKE_ROOM:
                self._keeper.back_up_for_room(self.agenda.callback(self._ask_to_drop))
            case Do.DROP:
                self._keeper.drop(self._spare)
            case Do.ASK_TO_ERASE:
                question = (
                    _("Erase your history?"),
                    _(
                        "Every past game and streak here, your name and your friends’ results will be gone "
                        "for good, "
                        "unless you have a backup."
                    ),
                    _("Erase"),
                )
                self.navigator.open(routes.Question(*question, yes=Do.ERASE, dangerous=True))
            case Do.ERASE:
                self._keeper.erase(self._player.world.epoch())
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
        self.navigator.open(
            routes.Question(_("Make room"), question, _("Remove"), yes=Do.DROP, dangerous=True)
        )

    def _tell(self, outcome: Outcome) -> None:
        self._outcome, self._is_nearly_full = outcome, self._player.store.is_nearly_full
