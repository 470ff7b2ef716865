"""Backing up, restoring and erasing."""

from game.app.records.backup import BackupModel
from game.app.shell.commands import Button
from game.web.kit.chooser import Chooser
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, fill
from game.web.kit.sheet import Sheet


class BackupView(Sheet[BackupModel]):
    id = "backup"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._chooser = Chooser(self.controls, "restore", "backup-status")
        self._choose = LiveElement(self._chooser.button)
        self._about = LiveElement(el("p"))
        self._others: Region[tuple[Button, ...]] = Region(el("div", "row"), self.controls.buttons)

    def draw(self, model: BackupModel) -> None:
        controls, chooser = self.controls, self._chooser
        self.set_title(model.title)
        if not self.body.firstChild:
            actions = el("div", "row", *controls.buttons(model.saves), chooser.button)
            fill(self.body, self._about.element, actions, *chooser.report, self._others.element)
        self._about.text(model.about)
        self._choose.text(model.choose)
        self._others.show(model.others)
        chooser.show(model.progress, model.status, model.is_problem)
