"""The ways to get better."""

from game.app.learn.learn import LearnModel
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.elements import el, fill
from game.web.kit.run_score import fan, lives
from game.web.kit.sheet import Room


class LearnView(Room[LearnModel]):
    id = "learning"

    def draw(self, model: LearnModel) -> None:
        controls = self.controls
        self.set_title(model.title)
        words = el(
            "div", "", el("h3", "", model.headline), lives(model.run_score), el("p", "muted", model.about)
        )
        fill(
            self.body,
            el("div", "run-offer", words, fan(model.run_score.figure)),
            controls.button(model.run),
            el("p", "muted", model.caveat),
            el("h3", "", model.lessons_title),
            el("ol", "tiles", *(el("li", "", lesson) for lesson in controls.buttons(model.lessons))),
            controls.button(model.guide),
        )

    def first_control(self) -> Element:
        return dom.by_id("drill")
