"""The result, in the final table's place. Its parts arrive one by one, and each has room waiting for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.result.result import Comparison, Details, Grading, Item, ResultModel, Score
from game.app.shell.commands import Button
from game.text.catalogue import _
from game.web.browser import dom
from game.web.kit.controls import Send
from game.web.kit.elements import LiveElement, Region, el, named
from game.web.kit.stars import stars
from game.web.stage import StageView

if TYPE_CHECKING:
    from game.web.browser.interfaces import Element

# result.css steps through this many figures as the score counts up.
_COUNTED_STEPS = 14


class ResultView(StageView[ResultModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        controls = self.controls
        self._score = Region(el("div", "tally"), _score)
        self._grading = Region(el("div", "grading"), _grading)
        self._comparison = Region(el("p", id="standing"), _comparison)
        self._retry: Region[Button | str | None] = Region(el("div", "retry"), self._way_to_retry)
        self._asides: Region[tuple[Button | None, ...]] = Region(el("div", "asides"), controls.buttons)
        self._actions: Region[tuple[Button, ...]] = Region(el("div", "actions"), self._buttons)
        self._extras: Region[tuple[Button, ...]] = Region(el("div", "row extras"), controls.buttons)
        self._details: Region[Details | None] = Region(el("div", id="details"), self._unfolded)
        summary = el("div", "summary", self._score.element, self._grading.element, self._comparison.element)
        rest = self._asides.element, self._retry.element, self._actions.element, self._extras.element
        self._whole = LiveElement(el("div", "", summary, *rest, id="result"))
        self.root.append(self._whole.element)
        self._stage = LiveElement(dom.by_id("stage"))
        self._has_fold = False

    def draw(self, model: ResultModel) -> None:
        self.lay_out("result")
        self.table.draw(model.table)
        self._stage.set("data-celebrating", model.celebrating)
        self._whole.set("data-ungraded", model.retry is None)
        self._score.show(model.score)
        self._grading.show(model.grading)
        self._comparison.show(model.comparison)
        self._whole.set("data-duel", model.table.gap is not None)
        self._asides.show((model.parting, model.unsaved))
        self._retry.show(model.retry)
        self._actions.show((model.again, *model.buttons))
        self._extras.show(model.extras)
        fold = self.controls.fold(model.more)
        if not self._has_fold:
            self._has_fold = True
            self._whole.element.append(fold, self._details.element)
        if self._details.show(model.details) and model.details:
            self._details.element.scrollIntoView(False)

    def focus(self) -> None:
        dom.focus_in_place(dom.by_id("again"))

    def close(self) -> None:
        super().close()
        self._stage.set("data-celebrating", False)

    def _way_to_retry(self, retry: Button | str | None) -> list[Element | str | None]:
        return [self.controls.button(retry) if isinstance(retry, Button) else retry]

    def _buttons(self, buttons: tuple[Button, ...]) -> list[Element]:
        return [self.controls.button(buttons[0]), self.controls.row(buttons[1:])]

    def _unfolded(self, details: Details | None) -> list[Element]:
        if details is None:
            return []
        items = el("table", "items", el("tbody", "", *map(_item, details.items)), aria_label=_("Points"))
        return [items, el("p", "muted", details.about, id="about"), self.controls.button(details.deal_again)]


def _score(score: Score) -> list[Element]:
    """The true score is there from the start. The count is only drawn over it."""
    steps = (
        round(score.counted_from + (score.final - score.counted_from) * step / _COUNTED_STEPS)
        for step in range(_COUNTED_STEPS + 1)
    )
    count = el("span", "count", el("span", "", "\n".join(map(str, steps))), aria_hidden="true")
    final = el("span", "", str(score.final), id="final-score")
    bonus = el("b", "chip", score.bonus, data_tone="bonus") if score.bonus else None
    return [
        el("h2", "", el("span", "spoken", _("Final score")), el("span", "figure", final, count)),
        el("p", "", bonus, " ", score.about_time, id="time"),
    ]


def _grading(grading: Grading) -> list[Element | None]:
    return [
        None if grading.stars is None else stars(grading.stars, grading.stars_aloud),
        el("p", "", el("strong", "", grading.play), " ", el("span", "", grading.luck), id="verdict"),
    ]


def _comparison(comparison: Comparison) -> list[Element | str | None]:
    headline = el("strong", "", *named(comparison.headline)) if comparison.headline else None
    return [headline, " ", *named(comparison.text)]


def _item(item: Item) -> Element:
    return el(
        "tr", "", el("th", "", item.name, scope="row"), el("td", "", item.detail), el("td", "", item.points)
    )
