"""The report of an error that the game did not expect."""

from game.app.shell.crash import CrashModel
from game.web.kit.elements import el, fill
from game.web.kit.sheet import Sheet


class CrashView(Sheet[CrashModel]):
    id = "crash"

    def draw(self, model: CrashModel) -> None:
        self.set_title(model.title)
        if not self.body.firstChild:
            self._text = el(
                "textarea",
                "",
                model.details,
                id="crash-details",
                readonly=True,
                rows=5,
                aria_label=model.label,
            )
            self._status = el("p", "status", role="status")
            fill(
                self.body, el("p", "", model.text), self._text, self.controls.row(model.buttons), self._status
            )
        self._status.textContent = model.status
        if model.status:
            self._text.select()
