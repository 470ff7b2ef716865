"""What the start screen and a game on offer share, since both fill the page's static frame."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.app.shell.commands import Button, Command
from game.app.shell.dealer import Dealer
from game.app.shell.routes import Goal, Open, ToFriends, ToGuide, ToRecords, ToRules, ToSettings
from game.app.shell.screen import Frame, Phase, Screen
from game.app.start.match import MatchCard
from game.app.start.offline import OfflineMenu, OfflineModel
from game.engine.rules import Rules, write_rules
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.settings import Switch
from game.text.catalogue import _


class Front(StrEnum):
    """What the screen gives its room to. `boot.js` chooses between the first two before Python runs."""

    PITCH = auto()
    TODAY = auto()
    OFFER = auto()


class Callout(NamedTuple):
    title: str
    text: str
    is_problem: bool = False
    challenge: str = ""
    """Who scored what, with the score marked as strong."""


class StartModel(NamedTuple):
    front: Front
    callout: Callout | None
    resume: Button | None
    """The obvious action, when that is not Play: a paused game, the guide, or an answered challenge."""
    play: Button
    games: tuple[Button, ...]
    rules: Button
    sheets: tuple[Button, ...]
    offline_menu: OfflineModel
    match: tuple[Button, MatchCard] | None = None
    """It leads to the ladder."""
    guide: Button | None = None
    """On a newcomer's start screen, it comes before the match and the other games."""


class MenuScreen(Screen):
    def __init__(self, frame: Frame, player: Player, dealer: Dealer, offline_menu: OfflineMenu) -> None:
        super().__init__(frame)
        self.player = player
        self.dealer = dealer
        self.offline_menu = offline_menu
        self.own: Record | None = None
        """This tab's paused game."""

    @property
    def phase(self) -> Phase:
        return Phase.PAUSED if self.own else Phase.READY

    @property
    def is_newcomer(self) -> bool:
        """Until the guide or a game has been finished."""
        return self.player.settings.is_on(Switch.OFFER_GUIDE)

    def take(self, command: Command) -> None:
        if not (self.dealer.take(command) or self.offline_menu.take(command)):
            super().take(command)


def rules_button(rules: Rules | None) -> Button:
    """For the rules of one game, or with None, of the next."""
    return Button("open-rules", _("Rules"), Open(ToRules(write_rules(rules) if rules else "")), "quiet")


def sheet_buttons() -> tuple[Button, ...]:
    return (
        Button("open-records", _("Records"), Open(ToRecords()), "quiet"),
        Button("open-friends", _("Friends"), Open(ToFriends()), "quiet"),
        Button("open-settings", _("Settings"), Open(ToSettings()), "quiet"),
    )


def learn_button(goal: Goal, style: str = "") -> Button:
    return Button("learn", _("Learn to play"), Open(ToGuide(goal)), style, _("Eight short steps"))
