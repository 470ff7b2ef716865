"""The player's name: asked for once, at the first share, and changed from the list of names."""

from typing import NamedTuple

from game.app import routes
from game.app.commands import Button, Command, Do, Fill
from game.app.screen import Frame, Screen
from game.player.sharing.friends import Friends
from game.player.sharing.names import fits, tidy_name
from game.text import friends as words
from game.text import share


class NamingModel(NamedTuple):
    title: str
    label: str
    stored: str
    problem: str
    done: Button


class Naming(Screen):
    view = "naming"
    is_sheet = True

    def __init__(self, frame: Frame, route: routes.Naming, friends: Friends) -> None:
        super().__init__(frame)
        self._shares = route.shares
        self._friends = friends
        self._stored = self._name = friends.own_name or ""

    def model(self) -> NamingModel:
        done = Button("name-done", share.SHARE() if self._shares else words.SAVE_NAME(), Do.SUBMIT, "primary")
        problem = "" if fits(self._name) else words.name_too_long()
        return NamingModel(words.YOUR_NAME(), words.NAME_FIELD(), self._stored, problem, done)

    def take(self, command: Command) -> None:
        match command:
            case Fill(_, text):
                self._name = tidy_name(text)
            case Do.SUBMIT if fits(self._name):
                self._friends.choose_name(self._name)
                self.navigator.close(Do.SHARE if self._shares else None)
            case _:
                super().take(command)
