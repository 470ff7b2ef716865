"""What stands round the hands: the two scores, the clock, and the cards to come.

`#score` holds the player's score as a plain integer at once, whatever is drawn over it.
"""

from collections.abc import Mapping

from game.app.play.table import Countdown, RivalScore
from game.engine.game import Game
from game.engine.hands import Event
from game.text.catalogue import _
from game.text.figures import clock_face, number, signed
from game.text.table import EVENTS, points, tone
from game.web.browser.interfaces import Element
from game.web.kit.elements import LiveElement, el, svg
from game.web.table import hand_view
from game.web.table.choreography import clearings, scores

_LONGEST_IN_LARGE_FIGURES = 999


class ScoreView:
    def __init__(self) -> None:
        self._plain = LiveElement(el("span", id="score"))
        self._written = LiveElement(el("span", "score", aria_hidden="true"))
        self._now = LiveElement(el("span", "score-now", self._written.element, self._plain.element))
        self._passing = el("span", aria_hidden="true")
        self._figures = LiveElement(el("span", "score-figures", self._now.element, self._passing))
        self._name = LiveElement(el("small"))
        self._bonus = LiveElement(el("span", "bonus", id="bonus"))
        self.element = _board(el("span", "", self._name.element), self._figures.element, self._bonus.element)

    def label(self, guest: str, is_racing: bool, bonus: int) -> None:
        _name(self._name, guest or (_("You") if is_racing else _("Score")), is_given=bool(guest))
        self._bonus.text(signed(bonus) if bonus else "")

    def draw(self, game: Game, moving: bool) -> None:
        plain, written = str(game.score), number(game.score)
        self._plain.text(plain)
        self._written.text("" if written == plain else written)
        self._figures.set("data-long", abs(game.score) > _LONGEST_IN_LARGE_FIGURES)
        if readings := scores(game, clearings(game) if moving else []):
            self._now.set("data-until", str(readings[-1].until))
            self._passing.replaceChildren(*(hand_view.reading(each, "score") for each in readings))
            # Putting an element back starts its animation again.
            self._figures.element.replaceChildren(self._now.element, self._passing)
        self._figures.set("data-moving", bool(readings))

    def rest(self) -> None:
        self._figures.set("data-moving", False)


class RivalView:
    def __init__(self) -> None:
        self._shown: RivalScore | None = None
        self._face = LiveElement(el("i", "portrait"))
        self._name = LiveElement(el("small"))
        self._score = LiveElement(el("span", "score-figures", id="rival-score"))
        self._bonus = LiveElement(el("span", "bonus", id="rival-bonus"))
        self._news = el("span", id="rival-news")
        who = el("span", "", self._face.element, self._name.element)
        self.element = _board(who, self._score.element, self._bonus.element, self._news, id="race")

    def draw(self, rival: RivalScore | None) -> None:
        if rival is None:
            return
        shown, self._shown = self._shown, rival
        _name(self._name, rival.title, is_given=bool(rival.name))
        self._face.set("data-portrait", rival.opponent is not None and str(rival.opponent))
        self._score.text("–" if rival.score is None else number(rival.score))
        self._score.set("data-long", abs(rival.score or 0) > _LONGEST_IN_LARGE_FIGURES)
        self._bonus.text(signed(rival.bonus) if rival.bonus else "")
        if rival.news != (shown.news if shown else ()):
            self._news.replaceChildren(*(_news(event, alone=len(rival.news) == 1) for event in rival.news))


def _board(who: Element, figures: Element, *below: Element, id: str | None = None) -> Element:
    return el("p", "scoreboard", who, figures, el("span", "", *below), id=id)


def _name(label: LiveElement, name: str, is_given: bool) -> None:
    """A name that a player gave has a look of its own, so that it cannot pass for the game's words."""
    label.text(name)
    label.set("class", "who name" if is_given else "who")


def _news(event: Event, alone: bool) -> Element:
    """A chain has room only for its points."""
    name = EVENTS[event.kind]()
    said = (el("i", "", f"{name} ") if alone else None, points(event)) if event.points else (name,)
    return el("b", "", *said, data_tone=tone(event))


class ClockView:
    def __init__(self) -> None:
        self._played = LiveElement(el("span", id="clock", role="timer"))
        self._left = LiveElement(el("b", id="bonus-left", role="timer"))
        self._arc = LiveElement(svg("circle", r=45, pathLength=1))
        ring = svg(
            "svg", "", svg("circle", r=45), self._arc.element, viewBox="-50 -50 100 100", aria_hidden="true"
        )
        label = el("span", "spoken", _("Seconds left for the bonus"))
        countdown = el("div", "countdown", ring, label, self._left.element)
        played = el("p", "played", el("small", "", _("Time")), self._played.element)
        self.element = el("div", "clock", countdown, played)
        self._whole = LiveElement(self.element)
        self._shown: Countdown | None = None

    def draw(self, milliseconds: int | None, countdown: Countdown | None, held: bool) -> None:
        self._whole.set("data-held", held)
        self._whole.set("hidden", milliseconds is None)
        self._whole.set("data-counting", countdown is not None)
        self._played.text(clock_face(milliseconds or 0))
        if countdown and countdown != self._shown:
            self._shown = countdown
            self._left.text(number(countdown.seconds))
            self._left.set("data-long", countdown.seconds > 99)
            self._arc.set("stroke-dasharray", f"{countdown.share:.3f} 1")


class UnseenView:
    def __init__(self) -> None:
        self._counts = {value: LiveElement(el("span")) for value in range(1, 11)}
        self._columns = {
            value: LiveElement(el("span", "", el("b", "", number(value)), count.element))
            for value, count in self._counts.items()
        }
        columns = (column.element for column in self._columns.values())
        # Translators: the heads of two rows, a few letters wide: each card, and how many of it are to come.
        heads = el("span", "", el("small", "", _("Card")), el("small", "", _("To come")))
        self.element = el("p", "", heads, *columns, id="unseen", aria_hidden="true")

    def draw(self, unseen: Mapping[int, int]) -> None:
        for value, left in unseen.items():
            self._counts[value].text(f"×{number(left)}")
            self._columns[value].set("data-none", not left)
