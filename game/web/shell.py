"""What can lie over any screen: notices, a question, and the report of an error."""

from game.app.shell.announcer import Notice
from game.app.shell.dialogs import CrashModel, QuestionModel
from game.text.catalogue import N_, _
from game.web.browser.interfaces import Element
from game.web.kit.controls import Controls, Send
from game.web.kit.elements import Region, el, fill, named
from game.web.kit.view import Sheet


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


class QuestionView(Sheet[QuestionModel]):
    id = "confirm"

    def draw(self, model: QuestionModel) -> None:
        self.set_title(model.title)
        self.obvious = model.no.id
        fill(self.body, el("p", "", *named(model.text)), self.controls.row([model.no, model.yes]))


class CrashView(Sheet[CrashModel]):
    id = "crash"
    title = N_("Something went wrong")

    def draw(self, model: CrashModel) -> None:
        if not self.body.firstChild:
            self._text = el(
                "textarea",
                "",
                model.details,
                id="crash-details",
                readonly=True,
                rows=5,
                aria_label=_("Details"),
            )
            self._status = el("p", "status", role="status")
            fill(
                self.body, el("p", "", model.text), self._text, self.controls.row(model.buttons), self._status
            )
        self._status.textContent = model.status
        if model.status:
            self._text.select()
