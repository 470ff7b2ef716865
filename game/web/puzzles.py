"""The views of a day's puzzles, and of one puzzle at the table."""

from game.app.play.mode import FaceUp
from game.app.play.play import PlayModel
from game.app.puzzles.day import PuzzlesModel
from game.app.shell.commands import Button
from game.engine.cards import Card
from game.engine.hands import SEVEN
from game.player.games.puzzles import Solving
from game.text.catalogue import N_, _
from game.text.figures import number
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import Region, el
from game.web.kit.emblems import fan, sparks
from game.web.kit.view import Room
from game.web.play import PlayView


class PuzzlesView(Room[PuzzlesModel]):
    id = "puzzle-day"
    title = N_("Puzzles")

    def first_control(self) -> Element:
        return next(iter(self.body.querySelectorAll(".primary")), None) or super().first_control()

    def content(self, model: PuzzlesModel) -> list[Element | None]:
        controls = self.controls
        day = (
            controls.icon(model.earlier, "previous"),
            el("h3", "", model.day),
            controls.icon(model.later, "next"),
        )
        return [
            el("div", "day", *day),
            el("p", "callout", model.problem, role="alert") if model.problem else None,
            el("ul", "tiles", *(self._tile(*puzzle) for puzzle in model.puzzles)),
            *controls.buttons(model.actions),
            el("p", "muted", model.solved or _("See the cards to come, and make the target.")),
        ]

    def _tile(self, button: Button, solving: Solving) -> Element:
        return el("li", "", self.controls.button(button), data_solving=solving.name.lower())


class PuzzleView(PlayView):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._extras = Region(el("div", "extras"), _extras)
        self.table.hole.after(self._extras.element)

    def draw(self, model: PlayModel) -> None:
        super().draw(model)
        if model.panel and model.panel.face_up:
            self._extras.show(model.panel.face_up)
            self._stage.set("data-solved", model.panel.face_up.is_solved)

    def close(self) -> None:
        super().close()
        self._extras.element.remove()
        self._stage.set("data-solved", False)


def _extras(face_up: FaceUp) -> list[Element | None]:
    target, cards = number(face_up.target), face_up.cards
    label = el("span", "", el("small", "who", _("Target")))
    row = (_chip(card, place <= face_up.dealt, place == face_up.dealt) for place, card in enumerate(cards, 1))
    return [
        el("p", "scoreboard", label, el("span", "score-figures", target, id="target"), el("span")),
        el("ol", "", *row, id="to-come", aria_label=_("Cards to come")) if cards else None,
        _glory(target) if face_up.is_solved else None,
    ]


def _glory(target: str) -> Element:
    return el("div", "glory", sparks(), fan(target, is_win=True), id="solved", aria_hidden="true")


def _chip(card: Card, is_dealt: bool, is_last: bool) -> Element:
    """Its value alone, which is all that there is room for, and all that matters."""
    return el(
        "li",
        "",
        el("b", "", number(card.value)),
        data_dealt="last" if is_last else is_dealt,
        data_seven=card.value == SEVEN,
    )
