"""The views of the ways to get better, and of a run's end."""

from game.app.learn.learn import LearnModel
from game.app.learn.run import Bar, RunEndModel
from game.text.catalogue import N_, _
from game.web.browser.interfaces import Element
from game.web.kit.elements import el
from game.web.kit.emblems import fan, lives
from game.web.kit.view import Room


class LearnView(Room[LearnModel]):
    id = "learning"
    title = N_("Get better")
    obvious = "drill"

    def content(self, model: LearnModel) -> list[Element]:
        controls = self.controls
        words = el(
            "div", "", el("h3", "", model.headline), lives(model.run_score), el("p", "muted", model.about)
        )
        return [
            el("div", "run-offer", words, fan(model.run_score.figure)),
            controls.button(model.run),
            el("p", "muted", model.caveat),
            el("h3", "", _("Lessons")),
            el("ol", "tiles", *(el("li", "", lesson) for lesson in controls.buttons(model.lessons))),
            controls.button(model.guide),
        ]


class RunEndView(Room[RunEndModel]):
    id = "run-end"
    title = N_("Your run")
    obvious = "run-again"

    def content(self, model: RunEndModel) -> list[Element]:
        return [
            fan(model.figure, model.is_record),
            el("h3", "", model.headline),
            el("dl", "run-bars", *map(_bar, model.bars)),
            el("p", "muted", _("The three you missed come back from tomorrow.")),
            *self.controls.buttons(model.actions),
        ]


def _bar(bar: Bar) -> Element:
    length = el("i")
    length.style.setProperty("--share", str(bar.share))
    return el("div", "", el("dt", "", bar.label), el("dd", "", length, bar.figure))
