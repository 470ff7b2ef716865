"""The list of keys."""

from game.app.settings.keys import KeysModel
from game.web.kit.elements import el, fill
from game.web.kit.sheet import Sheet


class KeysView(Sheet[KeysModel]):
    id = "keys"

    def draw(self, model: KeysModel) -> None:
        self.set_title(model.title)
        entries = [
            part
            for keys, does in model.shortcuts
            for part in (el("dt", "", *(el("kbd", "", key) for key in keys)), el("dd", "", does))
        ]
        fill(self.body, el("dl", "keys", *entries), el("p", "muted", model.note))
