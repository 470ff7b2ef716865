"""A message as text."""

from game.app.friends.sharing import SharingModel
from game.web.kit.elements import el, fill
from game.web.kit.sheet import Sheet


class SharingView(Sheet[SharingModel]):
    id = "sharing"

    def draw(self, model: SharingModel) -> None:
        self.set_title(model.title)
        self._selected = model.selected
        self._text = el(
            "textarea",
            "",
            model.message,
            id="share-text",
            readonly=True,
            rows=8,
            dir="auto",
            aria_label=model.label,
        )
        warning = el("p", "problem", model.warning, role="alert") if model.warning else None
        fill(self.body, warning, el("p", "", model.advice), self._text, *self.controls.buttons([model.copy]))
        if self.root.open:
            self.focus()

    def focus(self) -> None:
        if self._selected:
            self._text.focus()
            self._text.select()
        else:
            super().focus()
