"""The jobs on the whole history: backing up, restoring, erasing, making room, and removing a friend."""

from collections.abc import Callable
from contextlib import suppress

from game.app.shell.commands import Load
from game.app.shell.device import Exports
from game.app.shell.jobs import Job, Jobs, Note, Outcome
from game.app.shell.reminders import note_backup
from game.coach.slices import Work, portion
from game.engine.rules import read_rules
from game.player.backup import Restored, recovering, salvaging, writing_backup
from game.player.backup_file import MAX_BYTES, check_size
from game.player.errors import BackupError
from game.player.games.record import Record
from game.player.moving import bringing
from game.player.player import Player
from game.player.sharing.friends import Added, Friends
from game.player.storage.store import ELSEWHERE
from game.text import common, errors
from game.text.catalogue import N_, _, listed, ngettext, sentences

BACKUP = "backup"
_SECTIONS = {
    "settings": N_("settings"),
    "games": N_("finished games"),
    "unfinished": N_("unfinished games"),
    "set_aside": N_("damaged entries"),
    "entries": N_("your name, runs and friends’ results"),
}


class HistoryJobs:
    def __init__(self, player: Player, exports: Exports, jobs: Jobs) -> None:
        self._player = player
        self._exports = exports
        self.jobs = jobs

    def back_up(self) -> None:
        if not self.jobs.is_last(_("Making the backup…")):
            self.jobs.add(Job(BACKUP, _("Making the backup…"), self._saving()))

    def restore(self, file: Load) -> None:
        def begin(data: bytes | None) -> None:
            self.jobs.add(Job(BACKUP, _("Restoring…"), self._restoring(file.size, data), ["restore"]))

        if file.size > MAX_BYTES:
            begin(None)
        else:
            file.read(self.jobs.scheduler.callback(begin))

    def bring(self) -> None:
        """The history that another copy keeps in this browser."""
        self.jobs.add(Job(BACKUP, _("Restoring…"), self._bringing(), ["bring"]))

    def recover(self) -> None:
        self.jobs.add(Job(BACKUP, "", self._recovering()))

    def erase(self, asked: int) -> None:
        work = _saying(self._player.history.erasing(asked), _("Your history has been erased."))
        self.jobs.add(Job(BACKUP, _("Erasing…"), work, ["erase", str(asked)]))

    def remove_friend(self, key: str) -> None:
        work = _saying(Friends(self._player).removing(key), "")
        self.jobs.add(Job("people", _("Erasing…"), work, ["remove", key]))

    def back_up_for_room(self, ask: Callable[[list[Record]], None]) -> None:
        """`ask` is given the games that can go, once they are in a backup."""

        def work() -> Work[Outcome]:
            spare = yield from portion(self._player.history.finding_spare(), 0, 0.3)
            if not spare:
                return Outcome(
                    _("There are no games to remove. Friends’ results or other sites fill the storage."), True
                )
            saved = yield from portion(self._saving(), 0.3, 1)
            ask(spare)
            return saved

        if not self.jobs.is_last(_("Making the backup…")):
            self.jobs.add(Job(BACKUP, _("Making the backup…"), work()))

    def drop(self, games: list[Record]) -> None:
        said = ngettext("Removed {count} old game.", "Removed {count} old games.", len(games))
        self.jobs.add(Job(BACKUP, _("Erasing…"), _saying(self._player.history.dropping(games), said)))

    def follow_up(self, note: Note) -> str:
        """Finish a job that was interrupted, or else return what to say of it."""
        match note:
            case ["erase", asked] if asked.isdecimal():
                self.erase(int(asked))
            case ["remove", key]:
                self.remove_friend(key)
            case ["bring"]:
                self.bring()
            case ["restore"]:
                return _("A restore was interrupted. Restore the same file again to finish it.")
            case ["chat"]:
                return _("Reading a chat was interrupted. Add the same chat again to get all its results.")
        return ""

    def _saving(self) -> Work[Outcome]:
        name = f"quick-seven-backup-{self._player.world.today()}.json"
        self._exports.download(name, (yield from writing_backup(self._player)))
        note_backup(self._player.store)
        return Outcome(_("Downloading {name}.", name=name))

    def _bringing(self) -> Work[Outcome]:
        with suppress(ValueError):
            rules = read_rules(self._player.store.get(ELSEWHERE) or "")
            return Outcome(_account((yield from bringing(self._player, rules))))
        return Outcome()

    def _recovering(self) -> Work[Outcome]:
        games = yield from recovering(self._player)
        return Outcome(_restored(games) if games else "")

    def _restoring(self, size: int, data: bytes | None) -> Work[Outcome]:
        player = self._player
        rules = player.settings.rules
        try:
            check_size(size)
            if data is None:
                return Outcome(sentences(_("That file could not be read."), _("Nothing was changed.")), True)
            restored = yield from salvaging(player, data)
        except BackupError as error:
            return Outcome(sentences(errors.explain(error), _("Nothing was changed.")), True)
        adopted = (
            "" if player.settings.rules == rules else _("Its house rules now apply. Settings can reset them.")
        )
        unsaved = "" if player.store.all_saved else common.UNSAVED()
        return Outcome(sentences(_account(restored), adopted, unsaved))


def _saying(work: Work[None], said: str) -> Work[Outcome]:
    yield from work
    return Outcome(said)


def _restored(games: int) -> str:
    return ngettext("Restored {count} game.", "Restored {count} games.", games)


def _account(restored: Restored) -> str:
    games, friends, damaged, cut, broken = restored
    known, left_out, theirs, theirs_left_out = (
        games[Added.KNOWN], games[Added.NO_ROOM], friends[Added.NEW], friends[Added.NO_ROOM]
    )  # fmt: skip
    counted = (
        (known, ngettext("{count} game was here already.", "{count} games were here already.", known)),
        (left_out, ngettext("{count} older game did not fit.", "{count} older games did not fit.", left_out)),
        (
            theirs,
            ngettext(
                "Restored {count} result from friends.", "Restored {count} results from friends.", theirs
            ),
        ),
        (
            theirs_left_out,
            ngettext(
                "{count} older result from friends did not fit.",
                "{count} older results from friends did not fit.",
                theirs_left_out,
            ),
        ),
        (
            damaged,
            ngettext(
                "{count} entry could not be read, and was set aside.",
                "{count} entries could not be read, and were set aside.",
                damaged,
            ),
        ),
    )
    missing = listed(_SECTIONS[name]() for name in broken)
    return sentences(
        errors.explain(cut) if cut else "",
        _("The backup lacks some or all of these: {parts}.", parts=missing) if missing else "",
        _restored(games[Added.NEW]),
        *(sentence for count, sentence in counted if count),
    )
