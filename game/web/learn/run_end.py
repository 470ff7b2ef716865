"""How a run ended."""

from game.app.learn.run_end import Bar, RunEndModel
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.elements import el, fill
from game.web.kit.run_score import fan
from game.web.kit.sheet import Room


class RunEndView(Room[RunEndModel]):
    id = "run-end"

    def draw(self, model: RunEndModel) -> None:
        self.set_title(model.title)
        fill(
            self.body,
            fan(model.figure, model.is_record),
            el("h3", "", model.headline),
            el("dl", "run-bars", *map(_bar, model.bars)),
            el("p", "muted", model.promise),
            *self.controls.buttons(model.actions),
        )

    def first_control(self) -> Element:
        return dom.by_id("run-again")


def _bar(bar: Bar) -> Element:
    length = el("i")
    length.style.setProperty("--share", str(bar.share))
    return el("div", "", el("dt", "", bar.label), el("dd", "", length, bar.figure))
