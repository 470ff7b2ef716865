"""The rules. The static page has them before Python runs, and this gives them the values in force."""

from typing import NamedTuple

from game.app import routes
from game.app.commands import Button, Open
from game.app.routes import Plain
from game.app.screen import Frame, Screen
from game.engine.rules import read_rules
from game.player.storage.settings import Settings
from game.text import common, page
from game.text.catalogue import _


class RulesModel(NamedTuple):
    in_force: str
    text: dict[str, str]
    """The page's messages, by name."""
    buttons: tuple[Button, ...]


class RulesScreen(Screen):
    view = "rules"
    is_sheet = True

    def __init__(self, frame: Frame, route: routes.Rules, settings: Settings) -> None:
        super().__init__(frame)
        self._rules = read_rules(route.rules) if route.rules else None
        self._settings = settings

    def model(self) -> RulesModel:
        rules = self._rules or self._settings.rules
        buttons = (
            Button("rules-learn", _("Learn by playing"), Open(Plain.LEARN)),
            Button("rules-house", _("House rules"), Open(Plain.HOUSE_RULES)),
        )
        return RulesModel(
            common.rules_in_force(rules, self._settings.default_rules), page.page_text(rules), buttons
        )
