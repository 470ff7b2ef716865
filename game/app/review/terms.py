"""What the review's figures mean."""

from typing import NamedTuple

from game.app.shell.routes import ToTerms
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.text.catalogue import _
from game.text.review import TERMS


class TermsModel(NamedTuple):
    title: str
    terms: tuple[str, ...]


class TermsScreen(Screen):
    is_sheet = True

    def model(self) -> TermsModel:
        return TermsModel(_("What the figures mean"), tuple(term() for term in TERMS))


def build(frame: Frame, route: ToTerms, services: Services) -> Screen:
    return TermsScreen(frame)
