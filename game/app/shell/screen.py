"""Screens, which take commands and give a model: what they are built from, and the stack they lie in."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from game.app.shell.announcer import Announcer
from game.app.shell.commands import Command, Do
from game.app.shell.dealer import Dealer
from game.app.shell.device import Device
from game.app.shell.jobs import Jobs
from game.app.shell.routes import Navigator, Open, Route, ToQuestion, ToStart
from game.app.shell.scheduler import Scheduler
from game.app.shell.tab import Tab
from game.engine.rules import Rules
from game.player.player import Player
from game.player.storage.store import Store

if TYPE_CHECKING:
    from game.app.shell.coaching import Coach
    from game.app.shell.reminders import StorageReminders
    from game.app.shell.rivals import Rivals
    from game.player.sharing.friends import Friends


class Services:
    """What screens are built from. Each picks out the few things that it needs."""

    def __init__(
        self,
        device: Device,
        default_rules: Rules,
        navigator: Navigator,
        changed: Callable[[], None],
        stored: Callable[[], None],
    ) -> None:
        """`changed` is called when a model may have changed without a command or a timer, and `stored`
        when a job has changed storage under whatever screen is on top."""
        self.device = device
        self._changed = changed
        self.announcer = Announcer(device.speak)
        store = Store(device.storage, self.announcer.report, device.space)
        self.player = Player(store, device.world, default_rules, device.zone)
        self.tab = Tab(device.session, device.lock, store.space, f"page-{device.world.epoch()}")
        self.navigator = navigator
        self.jobs = Jobs(store, self.tab, self.new_scheduler(), self.announcer, stored)
        self.dealer = Dealer(self.player, self.tab, navigator, self.announcer)

    @cached_property
    def coach(self) -> Coach:
        from game.app.shell.coaching import Coach

        return Coach(self.player.history)

    @cached_property
    def friends(self) -> Friends:
        from game.player.sharing.friends import Friends

        return Friends(self.player)

    @cached_property
    def rivals(self) -> Rivals:
        from game.app.shell.rivals import Rivals

        return Rivals(self.player.history, lambda: self.friends)

    @cached_property
    def reminders(self) -> StorageReminders:
        from game.app.shell.reminders import StorageReminders

        return StorageReminders(self.player.store, self.device.delivery, self.announcer)

    def new_scheduler(self) -> Scheduler:
        return Scheduler(self.device.world.monotonic, self._changed)


class Phase(StrEnum):
    """`<html data-phase>`, on which outside programs rely."""

    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class Screen:
    is_overlay = False
    """An overlay, whether a room or a sheet, lies over the screen beneath it, which is still drawn."""
    survives_reload = False
    """If so, a reload comes back to it, with all that lies beneath it."""
    is_celebrating = False
    """Whether a game's ending is playing, with its buttons still to come."""

    def __init__(self, route: Route, services: Services) -> None:
        """A screen that needs more of the services picks that out in its own constructor."""
        self._route = route
        self.navigator = services.navigator
        self.announcer = services.announcer
        self.player = services.player
        self.dealer = services.dealer
        self.scheduler = services.new_scheduler()

    @property
    def route(self) -> Route:
        """What would open this screen again as it now stands, after a reload or in another language."""
        return self._route

    @property
    def phase(self) -> Phase:
        return Phase.OVER

    @property
    def back_steps(self) -> int:
        """How many presses of Back it takes to close."""
        return 1

    def model(self) -> object:
        """Plain values that say what is shown and what can be done. It must be quick, and change nothing."""
        raise NotImplementedError

    def take(self, command: Command) -> None:
        match command:
            case Do.BACK | Do.ESCAPE:
                self.navigator.close()
            case Open(route):
                self.navigator.open(route)

    def enter(self) -> None:
        """It has just been opened."""
        self.refresh()

    def uncover(self) -> None:
        """It is on top again."""
        self.refresh()

    def refresh(self) -> None:
        """Storage, the date or the page's delivery may have changed."""

    def cover(self) -> None:
        """The player's attention is going elsewhere: to another screen, or another tab."""

    def leave(self) -> None:
        """It is being closed."""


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
        """The highest screen that is not an overlay, and the overlays on it."""
        lowest = max(place for place, screen in enumerate(self.screens) if not screen.is_overlay)
        return self.screens[lowest:]

    def open(self, route: Route) -> None:
        if self.screens and route == self.top.route:
            return
        # Only the screen that asked can take an answer, so a question never lies on another.
        if isinstance(route, ToQuestion) and isinstance(self.top.route, ToQuestion):
            self._pop()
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

    def reopen(self) -> None:
        """Build every screen afresh from its route, as a reload does."""
        routes = [screen.route for screen in self.screens]
        while self.screens:
            self._pop()
        for route in routes:
            self.open(route)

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
