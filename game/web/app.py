"""The app: the parts that every screen shares, and the ways from one screen to another.

Screens that are not needed at the start are imported when first shown, to keep start-up short.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.player.errors import FutureDealError, LinkError
from game.player.offer import Offer
from game.player.player import Player
from game.player.record import Record
from game.player.settings import Switch
from game.player.sitting import Sitting
from game.web import dom
from game.web.address import Address
from game.web.notices import Notices
from game.web.play import Play
from game.web.screen import Screen
from game.web.sheets import Sheets
from game.web.slicer import Slicer
from game.web.sound import Sound
from game.web.start import Start
from game.web.storage import Claim
from game.web.table import Table
from game.web.widgets import el

if TYPE_CHECKING:
    from collections.abc import Callable


class App:
    def __init__(self, make_player: Callable[[App], Player]) -> None:
        container = dom.by_id("app")
        self.screen: Screen = Start(self)
        self.sitting: Sitting | None = None
        """This tab's game in progress, whichever screen is showing."""
        self.notices = Notices(self.keep_focus)
        self.table = Table(lambda seat: self.screen.choose(seat), self._press)
        self.panel = el("section", "paper", id="panel")
        # A saved page holds an old DOM here.
        container.replaceChildren(
            el("div", "", self.table.element, self.panel, id="stage"), *self.notices.elements
        )
        self.sheets = Sheets(container, lambda: self.screen.interrupt(), self._layers_changed)
        self.address = Address(self.open_link, self.back)
        self.player = make_player(self)
        self.settings = self.player.settings
        self.sound = Sound(self.settings)
        self.claim = Claim()
        self.timer = dom.Timer(lambda: self.screen.tick())
        self.screen_work = Slicer()
        self.sheet_work = Slicer()

    @property
    def previews(self) -> bool:
        return self.settings.is_on(Switch.PREVIEWS)

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.timer.stop()
        self.screen_work.stop()
        self.screen = screen
        self.panel.replaceChildren()
        dom.root.setAttribute("data-screen", screen.name)
        screen.enter()
        # Finding the focus lays the page out, which need not lengthen the task of a game's last move.
        dom.soon(self._layers_changed)

    def set_phase(self, phase: str) -> None:
        dom.root.setAttribute("data-phase", phase)

    def back(self) -> bool:
        """Close the top sheet, or step out of the screen. Returns whether there was anything to close."""
        if self.sheets:
            self.sheets.close()
        elif self.screen.depth:
            self.screen.back()
        else:
            return False
        return True

    def keep_focus(self) -> None:
        """If the focused control has gone, the screen takes the focus back."""
        focused = dom.document.activeElement
        if not self.sheets and (
            focused == dom.document.body or focused.matches(":disabled") or not dom.is_visible(focused)
        ):
            self.screen.focus()

    def apply_settings(self) -> None:
        dom.root.setAttribute("data-theme", self.settings.theme)
        dom.root.toggleAttribute("data-shortcuts", self.settings.is_on(Switch.SHORTCUTS))

    def show_start(self) -> None:
        self.address.drop_link()
        self.show(Start(self))

    def open_link(self, link: str) -> None:
        from game.player.links import read_offer

        self.sheets.close_all()
        try:
            self.offer(read_offer(link))
        except (LinkError, FutureDealError) as error:
            self.show(Start(self, problem=str(error)))

    def offer(self, offer: Offer) -> None:
        """Put a game on the start screen. Raises FutureDealError, before anything changes."""
        self.show(Start(self, offer))

    def deal(self, offer: Offer) -> None:
        """Start a game. One in progress is not lost: it stays saved, to be continued."""
        self.sheets.close_all()
        self.notices.clear()
        self.address.drop_link()
        self.play(self.player.deal(offer), opening=True)

    def deal_anew(self) -> None:
        """Give up this tab's game, if it has one, for a random deal."""

        def give_up() -> None:
            if self.sitting:
                self.sitting.abandon()
            self.deal(Offer())

        if self.sitting and self.sitting.record.is_daily_attempt:
            question = "A day has one attempt. Giving it up breaks your streak."
            self.sheets.confirm("Give up the daily deal?", question, "Give up", give_up, "danger")
        else:
            give_up()

    def play(self, sitting: Sitting, opening: bool = False, resume: bool = False) -> None:
        self.hold(sitting)
        screen = Play(self, sitting, opening)
        self.show(screen)
        if resume:
            self.address.drop_link()
            screen.resume()

    def go_on_with(self, record: Record) -> None:
        """Resume a saved game, which may have been another tab's."""
        self.play(self.player.sit(record), resume=True)

    def hold(self, sitting: Sitting | None) -> None:
        if sitting is not self.sitting:
            self.sitting = sitting
            self.claim.take(sitting.record if sitting else None)

    def show_result(self, record: Record, just_played: bool = False) -> None:
        from game.web.result import Result

        self.show(Result(self, record, just_played))

    def _press(self, name: str) -> None:
        self.screen.command(name)

    def _layers_changed(self) -> None:
        self.address.cover(self.screen.depth + len(self.sheets))
        self.keep_focus()
