"""The guided game: a stacked deck, one allowed hand at each step, and a sentence about it."""

from collections.abc import Mapping
from dataclasses import asdict

from game.app import routes
from game.app.commands import Button, Do
from game.app.modes import tips
from game.app.modes.mode import Mode, Panel
from game.app.routes import Route
from game.app.table import Tag
from game.engine.hands import Seat
from game.engine.rules import Rules
from game.player import lesson
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.settings import Switch
from game.text import catalogue
from game.text.catalogue import N_, _

_NUDGES = {
    Seat.LEFT: N_("A real game would allow that. For now, try the left hand."),
    Seat.MIDDLE: N_("A real game would allow that. For now, try the middle hand."),
    Seat.RIGHT: N_("A real game would allow that. For now, try the right hand."),
}


class Guided(Mode):
    always_previews = True

    def __init__(self, route: routes.Guide, player: Player) -> None:
        rules = player.settings.rules
        moves = "".join(step.seat for step in lesson.STEPS[: len(route.moves)])
        super().__init__(player.rehearse(Record("", 0, lesson.opening(rules).deck, rules, moves)))
        self._route = route
        self._settings = player.settings

    @property
    def _step(self) -> lesson.Step | None:
        return next(iter(lesson.STEPS[len(self.sitting.game.moves) :]), None)

    def route(self) -> Route:
        return self._route._replace(moves=self.sitting.game.moves)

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
        text = _lesson_sentence(step.text if step else lesson.ENDING, game.rules)
        if step:
            title = _("Step {step} of {steps}", step=len(game.moves) + 1, steps=len(lesson.STEPS))
            return Panel(title, text, Button("leave", _("Skip"), Do.LEAVE, "quiet"))
        onward = Button("onward", _("Done"), Do.LEAVE, "primary")
        if self._route.leads_to_game:
            onward = Button("onward", _("Play a real game"), Do.PLAY, "primary")
        return Panel(_("You are ready"), text, Button("leave", _("Back"), Do.LEAVE, "quiet"), (onward,))

    def ending(self) -> Route | None:
        self._settings.turn(Switch.OFFER_GUIDE, False)
        self._settings.note_tips(tips.TAUGHT_BY_THE_GUIDE)
        return None


def _lesson_sentence(message: str, rules: Rules) -> str:
    """One of the messages that `game.player.lesson` has marked."""
    return catalogue.Message(message)(**asdict(rules))
