"""The one queue for long jobs on storage. Each waits its turn, and outlives its screen."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from game.app.shell.announcer import Announcer
from game.app.shell.scheduler import Scheduler
from game.app.shell.tab import Tab
from game.coach.slices import Work
from game.player.storage.store import Store
from game.text.catalogue import sentences

Note = list[str]
"""A job's kind, and what it would take to finish it."""


class Outcome(NamedTuple):
    text: str = ""
    is_problem: bool = False


class Job(NamedTuple):
    topic: str
    """Which screen would show its outcome."""
    doing: str
    work: Work[Outcome]
    note: Note | None = None
    """Stored until the job ends, so that the next visit knows if it never did."""
    kind: str = ""
    """Names a job that is done only once when it is asked for twice running."""


class Jobs:
    def __init__(
        self, store: Store, tab: Tab, scheduler: Scheduler, announcer: Announcer, changed: Callable[[], None]
    ) -> None:
        """`changed` is called when storage has changed under whatever screen is on top."""
        # Apart from the history, so that no backup can carry an order to erase.
        self._notes = store.beside(f"jobs@{store.space}")
        self._tab = tab
        self._announcer = announcer
        self._changed = changed
        self._queue: list[Job] = []
        self._outcomes: dict[str, list[Outcome]] = {}
        self._fraction = 0.0
        self.scheduler = scheduler
        self.listeners: dict[str, Callable[[Outcome], None]] = {}
        """By topic. With no listener, a notice tells the outcome."""

    @property
    def doing(self) -> str:
        """What to say of the job in hand, if there is one."""
        return self._queue[0].doing if self._queue else ""

    @property
    def progress(self) -> float | None:
        return self._fraction if self.doing else None

    @property
    def are_noted(self) -> bool:
        return bool(self._notes.names(""))

    def add(self, job: Job) -> None:
        if job.kind and self._queue and self._queue[-1].kind == job.kind:
            return
        self._queue.append(job)
        self._write_notes()
        self.scheduler.work(self._running(job), progress=self._advance)

    def take_interrupted(self, locked: Collection[str]) -> list[Note]:
        """The jobs of pages that were closed or reloaded before they had ended."""
        notes: list[Note] = []
        for page, text in self._notes.entries("").items():
            if not self._tab.is_elsewhere(page, locked):
                self._notes.remove(page)
                with suppress(ValueError, TypeError):
                    notes += [list(map(str, note)) for note in json.loads(text)]
        return notes

    def _running(self, job: Job) -> Work[None]:
        try:
            outcome = yield from job.work
        finally:
            self._queue.remove(job)
            self._fraction = 0.0
        self._write_notes()
        self._outcomes.setdefault(job.topic, []).append(outcome)
        if all(other.topic != job.topic for other in self._queue):
            self._tell(job.topic, self._outcomes.pop(job.topic))
        self._changed()

    def _tell(self, topic: str, outcomes: list[Outcome]) -> None:
        whole = Outcome(
            sentences(*(each.text for each in outcomes)), any(each.is_problem for each in outcomes)
        )
        if topic in self.listeners:
            self.listeners[topic](whole)
        elif whole.text:
            self._announcer.notify(topic, whole.text)

    def _advance(self, fraction: float) -> None:
        self._fraction = round(fraction, 2)
        # Full storage has room for the note once an erase has begun.
        if not self._notes.all_saved:
            self._write_notes()

    def _write_notes(self) -> None:
        notes = [job.note for job in self._queue if job.note]
        page = self._tab.mark_busy(bool(notes))
        if notes:
            self._notes.put(page, json.dumps(notes))
        else:
            self._notes.remove(page)
