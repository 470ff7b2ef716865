"""The views of the ways to get better, and of a run's end."""

from game.app.learn.learn import LearnModel
from game.app.learn.run import Bar, RunEndModel
from game.text.catalogue import N_, _
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.elements import el, fill
from game.web.kit.emblems import fan, lives
from game.web.kit.view import Room


class LearnView(Room[LearnModel]):
    id = "learning"
    title = N_("Get better")

    def draw(self, model: LearnModel) -> None:
        controls = self.controls
        words = el(
            "div", "", el("h3", "", model.headline), lives(model.run_score), el("p", "muted", model.about)
        )
        fill(
            self.body,
            el("div", "run-offer", words, fan(model.run_score.figure)),
            controls.button(model.run),
            el("p", "muted", model.caveat),
            el("h3", "", _("Lessons")),
            el("ol", "tiles", *(el("li", "", lesson) for lesson in controls.buttons(model.lessons))),
            controls.button(model.guide),
        )

    def first_control(self) -> Element:
        return dom.by_id("drill")


class RunEndView(Room[RunEndModel]):
    id = "run-end"
    title = N_("Your run")

    def draw(self, model: RunEndModel) -> None:
        fill(
            self.body,
            fan(model.figure, model.is_record),
            el("h3", "", model.headline),
            el("dl", "run-bars", *map(_bar, model.bars)),
            el("p", "muted", _("The three you missed come back from tomorrow.")),
            *self.controls.buttons(model.actions),
        )

    def first_control(self) -> Element:
        return dom.by_id("run-again")


def _bar(bar: Bar) -> Element:
    length = el("i")
    length.style.setProperty("--share", str(bar.share))
    return el("div", "", el("dt", "", bar.label), el("dd", "", length, bar.figure))
