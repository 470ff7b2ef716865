"""The guided game: the real engine and the real table, with a line of advice for each move."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from game.engine.hands import Seat
from game.player import lesson
from game.player.offer import Offer
from game.player.settings import Switch
from game.web import dom, narration, words
from game.web.screen import SEAT_COMMANDS, Screen
from game.web.widgets import button, el, fill

if TYPE_CHECKING:
    from game.web.app import App


class Guide(Screen):
    name = "guide"

    def __init__(self, app: App, then: Offer | None) -> None:
        """`then` is a game that was on offer, which is offered again afterwards."""
        super().__init__(app)
        self._then = then
        self._games = [lesson.opening(app.settings.rules)]

    @property
    def _step(self) -> lesson.Step | None:
        moves = len(self._games) - 1
        return lesson.STEPS[moves] if moves < len(lesson.STEPS) else None

    def enter(self) -> None:
        self.app.table.draw(self._games, previews=True)
        self.app.set_phase("playing")
        self._draw(narration.after_opening(self._games[-1]))

    def focus(self) -> None:
        (self.app.table.hole if self._step else dom.by_id("play-for-real")).focus()

    def back(self) -> None:
        if self._then:
            self.app.offer(self._then)
        else:
            super().back()

    def _play(self) -> None:
        if self._then:
            self.back()
        else:
            self.app.deal(Offer())

    def command(self, name: str | None) -> bool:
        if name in SEAT_COMMANDS:
            self.choose(SEAT_COMMANDS[name])
        elif name == "read":
            self.app.notices.say(narration.whole_table(self._games[-1], previews=True))
        elif name == "escape":
            self.back()
        else:
            return False
        return True

    def choose(self, seat: Seat) -> None:
        app, step = self.app, self._step
        if step is None:
            return
        if seat is not step.seat:
            nudge = f"A real game would allow that. For now, try the {words.seat_name(step.seat)} hand."
            app.table.note(nudge)
            app.notices.say(nudge)
            return
        self._games.append(self._games[-1].place(seat))
        app.table.draw(self._games, previews=True, moving=True)
        app.sound.play(self._games[-1])
        self._draw(narration.after_move(self._games[-1]))

    def _draw(self, outcome: str) -> None:
        app, step = self.app, self._step
        text = (step.text if step else lesson.ENDING).format(**asdict(self._games[-1].rules))
        title = f"Step {len(self._games)} of {len(lesson.STEPS)}" if step else "You are ready"
        onward = "Back to your deal" if self._then else "Play a real game"
        fill(
            app.panel,
            el(
                "header",
                "",
                el("h2", "", title),
                button("menu", "Skip" if step else "Menu", self.back, "quiet"),
            ),
            el("p", "", text, id="lesson"),
            None if step else button("play-for-real", onward, self._play, "primary"),
        )
        app.table.set_up("Guided game", playable=bool(step))
        if step and step.pointed:
            app.table.hands[step.seat].coach("Place it here", best=True, chosen=True)
        if not step:
            app.settings.turn(Switch.OFFER_GUIDE, False)
            app.set_phase("ready")
        app.notices.say(f"{outcome} {text}")
        self.focus()
