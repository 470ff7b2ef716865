"""The player's name: asked for once, at the first share, and changed from the list of names."""

from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do, Fill
from game.app.shell.routes import ToNaming
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.sharing.friends import Friends
from game.player.sharing.names import fits, tidy_name
from game.text.catalogue import _
from game.text.friends import name_too_long


class NamingModel(NamedTuple):
    title: str
    label: str
    stored: str
    problem: str
    done: Button


class NamingScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, route: ToNaming, friends: Friends) -> None:
        super().__init__(frame)
        self._shares = route.shares
        self._friends = friends
        self._stored = self._name = friends.own_name or ""

    def model(self) -> NamingModel:
        done = Button("name-done", _("Share") if self._shares else _("Save"), Do.SUBMIT, "primary")
        problem = "" if fits(self._name) else name_too_long()
        return NamingModel(
            _("Your name"),
            _("What should your friends call you? It goes in your links, and you may leave it empty."),
            self._stored,
            problem,
            done,
        )

    def take(self, command: Command) -> None:
        match command:
            case Fill(_, text):
                self._name = tidy_name(text)
            case Do.SUBMIT if fits(self._name):
                self._friends.choose_name(self._name)
                self.navigator.close(Do.SHARE if self._shares else None)
            case _:
                super().take(command)


def build(frame: Frame, route: ToNaming, services: Services) -> Screen:
    return NamingScreen(frame, route, services.friends)
