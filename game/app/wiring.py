"""Builds the screen that a route names, and hands it the few things that it needs.

A screen's module is imported when it is first opened, so that start-up loads the start screen alone.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property
from typing import TYPE_CHECKING

from game.app import routes
from game.app.agenda import Agenda
from game.app.announcer import Announcer
from game.app.dealer import Dealer
from game.app.device import Device
from game.app.jobs import Jobs
from game.app.offline_menu import OfflineMenu
from game.app.routes import Entrance, Plain, Route
from game.app.screen import Frame, Screen
from game.app.screens.start import Start
from game.app.stack import Stack
from game.app.tab import Tab
from game.engine.rules import Rules
from game.player.player import Player
from game.player.storage import spaces
from game.player.storage.store import PREFIX, SET_ASIDE, Store

if TYPE_CHECKING:
    from game.app.coaching import Coach
    from game.app.keeper import Keeper
    from game.app.modes.mode import Mode
    from game.app.safekeeping import Safekeeping
    from game.app.sharer import Sharer
    from game.player.sharing.friends import Friends

# A result is left to be enjoyed first.
_SAFEKEEPING_MILLISECONDS = 2_000


class Wiring:
    def __init__(self, device: Device, default_rules: Rules, changed: Callable[[], None]) -> None:
        """`changed` is called when a model may have changed without a command or a timer."""
        self._device = device
        self._changed = changed
        self.announcer = Announcer(device.speak)
        store = Store(device.storage, self.announcer.report, spaces.space_of(default_rules))
        self.player = Player(store, device.world, default_rules, device.zone)
        self._settle()
        self.tab = Tab(device.session, device.lock, store.space, f"page-{device.world.epoch()}")
        self.stack = Stack(self._build)
        self.jobs = Jobs(
            store, self.tab, self._new_agenda(), self.announcer, lambda: self.stack.top.uncover()
        )
        self._dealer = Dealer(self.player, self.tab, self.stack, self.announcer)
        self._offline_menu = OfflineMenu(device.delivery, self.announcer, store, lambda: self._keeper.bring())

    def follow_up(self, locked: Collection[str]) -> None:
        """See to what earlier visits left undone."""
        for note in self.jobs.take_interrupted(locked):
            if said := self._keeper.follow_up(note):
                self.announcer.notify(f"interrupted-{note[0]}", said)
        if self.player.store.names(SET_ASIDE):
            self._keeper.recover()

    def _settle(self) -> None:
        store, address = self.player.store, self._device.address
        if spaces.is_settled(store, address):
            return
        earlier = spaces.earlier_rules(store, address)
        if earlier or (store.space != PREFIX and store.beside(PREFIX).names("")):
            from game.player.moving import move_in

            move_in(self.player, address, earlier)
        else:
            spaces.settle(store, address)

    @cached_property
    def _coach(self) -> Coach:
        from game.app.coaching import Coach

        return Coach(self.player.history)

    @cached_property
    def _keeper(self) -> Keeper:
        from game.app.keeper import Keeper

        return Keeper(self.player, self._device.exports, self.jobs)

    @cached_property
    def _friends(self) -> Friends:
        from game.player.sharing.friends import Friends

        return Friends(self.player)

    def _sharer(self, frame: Frame) -> Sharer:
        from game.app.sharer import Sharer

        return Sharer(frame, self._device.exports)

    @cached_property
    def _safekeeping(self) -> Safekeeping:
        from game.app.safekeeping import Safekeeping

        return Safekeeping(self.player.store, self._device.delivery, self.announcer)

    def _new_agenda(self) -> Agenda:
        return Agenda(self._device.world.monotonic, self._changed)

    def _build(self, route: Route) -> Screen | None:
        frame = Frame(route, self.stack, self._new_agenda(), self.announcer)
        if isinstance(route, Plain):
            return self._plain(frame, route)
        if isinstance(route, routes.Playable):
            return self._play(frame, route)
        if isinstance(route, routes.Result):
            return self._result(frame, route)
        if isinstance(route, routes.Review):
            return self._review(frame, route)
        player, device = self.player, self._device
        match route:
            case routes.Link():
                from game.app.screens.offer import OfferScreen

                return OfferScreen(frame, route, player, self._dealer, self._offline_menu, self._friends)
            case routes.Standings():
                from game.app.screens.standings import StandingsScreen

                return StandingsScreen(frame, route, player, self._friends, self._coach, self._sharer(frame))
            case routes.Calendar():
                from game.app.screens.calendar import CalendarScreen

                return CalendarScreen(frame, route, player, self._dealer, self._coach)
            case routes.Naming():
                from game.app.screens.naming import Naming

                return Naming(frame, route, self._friends)
            case routes.Records():
                from game.app.screens.records import Records

                return Records(frame, route, player, self._coach)
            case routes.Rules():
                from game.app.screens.rules import RulesScreen

                return RulesScreen(frame, route, player.settings)
            case routes.Question():
                from game.app.screens.question import QuestionScreen

                return QuestionScreen(frame, route)
            case routes.Sharing():
                from game.app.screens.sharing import SharingScreen

                return SharingScreen(frame, route)
            case routes.Crash(details):
                from game.app.screens.crash import CrashScreen

                return CrashScreen(frame, details, player.store.all_saved, device.exports, device.delivery)

    def _plain(self, frame: Frame, route: Plain) -> Screen:
        player = self.player
        match route:
            case Plain.START:
                return Start(frame, player, self._dealer, self._offline_menu)
            case Plain.SETTINGS:
                from game.app.screens.settings import SettingsScreen

                return SettingsScreen(frame, player.settings)
            case Plain.HOUSE_RULES:
                from game.app.screens.house_rules import HouseRules

                return HouseRules(frame, player.settings, self._device.delivery, self._sharer(frame))
            case Plain.BACKUP:
                from game.app.screens.backup import BackupScreen

                return BackupScreen(frame, player, self._keeper)
            case Plain.KEYS:
                from game.app.screens.keys import Keys

                return Keys(frame)
            case Plain.FRIENDS | Plain.COPIED_LINK:
                from game.app.screens.friends import FriendsScreen

                return FriendsScreen(frame, player, self._friends, self.jobs, self._device.exports)
            case Plain.PEOPLE:
                from game.app.screens.people import People

                return People(frame, self._friends, self._keeper)
            case Plain.REVIEW_TERMS:
                from game.app.screens.review_terms import ReviewTerms

                return ReviewTerms(frame)
            case Plain.LEARN:
                from game.app.screens.learn import Learn

                return Learn(frame, player)

    def _review(self, frame: Frame, route: routes.Review) -> Screen | None:
        from game.app.screens.review import ReviewScreen

        own = self.player.history.filed_as(route.game)
        friend = self._friends.result_as(route.friend)
        if own and own.finished and not route.friend:
            friend = self._friends.rival_of(own)
        return ReviewScreen(frame, route, own, friend, self._coach) if own or friend else None

    def _result(self, frame: Frame, route: routes.Result) -> Screen | None:
        from game.app.screens.result import Result

        record = self.player.history.filed_as(route.game)
        if record is None:
            return None
        frame.agenda.after(_SAFEKEEPING_MILLISECONDS, lambda: self._safekeeping.review())
        return Result(
            frame,
            record,
            route.just_played,
            self.player,
            self._dealer,
            self._coach,
            self._offline_menu,
            self._friends,
            self._sharer(frame),
        )

    def _play(self, frame: Frame, route: routes.Playable) -> Screen | None:
        from game.app.screens.play import Play

        mode = self._mode(route)
        entrance = route.entrance if isinstance(route, routes.Game) else Entrance.RESUMED
        return Play(frame, mode, entrance, self.player, self._dealer, lambda: self._coach) if mode else None

    def _mode(self, route: routes.Playable) -> Mode | None:
        player = self.player
        match route:
            case routes.Game(game) if record := player.history.unfinished_as(game):
                from game.app.modes.ordinary import Ordinary

                needs = player.sit(record), player.settings, self.tab, lambda: self._coach
                if record.rival and (rival := self._friends.rival_of(record)):
                    from game.app.modes.race import Race

                    return Race(*needs, rival)
                return Ordinary(*needs)
            case routes.Guide():
                from game.app.modes.guided import Guided

                return Guided(route, player)
            case routes.Retry(game):
                from game.app.modes.retry import Retry

                theirs = self._friends.result_as(game)
                original = theirs.record if theirs else player.history.filed_as(game)
                return Retry(route, original, player, self._coach) if original else None
            case routes.Lesson():
                from game.app.modes.lesson import LessonMode

                return LessonMode(route, player, self._coach)
            case routes.Drill():
                from game.app.modes.drill import Drill

                return Drill(route, player, self._coach)
        return None
