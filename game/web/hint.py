"""The hint: what each hand is worth, which is best, and which cards are left."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.coach.advice import advising
from game.engine.game import Game
from game.engine.hands import Seat
from game.web import words

if TYPE_CHECKING:
    from game.web.app import App


def show_hint(app: App, games: Sequence[Game]) -> None:
    game = games[-1]

    def draw(values: dict[Seat, float]) -> None:
        shown = {seat: round(game.score + value, 1) for seat, value in values.items()}
        best = max(values, key=values.__getitem__)
        for seat, hand in app.table.hands.items():
            top = shown[seat] == shown[best]
            hand.coach("best" if top else "expected", words.number(shown[seat], 1), best=top, chosen=top)
        app.table.draw_unseen(game.unseen)
        worths = ", ".join(f"{words.seat_name(seat)} {value}" for seat, value in shown.items())
        left = ", ".join(f"{count} worth {value}" for value, count in game.unseen.items() if count) or "none"
        app.notices.say(f"Best: {words.seat_name(best)}. Expected score: {worths}. Cards left: {left}.")

    app.screen_work.run(advising(game), draw)
