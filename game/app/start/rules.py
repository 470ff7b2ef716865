"""The rules. The static page has them before Python runs, and this gives them the values in force."""

from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToHouseRules, ToLearn, ToRules
from game.app.shell.screen import Screen
from game.engine.rules import read_rules
from game.text import common, page
from game.text.catalogue import _


class RulesModel(NamedTuple):
    in_force: str
    text: dict[str, str]
    """The page's messages, by name."""
    buttons: tuple[Button, ...]


class RulesScreen(Screen):
    is_overlay = True
    _route: ToRules

    def model(self) -> RulesModel:
        rules = read_rules(self._route.rules) if self._route.rules else self.player.settings.rules
        buttons = (
            Button("rules-learn", _("Get better"), Open(ToLearn())),
            Button("rules-house", _("House rules"), Open(ToHouseRules())),
        )
        return RulesModel(
            common.rules_in_force(rules, self.player.settings.default_rules), page.page_text(rules), buttons
        )
