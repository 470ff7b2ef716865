"""Buttons, listeners and the file chooser. Each belongs to one view, and ends with it."""

from collections.abc import Callable, Iterable
from functools import partial

from game.app.shell.commands import Button, Command, Load, LoadAll
from game.text.catalogue import _
from game.web.browser.calls import listen
from game.web.browser.exports import read_file
from game.web.browser.interfaces import DomEvent, Element, File
from game.web.kit.elements import LiveElement, el, flag, labelled, named

Send = Callable[[Command], None]


class Controls:
    """A button is made once for its id, and changed in place from then on. So a redraw that falls between
    a finger's going down and its coming up does not lose the tap."""

    def __init__(self, root: Element, send: Send) -> None:
        self.send = send
        self._root = root
        self._buttons: dict[str, tuple[Button, LiveElement]] = {}
        self._stops: list[Callable[[], None]] = []
        self.listen("click", self._clicked)

    def listen(self, kind: str, listener: Callable[[DomEvent], None], target: Element | None = None) -> None:
        self._stops.append(listen(target or self._root, kind, listener))

    def close(self) -> None:
        while self._stops:
            self._stops.pop()()

    def button(self, button: Button, element: Element | None = None) -> Element:
        """`element` is a button that the static page already has."""
        live = self.bare(button, *_caption(button), element=element)
        live.set("class", f"button {button.style}")
        live.set("aria-pressed", button.on is not None and flag(button.on))
        return live.element

    def buttons(self, buttons: Iterable[Button | None]) -> list[Element]:
        return [self.button(button) for button in buttons if button]

    def row(self, buttons: Iterable[Button | None]) -> Element:
        return el("div", "row", *self.buttons(buttons))

    def icon(self, button: Button, icon: str) -> Element:
        live = self.bare(button)
        for name, value in {"class": "button icon", "data-icon": icon}.items():
            live.set(name, value)
        for name in ("aria-label", "title"):
            live.set(name, button.label)
        return live.element

    def switch(self, button: Button) -> Element:
        live = self.bare(button, labelled(button.label, button.detail))
        state = _("On") if button.on else _("Off")
        for name, value in {"class": "setting", "role": "switch", "data-state": state}.items():
            live.set(name, value)
        live.set("aria-checked", flag(bool(button.on)))
        return live.element

    def bare(self, button: Button, *content: Element | str, element: Element | None = None) -> LiveElement:
        """A button with no look of its own. Its content is replaced when its words change."""
        before, live = self._buttons.get(button.id, (None, None))
        live = live or LiveElement(element or el("button", id=button.id, type="button"))
        if before is None or (before.label, before.detail) != (button.label, button.detail):
            live.element.replaceChildren(*content)
        # Unlike `disabled`, this lets a button keep the focus.
        live.set("aria-disabled", not button.enabled and "true")
        self._buttons[button.id] = button, live
        return live

    def _clicked(self, event: DomEvent) -> None:
        pressed = event.target.closest("button")
        button, _ = self._buttons.get(pressed.id if pressed else "", (None, None))
        if button and button.enabled:
            self.send(button.command)


def _caption(button: Button) -> list[Element | str]:
    return [*named(button.label), *([el("small", "", *named(button.detail))] if button.detail else [])]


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
