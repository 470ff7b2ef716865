"""The score. `#score` holds the plain integer at once, whatever is drawn over it."""

from __future__ import annotations

from game.engine.game import Game
from game.text.catalogue import _
from game.text.figures import number
from game.web.kit.elements import LiveElement, el
from game.web.table import show
from game.web.table.choreography import clearings, scores


class ScoreView:
    def __init__(self) -> None:
        self._plain = LiveElement(el("span", id="score"))
        self._written = LiveElement(el("span", "score", aria_hidden="true"))
        self._now = LiveElement(el("span", "score-now", self._written.element, self._plain.element))
        self._passing = el("span", aria_hidden="true")
        self._figures = LiveElement(el("span", "score-figures", self._now.element, self._passing))
        self.element = el("p", "scoreboard", el("small", "", _("Score")), self._figures.element)

    def draw(self, game: Game, moving: bool) -> None:
        plain, written = str(game.score), number(game.score)
        self._plain.text(plain)
        self._written.text("" if written == plain else written)
        self._figures.set("data-long", abs(game.score) > 999)
        if readings := scores(game, clearings(game) if moving else []):
            self._now.set("data-until", str(readings[-1].until))
            self._passing.replaceChildren(*(show.reading(each, "score") for each in readings))
            # Putting an element back starts its animation again.
            self._figures.element.replaceChildren(self._now.element, self._passing)
        self._figures.set("data-moving", bool(readings))

    def rest(self) -> None:
        self._figures.set("data-moving", False)
