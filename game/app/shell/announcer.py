"""Telling the player something: aloud to a screen reader, or in a notice that lies over the page."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.shell.commands import Button, Dismiss
from game.app.shell.routes import Open, ToBackup
from game.player.storage.store import Trouble
from game.text.catalogue import N_, _

_TROUBLES = {
    Trouble.CANNOT_SAVE: N_("Games cannot be saved: storage is blocked or full. You can still play."),
    Trouble.DAMAGED: N_("A damaged saved entry was set aside. Everything else has loaded."),
    Trouble.NEWER: N_("Some saved data comes from a newer version of the game. It has been left untouched."),
}


class Notice(NamedTuple):
    id: str
    text: str
    action: Button | None
    dismiss: Button


class Announcer:
    def __init__(self, speak: Callable[[str, bool], None]) -> None:
        self._speak = speak
        self._notices: dict[str, Notice] = {}

    @property
    def notices(self) -> tuple[Notice, ...]:
        return tuple(self._notices.values())

    def say(self, text: str) -> None:
        self._speak(text, True)

    def add(self, text: str) -> None:
        """Follow what was last said, without cutting it off."""
        self._speak(text, False)

    def notify(self, name: str, text: str, action: Button | None = None) -> None:
        dismiss = Button(f"notice-{name}-dismiss", _("Dismiss"), Dismiss(name))
        self._notices[name] = Notice(f"notice-{name}", text, action, dismiss)

    def report(self, trouble: Trouble) -> None:
        backup = Button("notice-backup", _("Back up"), Open(ToBackup()))
        action = backup if trouble is Trouble.CANNOT_SAVE else None
        self.notify(_name_of(trouble), _TROUBLES[trouble](), action)

    def withdraw(self, trouble: Trouble) -> None:
        """For a screen that tells of it in its own way."""
        self.dismiss(_name_of(trouble))

    def dismiss(self, name: str) -> None:
        self._notices.pop(name, None)

    def clear(self) -> None:
        self._notices.clear()


def _name_of(trouble: Trouble) -> str:
    return trouble.name.lower().replace("_", "-")
