"""A game in progress: the table, with the pause over it or a mode's panel beside it."""

from game.app.play.mode import Panel
from game.app.play.play import Pause, PlayModel
from game.text.catalogue import _
from game.web.browser import dom
from game.web.browser.calls import soon
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import Region, dated, el
from game.web.kit.emblems import counted
from game.web.stage import StageView


class PlayView(StageView[PlayModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._panel: Region[Pause | Panel | None] = Region(self.root, self._content)
        self._obvious: str | None = None
        self._final: Element | None = None

    def draw(self, model: PlayModel) -> None:
        self.lay_out("guide" if model.panel else "play")
        self.table.draw(model.table)
        self._panel.show(model.pause or model.panel)
        self._stage.set("data-panel", _kind_of_panel(model))
        if model.final is not None and not self._final:
            self._final = el("p", "spoken", str(model.final), id="final-score", aria_hidden="true")
            self._stage.element.append(self._final)
        ended = model.panel if not model.table.playable else None
        waiting = model.pause or ended
        obvious = waiting.actions[0].id if waiting and waiting.actions else None
        if obvious != self._obvious:
            self._obvious = obvious
            soon(self.focus)

    def close(self) -> None:
        super().close()
        self._stage.set("data-panel", False)
        if self._final:
            self._final.remove()

    def focus(self) -> None:
        target = dom.find(self._obvious) if self._obvious else self.table.hole
        if target and dom.may_take_focus():
            target.focus()

    def _content(self, panel: Pause | Panel | None) -> list[Element]:
        controls = self.controls
        if isinstance(panel, Pause):
            about = el("p", "muted", panel.text, el("br"), *dated(panel.about), id="about")
            return [
                el("h2", "", _("Paused")),
                about,
                *controls.buttons(panel.actions),
                *([controls.row(panel.help)] if panel.help else []),
                controls.switch(panel.cards_to_come),
                controls.row(panel.links),
            ]
        if isinstance(panel, Panel):
            run_score = counted(panel.run_score) if panel.run_score else []
            header = el("header", "", el("h2", "", panel.title), *run_score, controls.button(panel.way_out))
            actions = [controls.row(panel.actions)] if panel.actions else []
            return [header, el("p", "", panel.text, id="lesson"), *actions]
        return []


def _kind_of_panel(model: PlayModel) -> str | bool:
    if model.pause:
        return "pause"
    if model.panel and model.panel.face_up:
        return "puzzle"
    return "run" if model.panel and model.panel.run_score else model.panel is not None
