"""The review: one move in plain words, and under More, the lines of play, the chart and the sum."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.review.line import Account
from game.app.review.review import Move, ReviewModel
from game.app.shell.commands import Browse, Button
from game.text.catalogue import _
from game.web.browser import dom
from game.web.kit import charts
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el
from game.web.stage import StageView

if TYPE_CHECKING:
    from game.web.browser.interfaces import DomEvent, Element


class ReviewView(StageView[ReviewModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        controls = self.controls
        self._title = LiveElement(el("h2", id="review-title"))
        self._lines: Region[tuple[Button, ...]] = Region(el("div", "row", id="lines"), self._choices)
        self._move = Region(el("p", id="review-move"), _told)
        self._lesson: Region[Button | None] = Region(el("div", "row"), lambda link: controls.buttons([link]))
        self._account: Region[Account | None] = Region(el("div", id="review-more"), self._unfolded)
        self._actions: Region[tuple[Button, ...]] = Region(el("div", "row"), controls.buttons)
        self._slider = LiveElement(el("div", role="slider", tabindex=0, aria_label=_("Move"), id="moves"))
        self._here: Element | None = None
        self._last = -1
        # A range input would do, but that iOS moves one only by its thumb.
        controls.listen("pointerdown", self._grab, self._slider.element)
        controls.listen("pointermove", self._drag, self._slider.element)

    def draw(self, model: ReviewModel) -> None:
        controls = self.controls
        self.lay_out("review")
        self.table.draw(model.table)
        previous, following = controls.icon(model.previous, "previous"), controls.icon(model.next, "next")
        more = controls.fold(model.more)
        if self._last < 0:
            parts = self._lines.element, self._move.element, self._lesson.element, self._account.element
            self.root.append(
                el("header", "", self._title.element, more, controls.icon(model.close, "close")),
                el("div", "", *parts, id="review-body", tabindex=0, role="group", aria_label=_("Review")),
                el("div", "steps", previous, self._actions.element, following),
            )
        self._last = model.last
        self._title.text(model.move.title)
        self._lines.show(model.lines)
        self._move.show(model.move)
        self._lesson.show(model.lesson)
        self._account.show(model.account)
        self._actions.show(model.actions)
        if model.account and self._here:
            self._here.setAttribute("x", charts.percent(100 * model.at / (model.last + 1)))
            values = {
                "valuemin": 0,
                "valuemax": model.last,
                "valuenow": model.at,
                "valuetext": model.move.title,
            }
            for name, value in values.items():
                self._slider.set(f"aria-{name}", str(value))

    def focus(self) -> None:
        dom.focus_in_place(dom.by_id("next-move"))

    def _choices(self, lines: tuple[Button, ...]) -> list[Element]:
        return (
            [*self.controls.buttons(lines), el("p", "muted", _("These scores are before the time bonus."))]
            if lines
            else []
        )

    def _unfolded(self, account: Account | None) -> list[Element | None]:
        if account is None:
            return []
        picture, self._here = charts.moves(account.lucks, account.gaps)
        self._slider.element.replaceChildren(picture)
        return [
            charts.figure(
                "move-chart",
                _("Bars show luck, and pins show mistakes."),
                self._slider.element,
                el("p", "spoken", account.moves_aloud),
            ),
            charts.figure("account", "", charts.waterfall(account.terms, account.score, account.aloud)),
            el("p", "muted", account.with_bonus) if account.with_bonus else None,
            self.controls.button(account.explain),
        ]

    def _grab(self, event: DomEvent) -> None:
        self._slider.element.setPointerCapture(event.pointerId)
        self._drag(event)

    def _drag(self, event: DomEvent) -> None:
        if self._slider.element.hasPointerCapture(event.pointerId):
            box = self._slider.element.getBoundingClientRect()
            self.controls.send(Browse(int((event.clientX - box.left) / box.width * (self._last + 1))))


def _told(move: Move) -> list[Element | str]:
    return [
        move.told,
        " ",
        el("strong", "", move.judgement),
        " ",
        move.reason,
        " ",
        el("span", "", move.aside),
    ]
