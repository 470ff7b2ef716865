"""What the review's figures mean."""

from typing import NamedTuple

from game.app.screen import Screen
from game.text.catalogue import _
from game.text.review import TERMS


class TermsModel(NamedTuple):
    title: str
    terms: tuple[str, ...]


class ReviewTerms(Screen):
    view = "review_terms"
    is_sheet = True

    def model(self) -> TermsModel:
        return TermsModel(_("What the figures mean"), tuple(term() for term in TERMS))
