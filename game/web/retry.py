"""Trying a mistake again: a practice game that says how the new move compares, and leads back."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.coach.review import MoveReview
from game.engine.hands import Seat
from game.player.sitting import Sitting
from game.web.play import Play
from game.web.review_words import shown_cost
from game.web.widgets import button

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element


class Retry(Play):
    def __init__(self, app: App, sitting: Sitting, mistake: MoveReview, review: Callable[[], None]) -> None:
        super().__init__(app, sitting, opening=False)
        self._mistake = mistake
        self._position = sitting.game.moves
        self._review = review

    def begin(self) -> None:
        self.app.hold(self._sitting)
        self.app.show(self)
        self.resume()
        self._tell("Try again: find the better move.")

    def _place(self, seat: Seat) -> None:
        retried = self._sitting.game.moves == self._position
        super()._place(seat)
        if retried and self.app.screen is self and self._sitting.game.moves != self._position:
            gap = shown_cost(self._mistake, seat)
            found = "Yes, that is the best move. Play on, or pause to go back to the review."
            self._tell(
                f"That is {gap:.1f} points short of the best. Undo to try another." if gap > 0 else found
            )

    def _way_out(self) -> Element:
        return button("back-to-review", "Back to the review", self._leave_for_review)

    def _leave_for_review(self) -> None:
        self._sitting.abandon()
        self.app.hold(None)
        self._review()

    def _tell(self, text: str) -> None:
        self.app.table.note(text)
        self.app.notices.add(text)
