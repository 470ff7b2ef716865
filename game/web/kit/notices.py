"""Messages that lie over the page until they are dismissed, and the live region for screen readers."""

from game.app.shell.announcer import Notice
from game.web.browser.interfaces import Element
from game.web.kit.controls import Controls, Send
from game.web.kit.elements import Region, el


class Notices:
    def __init__(self, send: Send) -> None:
        self._live = el("p", "spoken", id="narration", role="status", aria_live="polite", aria_atomic="false")
        self.list: Region[tuple[Notice, ...]] = Region(
            el("div", id="notices", role="status"), lambda notices: map(self._notice, notices)
        )
        self._controls = Controls(self.list.element, send)
        self.elements = (self._live, self.list.element)

    def speak(self, text: str, replacing: bool) -> None:
        if replacing:
            self._live.replaceChildren(text)
        else:
            self._live.append(f" {text}")

    def _notice(self, notice: Notice) -> Element:
        controls = *self._controls.buttons([notice.action]), self._controls.icon(notice.dismiss, "close")
        return el("div", "notice paper", el("p", "", notice.text), *controls, id=notice.id)
