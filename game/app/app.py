"""The app as its host sees it: input goes in, and after each change one `Scene` comes out to be drawn."""

from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from typing import NamedTuple

from game.app.screens import build
from game.app.shell.announcer import Notice
from game.app.shell.commands import Command, Dismiss, Do
from game.app.shell.device import Device
from game.app.shell.input import HAND, Press, PressFilter, command_for
from game.app.shell.language import LanguageLoader
from game.app.shell.routes import Open, Route, ToCrash, ToKeys, ToLink, ToRules, ToSettings, ToStart
from game.app.shell.scheduler import Scheduler, dispensable
from game.app.shell.screen import Phase, Screen, Services, Stack
from game.coach.slices import Work
from game.engine.rules import Rules
from game.player.storage.settings import ColourScheme, Switch
from game.player.storage.store import SET_ASIDE
from game.text import catalogue
from game.text.catalogue import _

_FIRST_FRAME_MILLISECONDS = 20


class Layer(NamedTuple):
    key: Hashable
    """The same for as long as the screen is open, and for no other screen."""
    route: Route
    model: object


class Scene(NamedTuple):
    screen: Layer
    sheets: tuple[Layer, ...]
    open_keys: tuple[Hashable, ...]
    """The keys of all open screens from the lowest up, those out of sight too."""
    phase: Phase
    notices: tuple[Notice, ...]
    theme: ColourScheme
    language: str
    shortcuts: bool
    back_steps: int
    link: str
    """What the address should have after its `#`."""


class Launch(NamedTuple):
    """How the page came to be open, and what the player did while it loaded."""

    link: str = ""
    reloaded: bool = False
    locked: Collection[str] = ()
    """The names of what other tabs have in hand."""
    play_pressed: bool = False
    reading_rules: bool = False
    hidden: bool = False


