"""The review: one move in plain words, over one picture of the whole game."""

from game.app.review.review import Course, Move, ReviewModel
from game.app.shell.commands import Browse, Button
from game.coach.appraisal import Grade
from game.text.catalogue import _
from game.web.browser import dom
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.charts import Scale, percent
from game.web.kit.controls import Controls, Send
from game.web.kit.elements import LiveElement, Region, el, fill, named, svg
from game.web.kit.emblems import stars
from game.web.stage import StageView


class Scrubber:
    """A range input would do, but that iOS moves one only by its thumb."""

    def __init__(self, controls: Controls, id_: str, label: str) -> None:
        self._send = controls.send
        self._live = LiveElement(el("div", "scrubber", role="slider", tabindex=0, aria_label=label, id=id_))
        self._at = self._last = 0
        self.element = self._live.element
        for kind, listener in (
            ("pointerdown", self._grab),
            ("pointermove", self._drag),
            ("keydown", self._key),
        ):
            controls.listen(kind, listener, self.element)

    def show(self, at: int, last: int, aloud: str) -> None:
        self._at, self._last = at, last
        for name, value in {"min": 0, "max": last, "now": at, "text": aloud}.items():
            self._live.set(f"aria-value{name}", str(value))

    def _grab(self, event: DomEvent) -> None:
        self.element.setPointerCapture(event.pointerId)
        self._drag(event)

    def _drag(self, event: DomEvent) -> None:
        if self.element.hasPointerCapture(event.pointerId):
            box = self.element.getBoundingClientRect()
            self._send(Browse(int((event.clientX - box.left) / box.width * (self._last + 1))))

    def _key(self, event: DomEvent) -> None:
        stops = {"ArrowLeft": self._at - 1, "ArrowRight": self._at + 1, "Home": 0, "End": self._last}
        if event.key in stops:
            # The review takes the arrows wherever the focus is, and must not step twice.
            event.stopPropagation()
            self._send(Browse(stops[event.key]))


_DOT_RADII = {Grade.SLIP: 2, Grade.MISTAKE: 3, Grade.BLUNDER: 4.5}


class ReviewView(StageView[ReviewModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        controls = self.controls
        self._title = LiveElement(el("h2", id="review-title"))
        self._switch: Region[Button | None] = Region(el("div", id="lines"), lambda to: controls.buttons([to]))
        self._move = Region(el("p", id="review-move"), self._told)
        self._course = Region(el("div", "chart", id="move-chart"), self._picture)
        self._actions: Region[tuple[Button, ...]] = Region(el("div", "row"), controls.buttons)
        self._slider = Scrubber(controls, "moves", _("Move"))
        self._here = LiveElement(svg("rect", "here", height="100%", rx=2))
        self._is_built = False

    def draw(self, model: ReviewModel) -> None:
        controls = self.controls
        self.lay_out("review")
        self.table.draw(model.table)
        previous, following = controls.icon(model.previous, "previous"), controls.icon(model.next, "next")
        if not self._is_built:
            close, words = controls.icon(model.close, "close"), self._move.element
            self.root.append(
                el("header", "", self._title.element, self._switch.element, close),
                el("div", "", words, id="review-body", tabindex=0, role="group", aria_label=_("Review")),
                self._course.element,
                el("div", "steps", previous, self._actions.element, following),
            )
        self._is_built = True
        self._title.text(model.move.title)
        self._switch.show(model.switch)
        self._move.show(model.move)
        self._course.show(model.course)
        self._actions.show(model.actions)
        self._here.set("x", percent(100 * model.at / (model.last + 1)))
        self._here.set("width", percent(100 / (model.last + 1)))
        self._slider.show(model.at, model.last, model.move.title)

    def focus(self) -> None:
        dom.focus_in_place(dom.by_id("next-move"))

    def _told(self, move: Move) -> list[Element | str]:
        link = self.controls.buttons([move.link])
        return [move.told, " ", el("strong", "", move.judgement), " ", move.reason, " ", *link]

    def _picture(self, course: Course) -> list[Element]:
        fill(self._slider.element, svg("svg", "", self._here.element, *_marks(course), aria_hidden="true"))
        rows = (
            el("p", "", el("span", "", *named(name)), " ", el("b", "", score)) for name, score in course.rows
        )
        earned = None if course.stars is None else stars(course.stars, course.stars_aloud)
        return [el("div", "rows", *rows), self._slider.element, el("p", "muted", earned, course.summary)]


def _marks(course: Course) -> list[Element]:
    """Against a rival the line runs through the middle, so that each bar points to the row of who leads."""
    heights, width = course.heights, 100 / len(course.heights)
    reach = max(1, *map(abs, heights))
    y = Scale(-reach if len(course.rows) > 1 else min(0, *heights), reach, 80, 2)
    marks = [svg("line", "axis", x2="100%", y1=percent(y(0)), y2=percent(y(0)))]
    for at, height in enumerate(heights):
        box = {
            "x": (at + 0.12) * width,
            "y": y(max(height, 0)),
            "width": width * 0.76,
            "height": abs(y(height) - y(0)),
        }
        marks.append(svg("rect", "gain" if height > 0 else "", **{k: percent(v) for k, v in box.items()}))
    for at, grade in course.marks:
        marks.append(svg("circle", "loss", cx=percent((at + 0.5) * width), cy="91%", r=_DOT_RADII[grade]))
    return marks
