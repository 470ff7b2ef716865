"""The list of keys."""

from typing import NamedTuple

from game.app.shell.routes import ToKeys
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.text.catalogue import _


class Shortcut(NamedTuple):
    keys: tuple[str, ...]
    does: str


class KeysModel(NamedTuple):
    title: str
    shortcuts: tuple[Shortcut, ...]
    note: str


class KeysScreen(Screen):
    is_overlay = True

    def model(self) -> KeysModel:
        shortcuts = (
            Shortcut(("1", "2", "3"), _("Place the card on the left, middle or right hand.")),
            Shortcut(("←", "↓", "→"), _("Place the card likewise, or step through a review.")),
            Shortcut(("P", _("Esc")), _("Pause, or resume.")),
            Shortcut(("H",), _("Ask for a hint.")),
            Shortcut(("U", "R"), _("Undo a move, or redo it.")),
            Shortcut(("T",), _("Read the table to a screen reader.")),
            Shortcut(("M",), _("Turn the sound off or on.")),
            Shortcut((_("Enter"),), _("Play again, after a game.")),
            Shortcut(("?",), _("Show this list.")),
        )
        return KeysModel(_("Keys"), shortcuts, _("Letter and digit keys can be turned off in Settings."))


def build(frame: Frame, route: ToKeys, services: Services) -> Screen:
    return KeysScreen(frame)
