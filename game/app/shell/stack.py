"""The open screens. The start screen is always at the bottom, and only the top one gets commands."""

from collections.abc import Callable

from game.app.shell.commands import Command
from game.app.shell.routes import Route, ToStart
from game.app.shell.screen import Screen


class Stack:
    def __init__(self, build: Callable[[Route], Screen | None]) -> None:
        """`build` gives None for a route whose game is no longer there."""
        self._build = build
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def in_sight(self) -> list[Screen]:
        """The highest screen that is not a sheet, and the sheets over it."""
        lowest = max(place for place, screen in enumerate(self.screens) if not screen.is_sheet)
        return self.screens[lowest:]

    def open(self, route: Route) -> None:
        if self.screens and route == self.top.route:
            return
        if self.screens:
            self.top.cover()
        self._push(route)

    def close(self, answer: Command | None = None) -> None:
        if len(self.screens) > 1:
            self._pop()
            beneath = self.top
            beneath.uncover()
            if answer is not None and beneath is self.top:
                beneath.take(answer)

    def replace(self, route: Route) -> None:
        self._pop()
        self._push(route)

    def start_over(self, route: Route) -> None:
        while len(self.screens) > 1:
            self._pop()
        self.top.cover()
        if route == ToStart():
            self.top.uncover()
        else:
            self._push(route)

    def _push(self, route: Route) -> None:
        if screen := self._build(route):
            self.screens.append(screen)
            screen.enter()
        else:
            self.top.uncover()

    def _pop(self) -> None:
        screen = self.screens.pop()
        screen.leave()
        screen.scheduler.end()
