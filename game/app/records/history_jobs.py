"""The jobs on the whole history: backing up, restoring, erasing, making room, and removing a friend."""

from collections.abc import Callable

from game.app.shell.commands import Load
from game.app.shell.jobs import Job, Note, Outcome
from game.app.shell.reminders import note_backup
from game.app.shell.screen import Services
from game.coach.slices import Work, portion
from game.player.backup import (
    MAX_BYTES,
    Restored,
    bringing,
    check_size,
    listing_games,
    recovering,
    salvaging,
    stranger_in,
    writing_backup,
)
from game.player.errors import BackupError
from game.player.games.record import Record
from game.player.sharing.friends import Added, Friends
from game.player.storage import spaces
from game.text import common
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
    def __init__(self, services: Services) -> None:
        self._player = services.player
        self._exports = services.device.exports
        self.jobs = services.jobs

    def back_up(self) -> None:
        self.jobs.add(Job(BACKUP, _("Making the backup…"), self._downloading(), kind="download"))

    def back_up_for(self, share: Callable[[str], None]) -> None:
        """`share` is given the backup's text."""

        def work() -> Work[Outcome]:
            share((yield from writing_backup(self._player)))
            return Outcome()

        self.jobs.add(Job(BACKUP, _("Making the backup…"), work(), kind="share"))

    def share(self, backup: str, done: Callable[[bool], None]) -> None:
        # Chromium shares plain text, and refuses JSON.
        self._exports.share_file(self._file_name("txt"), backup, done)

    def restore(self, file: Load, ask: Callable[[str], None] | None = None) -> None:
        """A backup that may be somebody else's is not restored, and `ask` is given the name in it."""

        def restoring(data: bytes) -> Work[Outcome]:
            if ask and (name := stranger_in(self._player, data)) is not None:
                ask(name)
                return Outcome(
                    sentences(_("Only your own backup can be restored."), _("Nothing was changed."))
                )
            return (yield from self._restoring(data))

        self._read(
            file, lambda data: Job(BACKUP, _("Restoring…"), _on_file(file, data, restoring), ["restore"])
        )

    def bring(self) -> None:
        """The games that this browser keeps in other spaces."""
        self.jobs.add(Job(BACKUP, _("Restoring…"), self._bringing(), ["bring"], kind="bring"))

    def recover(self) -> None:
        self.jobs.add(Job(BACKUP, "", self._recovering()))

    def erase(self, asked: int) -> None:
        work = _saying(self._player.history.erasing(asked), _("Your history has been erased."))
        self.jobs.add(Job(BACKUP, _("Erasing…"), work, ["erase", str(asked)]))

    def remove_friend(self, key: str) -> None:
        work = _saying(Friends(self._player).removing(key), "")
        self.jobs.add(Job("people", _("Erasing…"), work, ["remove", key]))

    def find_spare(self, file: Load, ask: Callable[[list[Record]], None]) -> None:
        """`ask` is given the games that can go. No browser says whether a download has arrived, so they
        are only those that this file is seen to hold."""

        def finding(data: bytes) -> Work[Outcome]:
            saved = {(game.id, game.moves) for game in (yield from portion(listing_games(data), 0, 0.6))}
            spare = yield from portion(self._player.history.finding_spare(), 0.6, 1)
            if not (safe := [game for game in spare if (game.id, game.moves) in saved]):
                return _refusal(_("That backup holds none of the games that could be removed."))
            ask(safe)
            return Outcome()

        self._read(file, lambda data: Job(BACKUP, _("Checking the backup…"), _on_file(file, data, finding)))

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

    def _read(self, file: Load, job_for: Callable[[bytes | None], Job]) -> None:
        if file.size > MAX_BYTES:
            self.jobs.add(job_for(None))
        else:
            file.read(self.jobs.scheduler.callback(lambda data: self.jobs.add(job_for(data))))

    def _file_name(self, extension: str) -> str:
        return f"quick-seven-backup-{self._player.world.today()}.{extension}"

    def _downloading(self) -> Work[Outcome]:
        name = self._file_name("json")
        self._exports.download(name, (yield from writing_backup(self._player)))
        note_backup(self._player.store)
        return Outcome(
            _("Look for {name} in your downloads. If it is not there, no backup was saved.", name=name)
        )

    def _bringing(self) -> Work[Outcome]:
        store, accounts = self._player.store, []
        for other in spaces.with_own_games(store) or spaces.with_more_games(store):
            accounts.append(_account((yield from bringing(self._player, other))))
        return Outcome(sentences(*accounts))

    def _recovering(self) -> Work[Outcome]:
        games = yield from recovering(self._player)
        return Outcome(_restored(games) if games else "")

    def _restoring(self, data: bytes) -> Work[Outcome]:
        player = self._player
        rules = player.settings.rules
        restored = yield from salvaging(player, data)
        adopted = (
            "" if player.settings.rules == rules else _("Its house rules now apply. Settings can reset them.")
        )
        unsaved = "" if player.store.all_saved else common.UNSAVED()
        return Outcome(sentences(_account(restored), adopted, unsaved))


def _on_file(file: Load, data: bytes | None, work: Callable[[bytes], Work[Outcome]]) -> Work[Outcome]:
    try:
        check_size(file.size)
        return _refusal(_("That file could not be read.")) if data is None else (yield from work(data))
    except BackupError as error:
        return _refusal(common.explain(error))


def _refusal(reason: str) -> Outcome:
    return Outcome(sentences(reason, _("Nothing was changed.")), is_problem=True)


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
        common.explain(cut) if cut else "",
        _("The backup lacks some or all of these: {parts}.", parts=missing) if missing else "",
        _restored(games[Added.NEW]),
        *(sentence for count, sentence in counted if count),
    )
