"""Messages that lie over the page until they are dismissed, and the live region for screen readers."""

from collections.abc import Callable

from game.web import dom
from game.web.widgets import button, el, icon_button


class Notices:
    def __init__(self, dismissed: Callable[[], None]) -> None:
        self._dismissed = dismissed
        self._live = el("p", "spoken", id="narration", role="status", aria_live="polite", aria_atomic="false")
        self._list = el("div", id="notices", role="status")
        self.elements = (self._live, self._list)

    def say(self, sentence: str) -> None:
        """For screen readers only."""
        self._live.replaceChildren(sentence)

    def add(self, sentence: str) -> None:
        """Follow what was last said, without cutting it off."""
        self._live.append(f" {sentence}")

    def show(self, name: str, text: str, offer: tuple[str, Callable[[], None]] | None = None) -> None:
        id_ = f"notice-{name}"
        self._remove(id_)
        action = button(f"{id_}-action", *offer) if offer else None
        dismiss = icon_button(f"{id_}-dismiss", "close", "Dismiss", lambda: self._remove(id_))
        self._list.append(el("div", "notice paper", el("p", "", text), action, dismiss, id=id_))

    def clear(self) -> None:
        self._list.replaceChildren()

    def _remove(self, id_: str) -> None:
        if notice := dom.find(id_):
            notice.remove()
            self._dismissed()
