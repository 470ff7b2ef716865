"""The rules. The static page has them before Python runs, and this gives them the values in force."""

from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToHouseRules, ToLearn, ToRules
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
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
    is_overlay = True

    def __init__(self, frame: Frame, route: ToRules, settings: Settings) -> None:
        super().__init__(frame)
        self._rules = read_rules(route.rules) if route.rules else None
        self._settings = settings

    def model(self) -> RulesModel:
        rules = self._rules or self._settings.rules
        buttons = (
            Button("rules-learn", _("Get better"), Open(ToLearn())),
            Button("rules-house", _("House rules"), Open(ToHouseRules())),
        )
        return RulesModel(
            common.rules_in_force(rules, self._settings.default_rules), page.page_text(rules), buttons
        )


def build(frame: Frame, route: ToRules, services: Services) -> Screen:
    return RulesScreen(frame, route, services.player.settings)
