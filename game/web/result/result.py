"""The ending, on the cloth. Everything is drawn as it will finally be, and motion.css leads up to that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.result.ending import Item, Promotion, ScoreRow, Square
from game.app.result.result import ResultModel
from game.app.shell.commands import Button
from game.app.start.match import MatchCard
from game.engine.cards import Card
from game.player.games.record import HOUSE
from game.text.catalogue import _
from game.text.figures import number
from game.web.browser import dom
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, card, el, named
from game.web.kit.opponents import match_score, portrait
from game.web.kit.stars import stars
from game.web.stage import StageView

if TYPE_CHECKING:
    from game.web.browser.interfaces import Element

_Buttons = tuple[Button | None, ...]


class ResultView(StageView[ResultModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._about = LiveElement(el("p", id="about"))
        self._streak: Region[_Buttons] = Region(el("span"), self.controls.buttons)
        self._top = el("header", "", self._about.element, self._streak.element)
        self._show = Region(el("div", "show"), _show)
        self._stars: Region[tuple[int | None, str]] = Region(el("span"), _stars)
        self._sides = Region(el("div", "sides"), self._rows)
        self._verdict: Region[str] = Region(el("h2", id="verdict"), named)
        self._progress = Region(el("div", "progress"), _progress)
        self._note = LiveElement(el("p", id="standing"))
        self._ways: Region[_Buttons] = Region(el("div", "actions"), self._buttons)
        self._links: Region[_Buttons] = Region(el("div", "links"), self.controls.buttons)
        outcome = self._sides.element, self._verdict.element, self._progress.element, self._note.element
        parts = (
            self._top,
            self._show.element,
            el("div", "outcome", *outcome),
            el("div", "ways", self._ways.element, self._links.element),
        )
        self._whole = LiveElement(el("div", "", *parts, id="result", tabindex=-1))
        self.root.append(self._whole.element)
        self._stage = LiveElement(dom.by_id("stage"))
        self._obvious = ""
        """The id of what should have the focus."""

    def draw(self, model: ResultModel) -> None:
        ways = model.ways
        self.lay_out("result")
        self.table.draw(model.table)
        self._stage.set("data-celebrating", model.celebrating)
        self._whole.set("data-mood", model.mood)
        self._whole.set("data-promoted", model.promotion is not None)
        self._about.text(model.about)
        leave = self.controls.icon(ways.leave, "back")
        if not self._obvious:
            self._top.prepend(leave)
        self._streak.show((ways.streak,))
        self._show.show(model.promotion or (model.cards, model.items))
        self._stars.show((model.stars, model.stars_aloud))
        self._sides.show((model.final, *model.sides))
        self._verdict.show(model.verdict)
        self._progress.show((model.match, model.scored_for, model.squares, model.squares_title))
        self._note.text(model.note)
        self._ways.show((ways.obvious, *ways.others))
        self._links.show((ways.advice, *ways.extras, model.update))
        waited, self._obvious = self._obvious == "result", "result" if model.celebrating else ways.obvious.id
        if waited and not model.celebrating:
            self.focus()

    def focus(self) -> None:
        dom.focus_in_place(dom.by_id(self._obvious))

    def close(self) -> None:
        super().close()
        self._stage.set("data-celebrating", False)

    def _buttons(self, buttons: _Buttons) -> list[Element]:
        return [*self.controls.buttons(buttons[:1]), self.controls.row(buttons[1:])]

    def _rows(self, scores: tuple[int, ScoreRow, ScoreRow | None]) -> list[Element]:
        """`#final-score` holds the true score from the start, in plain digits."""
        final, mine, theirs = scores
        most = max(mine.score, theirs.score if theirs else 0, 1)
        true_score = el("b", "", str(final), id="final-score")
        rows = [_row(theirs, most, el("b", "", number(theirs.score)))] if theirs else []
        if mine.score == final:
            return [_row(mine, most, true_score, self._stars.element), *rows]
        # A match without the bonus leaves it out of the rows, but the records still have it.
        kept = el("p", "kept", _("With the bonus, for your records:"), " ", true_score)
        return [_row(mine, most, el("b", "", number(mine.score)), self._stars.element), *rows, kept]


def _row(side: ScoreRow, most: int, figure: Element, beside: Element | None = None) -> Element:
    face = None if side.opponent is None else portrait(side.opponent)
    about = el("small", "", side.about) if side.about else None
    name = el("span", "who", el("span", "", *named(side.name)), beside, about)
    return _measured(el("p", "side", face, name, figure), share=max(side.score, 0) / most)


def _stars(earned: tuple[int | None, str]) -> list[Element]:
    count, aloud = earned
    return [] if count is None else [stars(count, aloud)]


def _show(show: Promotion | tuple[tuple[Card, ...], tuple[Item, ...]]) -> list[Element]:
    if isinstance(show, Promotion):
        return _promotion(show)
    cards, items = show
    return [_fan(list(map(card, cards))), el("ul", "count", *map(_item, items), aria_label=_("Points"))]


def _item(item: Item) -> Element:
    parts = el("b", "", item.points or "–"), el("span", "", item.name), el("small", "", item.times)
    return el("li", "", *parts, data_tone=item.tone if item.points else None)


def _promotion(promotion: Promotion) -> list[Element]:
    """The beaten opponent's card turns over to show the next. After the House, all seven fan out."""
    if promotion.coming is None:
        picture = _fan(list(map(portrait, range(HOUSE + 1))))
    else:
        picture = el("div", "turn", portrait(promotion.beaten), portrait(promotion.coming))
    sparks = el("div", "sparks", *(_measured(el("i"), at=at) for at in range(24)))
    words = el("p", "coming", el("strong", "", promotion.name), el("span", "", promotion.way))
    return [el("div", "glory", sparks, picture, data_top=promotion.coming is None), words]


def _progress(progress: tuple[MatchCard | None, str, tuple[Square, ...], str]) -> list[Element | None]:
    match, scored_for, squares, title = progress
    if match:
        about = match.matches or _("First to four wins")
        return [match_score(match, scored_for), el("small", "", about)]
    if not squares:
        return []
    return [el("ol", "squares", *map(_square, squares)), el("small", "", title) if title else None]


def _square(square: Square) -> Element:
    face = portrait(square.opponent, role="img", aria_label=square.aloud)
    score = el("small", "", square.score, aria_hidden="true")
    item = el("li", "", face, score, data_beaten=square.is_beaten, data_tied=square.is_tied)
    return _measured(item, at=square.opponent)


def _fan(faces: list[Element]) -> Element:
    fanned = (_measured(face, at=at) for at, face in enumerate(faces))
    return _measured(el("div", "spread", *fanned, aria_hidden="true"), cards=len(faces))


def _measured(element: Element, **figures: float) -> Element:
    """As custom properties. The page's content policy forbids a `style` attribute."""
    for name, figure in figures.items():
        element.style.setProperty(f"--{name}", f"{figure:g}")
    return element
