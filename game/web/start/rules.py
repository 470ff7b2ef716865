"""The rules, in the static page's own dialog."""

from game.app.start.rules import RulesModel
from game.web.browser import dom
from game.web.kit.elements import emphasised, fill
from game.web.kit.sheet import Sheet


class RulesView(Sheet[RulesModel]):
    id = "rules"

    def draw(self, model: RulesModel) -> None:
        for blank in self.root.querySelectorAll("[data-text]"):
            blank.replaceChildren(*emphasised(model.text[str(blank.getAttribute("data-text"))]))
        dom.by_id("rules-in-force").textContent = model.in_force
        fill(dom.by_id("rules-more"), *self.controls.buttons(model.buttons))
