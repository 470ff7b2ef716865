"""Choosing a file, and following the work on it."""

from functools import partial

from game.app.shell.commands import Load, LoadAll
from game.text.catalogue import _
from game.web.browser.exports import read_file
from game.web.browser.interfaces import DomEvent, File
from game.web.kit.controls import Controls
from game.web.kit.elements import LiveElement, el


class Chooser:
    def __init__(self, controls: Controls, id_: str, status_id: str, takes_several: bool = False) -> None:
        self._send = controls.send
        self._input = el("input", id=f"{id_}-file", type="file", multiple=takes_several, hidden=True)
        self._progress = LiveElement(el("progress", id=f"{id_}-progress", aria_label=_("Progress")))
        self._status = LiveElement(el("p", id=status_id, role="status"))
        self.button = el("button", "button", id=id_, type="button")
        self.report = self._input, self._progress.element, self._status.element
        controls.listen("change", self._chosen, self._input)
        controls.listen("click", lambda _: self._input.click(), self.button)

    def show(self, progress: float | None, status: str, is_problem: bool) -> None:
        self._progress.set("hidden", progress is None)
        self._progress.set("value", str(progress or 0))
        self._status.set("class", "problem" if is_problem else "status")
        self._status.text(status)

    def _chosen(self, _: DomEvent) -> None:
        if files := list(self._input.files):
            self._send(loading(files))
        # So that choosing the same file again is a change.
        self._input.value = ""


def load_of(file: File) -> Load:
    return Load(file.size, partial(read_file, file), getattr(file, "name", ""))


def loading(files: list[File]) -> Load | LoadAll:
    return load_of(files[0]) if len(files) == 1 else LoadAll(tuple(map(load_of, files)))
