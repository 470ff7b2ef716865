"""The table, which draws any game that it is handed: in play, the result, the review or the guide."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import Rules
from game.player.clock import clock_face
from game.web import narration, words
from game.web.choreography import LAST_OPENING_BEAT, latest_for
from game.web.drag import Drag
from game.web.hand_view import HandView
from game.web.widgets import Part, button, card, el, flag, icon_button

if TYPE_CHECKING:
    from game.web.interfaces import Element


class Table:
    def __init__(self, choose: Callable[[Seat], None], command: Callable[[str], None]) -> None:
        """`command` takes the name of a pressed button, as it would from the keyboard."""
        self.hands = {seat: HandView(seat, choose) for seat in SEATS}
        self._name = el("span", id="deal-name")
        self._score = Part(el("span", id="score"))
        self._time = Part(el("span", id="clock", role="timer"))
        self._bonus = Part(el("span", id="bonus"))
        self._drain = Part(el("progress", aria_hidden="true"))
        self._note = Part(el("p", id="note"))
        self._unseen = Part(el("p", id="unseen", aria_hidden="true"))
        self._count, self._count_unit = Part(el("b")), Part(el("span"))
        self._deck = Part(
            el("div", "", el("span", "", self._count.element, self._count_unit.element), id="deck")
        )
        self._undo = Part(icon_button("undo", "undo", "Undo", lambda: command("undo")))
        self._redo = Part(icon_button("redo", "redo", "Redo", lambda: command("redo")))
        self.hole = el("div", id="hole", role="group", aria_label="Hole card", tabindex=-1)
        time = (self._bonus.element, el("span", "spoken", "Time"), self._time.element, self._drain.element)
        self._clock = Part(el("div", "clock", *time))
        heading = el("h1", "spoken", "Quick Seven")
        self.element = el("section", "", heading, self._layout(command), id="table", aria_label="Table")
        self._whole = Part(self.element)
        self._drag = Drag(self.hole, self.hands, choose)

    def _layout(self, command: Callable[[str], None]) -> Element:
        pause = icon_button("pause", "pause", "Pause", lambda: command("pause"))
        hint = button("hint", "Hint", lambda: command("hint"))
        rules = button("table-rules", "Rules", lambda: command("rules"))
        scoreboard = el("p", "scoreboard", self._name, el("span", "spoken", "Score"), self._score.element)
        return el(
            "div",
            "layout",
            el("div", "bar", pause, scoreboard, self._clock.element),
            el("div", "notes", self._unseen.element, self._note.element),
            self._deck.element,
            self.hole,
            el("div", "hands", *(hand.element for hand in self.hands.values())),
            el("div", "tools", hint, rules, self._undo.element, self._redo.element),
        )

    def set_up(self, name: str, playable: bool) -> None:
        self._name.textContent = name
        for hand in self.hands.values():
            hand.element.disabled = not playable

    def draw(self, games: Sequence[Game], previews: bool, moving: bool = False) -> None:
        """Draw the last of a line of games. If `moving`, cards travel to it from the one before."""
        game = games[-1]
        opening = moving and not game.moves
        self._whole.set("data-opening", opening)
        self._score.text(str(game.score))
        for seat, hand in self.hands.items():
            if opening or not moving or game.moves[-1] == seat:
                hand.draw_cards(latest_for(games, seat), moving)
            hand.draw_preview(game, previews)
        self._draw_shoe(game, (LAST_OPENING_BEAT if opening else 0) if moving else None)
        self._unseen.set("data-shown", False)
        explanation = words.explanation(game)
        self.note(explanation or words.points_in_force(game.rules), urgent=bool(explanation))

    def end_opening(self) -> None:
        self._whole.set("data-opening", False)
        for face in self.hole.querySelectorAll(".card"):
            face.removeAttribute("data-beat")

    def note(self, text: str, urgent: bool = True) -> None:
        self._note.text(text)
        self._note.set("data-urgent", urgent)

    def draw_tools(self, can_undo: bool, can_redo: bool) -> None:
        self._undo.set("aria-disabled", flag(not can_undo))
        self._redo.set("aria-disabled", flag(not can_redo))

    def draw_clock(self, milliseconds: int, rules: Rules) -> None:
        self._time.text(clock_face(milliseconds))
        self._bonus.text(f"+{rules.time_bonus}")
        self._clock.set("data-spent", not rules.bonus_for(milliseconds))
        self._drain.set("value", f"{max(1 - milliseconds / (rules.bonus_seconds * 1_000), 0):.2f}")

    def draw_unseen(self, unseen: Mapping[int, int]) -> None:
        columns = (
            el("span", "", el("b", "", str(value)), f"×{left}", data_none=not left)
            for value, left in unseen.items()
        )
        self._unseen.element.replaceChildren(el("span", "", "To come"), *columns)
        self._unseen.set("data-shown", True)

    def _draw_shoe(self, game: Game, beat: int | None) -> None:
        left = game.cards_left
        self._deck.set("data-left", "none" if not left else "few" if left <= narration.FEW_CARDS else "many")
        self._count.text(f"{left} " if left else "")
        self._count_unit.text("left" if left else "Last card" if game.hole else "Empty")
        self._drag.cancel()
        if game.hole:
            self.hole.replaceChildren(
                card(game.hole, data_beat=beat, role="img", aria_label=narration.hole(game))
            )
        else:
            self.hole.replaceChildren()
