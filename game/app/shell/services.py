"""What screens are built from. Each picks out the few things that it needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.app.shell.announcer import Announcer
from game.app.shell.dealer import Dealer
from game.app.shell.device import Device
from game.app.shell.jobs import Jobs
from game.app.shell.routes import Navigator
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
