"""The guided game: a stacked deck, one allowed hand at each step, and a sentence about it."""

from collections.abc import Mapping

from game.app import routes
from game.app.commands import Button, Do
from game.app.modes import tips
from game.app.modes.mode import Mode, Panel
from game.app.routes import Route
from game.app.table import Tag
from game.engine.hands import Seat
from game.player import lesson
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.settings import Switch
from game.text import common
from game.text import guide as words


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
        return words.NUDGES[step.seat]() if step and seat is not step.seat else ""

    def is_done(self) -> bool:
        return self._step is None

    def arrive(self) -> str:
        """The step's sentence is the one thing to read."""
        return ""

    def tags(self) -> Mapping[Seat, Tag]:
        step = self._step
        return {step.seat: Tag(words.HERE_TAG(), best=True, chosen=True)} if step and step.pointed else {}

    def panel(self) -> Panel:
        game, step = self.sitting.game, self._step
        text = words.lesson_sentence(step.text if step else lesson.ENDING, game.rules)
        if step:
            title = words.STEP(step=len(game.moves) + 1, steps=len(lesson.STEPS))
            return Panel(title, text, Button("leave", words.SKIP(), Do.LEAVE, "quiet"))
        onward = Button("onward", common.DONE(), Do.LEAVE, "primary")
        if self._route.leads_to_game:
            onward = Button("onward", words.PLAY_FOR_REAL(), Do.PLAY, "primary")
        return Panel(words.READY(), text, Button("leave", common.BACK(), Do.LEAVE, "quiet"), (onward,))

    def ending(self) -> Route | None:
        self._settings.turn(Switch.OFFER_GUIDE, False)
        self._settings.note_tips(tips.TAUGHT_BY_THE_GUIDE)
        return None
