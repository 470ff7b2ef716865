"""The guided game: a stacked deck, one allowed hand at each step, and a sentence about it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple

from game.app.play import tips
from game.app.play.mode import Mode, Panel, Way
from game.app.play.play import PlayScreen
from game.app.play.table import Tag
from game.app.shell.commands import Button, Do
from game.app.shell.routes import Goal, Route, ToGuide
from game.app.shell.screen import Screen, Services
from game.engine.cards import FACTORY_ORDER, read_card
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import Rules
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.settings import Switch
from game.text.catalogue import N_, Message, _


class Step(NamedTuple):
    seat: Seat
    text: Message
    """In it, `{seven}` and the like stand for that rule's value."""
    pointed: bool = True
    """Whether the hand is pointed out, or left for the player to find."""


# The opening, then each hole card with the cards that follow it.
_STACKED = "2C 5H 4S  2D 3C  KH  3S 5C  9D  TS  5D 7H 8C 6D  AS 9S 6S  8H 3D  6H"

STEPS = (
    Step(Seat.MIDDLE, N_("Put the 2 on the 5: a hand at exactly seven scores +{seven}.")),
    Step(Seat.LEFT, N_("Aces, Jacks, Queens and Kings count 1, so put this King on the 4.")),
    Step(Seat.LEFT, N_("A hand that goes over seven may discard one card, so add this 3 and lose the King.")),
    Step(Seat.LEFT, N_("You cannot pass, so this 9 has to use up one hand’s discard.")),
    Step(Seat.MIDDLE, N_("With its discard used, the left hand would bust, so give the 10 to the middle.")),
    Step(Seat.RIGHT, N_("Each hand shows what the card would do there: find the Seven."), pointed=False),
    Step(
        Seat.RIGHT,
        N_("A new hand dealt a 7 is a Quick Seven, +{quick_seven}, so make another Seven and try your luck."),
        pointed=False,
    ),
    Step(Seat.MIDDLE, N_("When every hand would bust, pick the one that loses least."), pointed=False),
)
ENDING = N_("Play the whole deck within {bonus_seconds} seconds for a bonus of +{time_bonus}.")


def opening(rules: Rules) -> Game:
    stacked = [read_card(name) for name in _STACKED.split()]
    return Game.deal(stacked + [card for card in FACTORY_ORDER if card not in stacked], rules)


_NUDGES = {
    Seat.LEFT: N_("A real game would allow that. For now, try the left hand."),
    Seat.MIDDLE: N_("A real game would allow that. For now, try the middle hand."),
    Seat.RIGHT: N_("A real game would allow that. For now, try the right hand."),
}
_GOALS: dict[str, Message] = {
    Goal.GAME: N_("Play a real game"),
    Goal.DAILY: N_("Play the daily deal"),
    Goal.CHALLENGE: N_("Take the challenge"),
}


class GuideMode(Mode):
    always_previews = True

    def __init__(self, route: ToGuide, player: Player) -> None:
        rules = player.settings.rules
        moves = "".join(step.seat for step in STEPS[: len(route.moves)])
        super().__init__(player.rehearse(Record("", 0, opening(rules).deck, rules, moves)))
        self._route = route
        self._settings = player.settings

    @property
    def _step(self) -> Step | None:
        return next(iter(STEPS[len(self.sitting.game.moves) :]), None)

    def route(self) -> Route:
        return self._route.but(moves=self.sitting.game.moves)

    def refusal(self, seat: Seat) -> str:
        step = self._step
        return _NUDGES[step.seat]() if step and seat is not step.seat else ""

    def is_done(self) -> bool:
        return self._step is None

    def arrive(self) -> str:
        """The step's sentence is the one thing to read."""
        return ""

    def tags(self) -> Mapping[Seat, Tag]:
        step = self._step
        return {step.seat: Tag(_("Put it here"), best=True, chosen=True)} if step and step.pointed else {}

    def panel(self) -> Panel:
        game, step = self.sitting.game, self._step
        text = (step.text if step else ENDING)(**asdict(game.rules))
        if step:
            title = _("Step {step} of {steps}", step=len(game.moves) + 1, steps=len(STEPS))
            return Panel(title, text, Button("leave", _("Skip"), Way.LEAVE, "quiet"))
        onward = Button("onward", _("Done"), Way.LEAVE, "primary")
        if label := _GOALS.get(self._route.goal):
            onward = Button("onward", label(), Do.PLAY, "primary")
        return Panel(_("You are ready"), text, Button("leave", _("Back"), Way.LEAVE, "quiet"), (onward,))

    def ending(self) -> Route | None:
        self._settings.turn(Switch.OFFER_GUIDE, False)
        self._settings.note_tips(tips.TAUGHT_BY_THE_GUIDE)
        return None


def build(route: ToGuide, services: Services) -> Screen:
    return PlayScreen(GuideMode(route, services.player), services)
