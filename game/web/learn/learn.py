"""The ways to get better."""

from game.app.learn.learn import LearnModel
from game.web.kit.elements import el, fill
from game.web.kit.sheet import Place


class LearnView(Place[LearnModel]):
    id = "learning"

    def draw(self, model: LearnModel) -> None:
        controls = self.controls
        self.set_title(model.title)
        lessons = [el("li", "", lesson) for lesson in controls.buttons(model.lessons)]
        listed = el("ol", "tiles", *lessons) if lessons else None
        fill(
            self.body,
            controls.button(model.guide),
            el("p", "", model.about),
            listed,
            *controls.buttons([model.drill]),
        )