class App:
    def __init__(self, device: Device, default_rules: Rules, draw: Callable[[Scene], None]) -> None:
        self._now = device.world.monotonic
        self._draw = draw
        self._stack: Stack = Stack(lambda route: build(route, self._services))
        self._services = Services(
            device, default_rules, self._stack, self._present, lambda: self._stack.top.uncover()
        )
        self._settings = self._services.player.settings
        self._language = LanguageLoader(self._settings, device.catalogues, self._present)
        self._presses = PressFilter()
        self._spare_time = Scheduler(self._now, self._present)

    @property
    def has_unfinished_work(self) -> bool:
        """If not, there is no need to ask what other tabs have in hand."""
        return bool(self._services.player.history.unfinished()) or self._services.jobs.are_noted

    @property
    def due(self) -> float | None:
        """When `wake` should next be called, by the device's monotonic clock."""
        return min(
            (due for scheduler in self._schedulers if (due := scheduler.due) is not None), default=None
        )

    def launch(self, arrival: Launch) -> None:
        services, stack = self._services, self._stack
        services.tab.adopt(services.player.history.unfinished(), arrival.locked)
        trail = services.tab.trail() if arrival.reloaded else []
        if _link_in(trail) != arrival.link:
            trail = [ToLink(arrival.link, in_address=True)] if arrival.link else []
        stack.open(ToStart())
        self._follow_language()
        self._follow_up(arrival.locked)
        # What another release left in the trail may mean nothing to this one.
        with suppress(ValueError, TypeError, LookupError):
            for route in trail:
                stack.open(route)
        # A new game would clear a notice that the player has had no time to read.
        if arrival.play_pressed and not services.announcer.notices:
            stack.top.take(Do.PLAY_WHEN_READY)
        if arrival.hidden:
            stack.top.cover()
        if arrival.reading_rules:
            stack.open(ToRules())
        self._present()

    def prepare(self, work: Work[None]) -> None:
        """Do this while no screen has anything to do."""
        self._spare_time.after(_FIRST_FRAME_MILLISECONDS, lambda: self._spare_time.work(dispensable(work)))

    def send(self, command: Command) -> None:
        top, announcer = self._stack.top, self._services.announcer
        match command:
            case Dismiss(notice):
                announcer.dismiss(notice)
            case Do.KEYS:
                top.take(Open(ToKeys()))
            case Do.MUTE:
                top.take(Do.TOUCH)
                sound = not self._settings.is_on(Switch.SOUND)
                self._settings.turn(Switch.SOUND, sound)
                announcer.say(_("Sound is on.") if sound else _("Sound is off."))
            case _:
                top.take(command)
        self._present()
        self._presses.note_answer(self._now())

    def key(self, key: str, code: str) -> bool:
        """Returns whether the key was the game's. In a sheet, most keys are left to scroll it."""
        self._presses.note_key()
        command, top = command_for(key, code, self._settings.is_on(Switch.SHORTCUTS)), self._stack.top
        if top.is_overlay and command not in (Do.KEYS, Do.ESCAPE):
            return False
        if top.is_overlay or key == "Enter" or top.phase is not Phase.OVER or not self._cut_show_short():
            self.send(command or Do.TOUCH)
        return command is not None

    def press(self, press: Press) -> bool:
        """Returns whether the press may go on to whatever it is on."""
        top, is_on_hand = self._stack.top, press.control is not None and press.control.id == HAND
        phase = top.phase
        may_skip = press.point is not None and not top.is_overlay and phase is not Phase.PLAYING
        # During the opening deal, the tools still work.
        ends_show = may_skip and self._cut_show_short() and (is_on_hand or phase is Phase.OVER)
        return self._presses.admits(press, ends_show)

    def _cut_show_short(self) -> bool:
        """Returns whether there was one."""
        top = self._stack.top
        before = top.model()
        top.take(Do.TOUCH)
        if was_showing := self._stack.top.model() != before:
            self._present()
        # The last card stays on the table for a moment, and the ending that follows it is the same show.
        if self._stack.top is not top:
            self._cut_show_short()
        return was_showing

    def back(self) -> bool:
        """The browser's Back. Returns whether there was anything to go back from."""
        had_screens = len(self._stack.screens) > 1
        self.send(Do.BACK)
        return had_screens

    def open_link(self, link: str) -> None:
        self._stack.start_over(ToLink(link, in_address=True))
        self._present()

    def hide(self) -> None:
        self._stack.top.cover()
        self._present()

    def refresh(self) -> None:
        """Storage, the date or the page's delivery may have changed."""
        self._settings.reload()
        self._stack.top.refresh()
        self._present()

    def wake(self) -> None:
        """Run one thing that is due, the top screen's first."""
        for scheduler in self._schedulers:
            if (due := scheduler.due) is not None and due <= self._now():
                if scheduler.run():
                    self._present()
                return

    def crash(self, details: str) -> None:
        """Any screen may be what is broken, so all are closed. A game was saved at its last move."""
        stack = self._stack
        if not isinstance(stack.top.route, ToCrash):
            with suppress(Exception):
                stack.start_over(ToStart())
            stack.open(ToCrash(details))
        try:
            self._present()
        except Exception:
            # Even the start screen cannot be shown.
            self._show([stack.top])

    def _follow_up(self, locked: Collection[str]) -> None:
        """See to what earlier visits left undone."""
        services = self._services
        notes, has_set_aside = services.jobs.take_interrupted(locked), services.player.store.names(SET_ASIDE)
        if notes or has_set_aside:
            from game.app.records.history_jobs import HistoryJobs

            jobs = HistoryJobs(services)
            for note in notes:
                if said := jobs.follow_up(note):
                    services.announcer.notify(f"interrupted-{note[0]}", said)
            if has_set_aside:
                jobs.recover()

    def _follow_language(self) -> None:
        """Screens hold words, so they are reopened. A choice made in another tab waits for any overlay that
        a reload would lose, since that may hold a question or something half typed."""
        top = self._stack.top
        may_reopen = top.survives_reload or not top.is_overlay or top.route == ToSettings()
        if may_reopen and self._language.follow():
            self._stack.reopen()
            self._services.announcer.say("")

    @property
    def _schedulers(self) -> list[Scheduler]:
        return [
            *(screen.scheduler for screen in reversed(self._stack.screens)),
            self._services.jobs.scheduler,
            self._spare_time,
        ]

    def _present(self) -> None:
        self._follow_language()
        self._show(self._stack.in_sight)

    def _show(self, in_sight: list[Screen]) -> None:
        screens = self._stack.screens
        lasting = max((place for place, screen in enumerate(screens) if screen.survives_reload), default=0)
        trail = [screen.route for screen in screens[1 : lasting + 1]]
        self._services.tab.keep_trail(trail)
        self._presses.note_screen(self._now(), in_sight[0].phase, in_sight[0].is_celebrating)
        screen, *sheets = (Layer(screen, screen.route, screen.model()) for screen in in_sight)
        self._draw(
            Scene(
                screen,
                tuple(sheets),
                tuple(screens),
                in_sight[0].phase,
                # They would cover the score and the clock, so they wait for a pause.
                () if in_sight[0].phase is Phase.PLAYING else self._services.announcer.notices,
                self._settings.theme,
                catalogue.language().tag,
                self._settings.is_on(Switch.SHORTCUTS),
                sum(screen.back_steps for screen in screens),
                _link_in(trail),
            )
        )


def _link_in(trail: list[Route]) -> str:
    """A link stays in the address until it is taken up or declined, so that a reload offers it again."""
    return next((route.text for route in trail if isinstance(route, ToLink) and route.in_address), "")
