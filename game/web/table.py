"""The table, which draws any game that it is handed: in play, the result, the review or the guide."""

from collections.abc import Callable, Mapping, Sequence

from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.engine.rules import Rules
from game.player.clock import clock_face
from game.web import narration, words
from game.web.choreography import LAST_OPENING_BEAT, latest_for
from game.web.drag import Drag
from game.web.hand_view import HandView
from game.web.widgets import button, card, el, icon_button


class Table:
    def __init__(self, choose: Callable[[Seat], None], command: Callable[[str], None]) -> None:
        """`command` takes the name of a pressed button, as it would from the keyboard."""
        self.hands = {seat: HandView(seat, choose) for seat in SEATS}
        self._name = el("span", id="deal-name")
        self._score = el("span", id="score")
        self._time = el("span", id="clock", role="timer")
        self._bonus = el("span", id="bonus")
        self._drain = el("progress", aria_hidden="true")
        self._clock = el("div", "clock", self._bonus, el("span", "spoken", "Time"), self._time, self._drain)
        self._note = el("p", id="note")
        self._unseen = el("p", id="unseen", aria_hidden="true")
        self._deck = el("div", id="deck")
        self.hole = el("div", id="hole", role="group", aria_label="Hole card", tabindex=-1)
        hint = button("hint", "Hint", lambda: command("hint"))
        rules = button("table-rules", "Rules", lambda: command("rules"))
        self.undo = icon_button("undo", "undo", "Undo", lambda: command("undo"))
        self.redo = icon_button("redo", "redo", "Redo", lambda: command("redo"))
        layout = el(
            "div",
            "layout",
            el(
                "div",
                "bar",
                icon_button("pause", "pause", "Pause", lambda: command("pause")),
                el("p", "scoreboard", self._name, el("span", "spoken", "Score"), self._score),
                self._clock,
            ),
            el("div", "notes", self._unseen, self._note),
            self._deck,
            self.hole,
            el("div", "hands", *(hand.element for hand in self.hands.values())),
            el("div", "tools", hint, rules, self.undo, self.redo),
        )
        self.element = el(
            "section", "", el("h1", "spoken", "Quick Seven"), layout, id="table", aria_label="Table"
        )
        self._drag = Drag(self.hole, self.hands, choose)

    def set_up(self, name: str, playable: bool) -> None:
        self._name.textContent = name
        for hand in self.hands.values():
            hand.element.disabled = not playable

    def draw(self, games: Sequence[Game], previews: bool, moving: bool = False) -> None:
        """Draw the last of a line of games. If `moving`, cards travel to it from the one before."""
        game = games[-1]
        opening = moving and not game.moves
        self.element.toggleAttribute("data-opening", opening)
        self._score.textContent = str(game.score)
        for seat, hand in self.hands.items():
            if opening or not moving or game.moves[-1] == seat:
                hand.draw_cards(latest_for(games, seat), moving)
            hand.draw_preview(game, previews)
        self._draw_shoe(game, (LAST_OPENING_BEAT if opening else 0) if moving else None)
        self._unseen.replaceChildren()
        explanation = words.explanation(game)
        self.note(explanation or words.points_in_force(game.rules), urgent=bool(explanation))

    def end_opening(self) -> None:
        self.element.removeAttribute("data-opening")
        for face in self.hole.querySelectorAll(".card"):
            face.removeAttribute("data-beat")

    def note(self, text: str, urgent: bool = True) -> None:
        self._note.textContent = text
        self._note.toggleAttribute("data-urgent", urgent)

    def draw_clock(self, milliseconds: int, rules: Rules) -> None:
        self._time.textContent = clock_face(milliseconds)
        self._bonus.textContent = f"+{rules.time_bonus}"
        self._clock.toggleAttribute("data-spent", not rules.bonus_for(milliseconds))
        self._drain.setAttribute("value", f"{max(1 - milliseconds / (rules.bonus_seconds * 1_000), 0):.4f}")

    def draw_unseen(self, unseen: Mapping[int, int]) -> None:
        columns = (
            el("span", "", el("b", "", str(value)), f"×{left}", data_none=not left)
            for value, left in unseen.items()
        )
        self._unseen.replaceChildren(el("span", "", "To come"), *columns)

    def _draw_shoe(self, game: Game, beat: int | None) -> None:
        left = game.cards_left
        level = "none" if left == 0 else "few" if left <= narration.FEW_CARDS else "many"
        self._deck.setAttribute("data-left", level)
        if level == "few":
            self._deck.replaceChildren(el("span", "", "last ", el("b", "", str(left))))
        elif left:
            self._deck.replaceChildren(el("span", "", el("b", "", str(left)), " left"))
        else:
            self._deck.replaceChildren(el("span", "", "Last card" if game.hole else "Empty"))
        self._drag.cancel()
        face = [card(game.hole, data_beat=beat)] if game.hole else []
        self.hole.replaceChildren(*face, el("span", "spoken", narration.hole(game)))
