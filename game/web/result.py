"""The ending, on the cloth. Everything is drawn as it will finally be, and motion.css leads up to that."""

from game.app.result.ending import Promotion, ScoreCard, Square
from game.app.result.result import ResultModel
from game.app.shell.commands import Button
from game.app.start.ladder import MatchCard
from game.engine.cards import Card
from game.player.games.match import WINS_NEEDED
from game.player.games.record import HOUSE
from game.text.catalogue import _, labels
from game.text.figures import number
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, card, dated, el, named
from game.web.kit.emblems import match_score, portrait, sparks
from game.web.stage import StageView

_Buttons = tuple[Button | None, ...]


class ResultView(StageView[ResultModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._about = Region(el("p", id="about"), dated)
        self._streak = LiveElement(el("p", id="streak"))
        self._top = el("header", "", el("div", "", self._about.element, self._streak.element))
        self._show = Region(el("div", "show"), _show)
        self._verdict: Region[str] = Region(el("h2", id="verdict"), named)
        self._sides = Region(el("div", "sides"), _sides)
        self._progress = Region(el("div", "progress"), _progress)
        self._note = LiveElement(el("p", id="standing"))
        self._ways: Region[_Buttons] = Region(el("div", "actions"), self._buttons)
        self._links: Region[_Buttons] = Region(el("div", "links"), self.controls.buttons)
        outcome = self._verdict.element, self._sides.element, self._progress.element, self._note.element
        parts = (
            self._top,
            el("div", "outcome", *outcome),
            self._show.element,
            el("div", "ways", self._ways.element, self._links.element),
        )
        self._whole = LiveElement(el("div", "", *parts, id="result", tabindex=-1))
        self.root.append(self._whole.element)
        self._obvious = ""
        """The id of what should have the focus."""

    def draw(self, model: ResultModel) -> None:
        ways = model.ways
        self.lay_out("result")
        # An ending begins on the table as the last card left it.
        if not model.celebrating:
            self.table.draw(model.table)
        self._stage.set("data-celebrating", model.celebrating)
        self._whole.set("data-mood", model.mood)
        self._whole.set("data-promoted", model.promotion is not None)
        self._about.show(model.about)
        leave = self.controls.icon(ways.leave, "back")
        if not self._obvious:
            self._top.prepend(leave)
        self._streak.text(model.streak)
        self._show.show(model.promotion or model.cards)
        self._sides.show((model.final, *model.sides))
        self._verdict.show(model.verdict)
        self._progress.show((model.match, model.scored_for, model.squares))
        self._note.text(model.note)
        self._ways.show((ways.obvious, *ways.others))
        self._links.show((*ways.links, model.update))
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


def _sides(scores: tuple[int, ScoreCard, ScoreCard | None]) -> list[Element | None]:
    """`#final-score` holds the true score from the start, in plain digits."""
    final, mine, theirs = scores
    true_score = el("b", "", str(final), id="final-score")
    other = _side(theirs, el("b", "", number(theirs.score))) if theirs else None
    if mine.score == final:
        return [_side(mine, true_score), other]
    # A match without the bonus leaves it out of the two scores, but the records still have it.
    kept = el("p", "kept", _("With the bonus, for your records:"), " ", true_score)
    return [_side(mine, el("b", "", number(mine.score))), other, kept]


def _side(side: ScoreCard, figure: Element) -> Element:
    face = None if side.opponent is None else portrait(side.opponent)
    name = el("span", "who", face, el("span", "", *named(side.name)))
    small_print = el(
        "small", "", *(el("span", "", words, " ") for words in (side.bonus, side.about) if words)
    )
    whole = el("p", "side paper", name, " ", figure, " ", small_print)
    return _measured(whole, length=len(number(side.score)))


def _show(show: Promotion | tuple[Card, ...]) -> list[Element]:
    return _promotion(show) if isinstance(show, Promotion) else [_fan(list(map(card, show)))]


def _promotion(promotion: Promotion) -> list[Element]:
    """The beaten opponent's card turns over to show the next. After the House, all seven fan out."""
    if promotion.coming is None:
        picture = _fan(list(map(portrait, range(HOUSE + 1))))
    else:
        picture = el("div", "turn", portrait(promotion.beaten), portrait(promotion.coming))
    words = el("p", "coming", el("strong", "", promotion.name), el("span", "", promotion.way))
    return [el("div", "glory", sparks(), picture, data_top=promotion.coming is None), words]


def _progress(progress: tuple[MatchCard | None, str, tuple[Square, ...]]) -> list[Element]:
    match, scored_for, squares = progress
    if match:
        is_over = WINS_NEEDED in (match.wins, match.losses)
        about = match.matches or ("" if is_over else labels(match.name, _("First to four wins")))
        return [match_score(match, scored_for), el("small", "", about)]
    return [el("ol", "squares", *map(_square, squares))] if squares else []


def _square(square: Square) -> Element:
    face = portrait(square.opponent, role="img", aria_label=square.aloud)
    item = el("li", "", face, data_beaten=square.is_beaten, data_tied=square.is_tied)
    return _measured(item, at=square.opponent)


def _fan(faces: list[Element]) -> Element:
    fanned = (_measured(face, at=at) for at, face in enumerate(faces))
    return _measured(el("div", "spread", *fanned, aria_hidden="true"), cards=len(faces))


def _measured(element: Element, **figures: float) -> Element:
    """As custom properties. The page's content policy forbids a `style` attribute."""
    for name, figure in figures.items():
        element.style.setProperty(f"--{name}", f"{figure:g}")
    return element
