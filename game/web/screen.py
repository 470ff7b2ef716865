"""What every screen has in common. The app shows one at a time, under any sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.hands import Seat
from game.engine.rules import Rules

if TYPE_CHECKING:
    from game.web.app import App

SEAT_COMMANDS = {"left": Seat.LEFT, "middle": Seat.MIDDLE, "right": Seat.RIGHT}


class Screen:
    name = ""
    """The value of `<html data-screen>`, which the stylesheets lay the page out by."""
    depth = 1
    """How many presses of Back lead from here to the start screen."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def rules(self) -> Rules:
        """The house rules in force on this screen."""
        return self.app.settings.rules

    def enter(self) -> None:
        """Draw the screen, and set the page's phase."""
        raise NotImplementedError

    def focus(self) -> None:
        """Put the focus where it belongs on this screen."""
        raise NotImplementedError

    def leave(self) -> None:
        """Another screen is about to be shown."""

    def back(self) -> None:
        self.app.show_start()

    def choose(self, seat: Seat) -> None:
        """A hand was tapped, or the hole card dropped on it."""

    def command(self, name: str | None) -> bool:
        """A key was pressed, or one of the table's buttons. Returns whether it meant anything here."""
        return False

    def touch(self) -> None:
        """The table or its panel has been pressed. A click may follow."""

    def interrupt(self) -> None:
        """The player's attention is going elsewhere: to a sheet, or another tab."""

    def refresh(self) -> None:
        """Storage, the settings, the date or the page's offline state may have changed."""

    def tick(self) -> None:
        """The time that this screen set on the app's timer has passed."""
