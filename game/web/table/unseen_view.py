"""The cards to come: a small card for each value, over how many of it are left, each row with its name."""

from __future__ import annotations

from collections.abc import Mapping

from game.text.catalogue import _
from game.text.figures import number
from game.web.kit.elements import LiveElement, el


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
