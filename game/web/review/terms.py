"""What the review's figures mean."""

from game.app.review.terms import TermsModel
from game.web.kit.elements import el, emphasised, fill
from game.web.kit.sheet import Sheet


class TermsView(Sheet[TermsModel]):
    id = "review-terms"

    def draw(self, model: TermsModel) -> None:
        self.set_title(model.title)
        fill(self.body, *(el("p", "", *emphasised(term)) for term in model.terms))
