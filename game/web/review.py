"""The review: any game, step by step on the real table, with the coach's account of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.coach.hindsight import searching
from game.coach.review import Grade, MoveReview
from game.coach.slices import Work
from game.engine.hands import Seat
from game.player.record import replayed, rivals_record
from game.web import charts, dom, narration, review_words, words
from game.web.retry import Retry
from game.web.screen import Screen
from game.web.study import Study
from game.web.widgets import button, el, enable, fill, flag, icon_button, on

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

_WATCH_MILLISECONDS = 1_100
_YOU, _FRIEND, _BEST = "You", "Friend", "Best possible"


class ReviewScreen(Screen):
    """It shows one *line* of play at a time: the player's, the friend's or the best possible."""

    name = "review"
    depth = 2

    def __init__(self, app: App, study: Study, back: Callable[[], None]) -> None:
        super().__init__(app)
        record = study.record
        self._back = back
        self._lines: dict[str, Study | None] = {_YOU: study}
        if record.rival and record.finished:
            self._lines[_FRIEND] = Study(rivals_record(record, record.rival))
        self._lines[_BEST] = None
        self._own = self._study = study
        self._line = _YOU
        self._at = 0
        self._watching = False
        self._here: Element | None = None

    def enter(self) -> None:
        app = self.app
        controls = el(
            "div",
            "row",
            icon_button("previous-move", "previous", "Previous move", lambda: self._browse(self._at - 1)),
            button("review-action", "", self._act, "primary"),
            button("next-mistake", "Next mistake", self._next_mistake),
            icon_button("next-move", "next", "Next move", lambda: self._browse(self._at + 1)),
        )
        body = el("div", id="review-body", tabindex=0, role="group", aria_label="Review")
        fill(app.panel, el("div", "row", id="lines"), body, el("p", id="review-move"), controls)
        app.table.set_up(words.game_name(self._own.record), playable=False)
        app.set_phase("over")
        self._draw()
        self.focus()
        app.screen_work.run(self._studying(), lambda _: None)

    def focus(self) -> None:
        dom.by_id("next-move").focus()

    def back(self) -> None:
        self._back()

    def command(self, name: str | None) -> bool:
        if name in ("left", "right"):
            self._browse(self._at + (1 if name == "right" else -1))
        elif name == "escape":
            self.back()
        elif name == "read":
            self.app.notices.say(narration.whole_table(self._study.games[self._at], previews=True))
        else:
            return False
        return True

    def tick(self) -> None:
        self._watching = self._watching and self._at + 1 < self._last
        self._go(self._at + 1)

    def interrupt(self) -> None:
        self._browse(self._at)

    def _studying(self) -> Work[None]:
        """Each part is drawn as it becomes known."""
        for study in filter(None, list(self._lines.values())):
            if study.coachable and not study.review:
                yield from study.reviewing(self.app.player.history)
                if study is self._study:
                    self._draw()
        best = yield from searching(self._own.games[0])
        # It is given the player's own time, so that the two scores differ by the cards alone.
        self._lines[_BEST] = Study(replayed(self._own.record._replace(id="", moves=best.moves, rival=None)))
        self._draw_lines()

    @property
    def _last(self) -> int:
        return len(self._study.games) - 1

    @property
    def _reviewed(self) -> tuple[MoveReview, ...]:
        return self._study.review.moves if self._study.review else ()

    @property
    def _mistakes(self) -> list[int]:
        return [at for at, move in enumerate(self._reviewed) if move.grade is not Grade.BEST]

    def _switch(self, line: str) -> None:
        if study := self._lines[line]:
            self._line, self._study = line, study
            self._at, self._watching = 0, line == _BEST
            self._draw()

    def _browse(self, at: int) -> None:
        self._watching = False
        self._go(at)

    def _next_mistake(self) -> None:
        """Slips are passed over while there is worse to see."""
        mistakes = [
            at for at in self._mistakes if self._reviewed[at].grade is not Grade.SLIP
        ] or self._mistakes
        self._browse(next((at for at in mistakes if at > self._at), mistakes[0]))

    def _act(self) -> None:
        """Try again from a mistake; anywhere else, start or stop watching."""
        if self._at in self._mistakes and not self._watching:
            sitting = self.app.player.try_again(self._study.record, self._at)
            Retry(self.app, sitting, self._reviewed[self._at], lambda: self.app.show(self)).begin()
        else:
            self._watching = not self._watching and self._last > 0
            self._go(self._at if self._at < self._last else 0)

    def _draw(self) -> None:
        self._draw_lines()
        fill(dom.by_id("review-body"), *self._body())
        self._go(self._at, stepping=False)

    def _draw_lines(self) -> None:
        def tab(line: str, study: Study | None) -> Element:
            record = study.record if study else None
            score = "…" if not record else words.number(record.final_score) if record.finished else "gave up"
            short = line.split()[0]
            id_, label = f"line-{short.lower()}", short if _FRIEND in self._lines else line
            pressed, waiting = flag(line == self._line), flag(study is None)
            return button(
                id_, label, lambda: self._switch(line), "", score, aria_pressed=pressed, aria_disabled=waiting
            )

        explain = icon_button("explain-review", "help", "What the figures mean", self._explain)
        close = icon_button("close-review", "close", "Close the review", self.back)
        tabs = (tab(*line) for line in self._lines.items())
        fill(dom.by_id("lines"), *tabs, explain if self._own.coachable else None, close)

    def _body(self) -> list[Element | None]:
        study, review = self._study, self._study.review
        self._here = None
        if self._line == _BEST:
            return [el("p", "callout", review_words.HINDSIGHT, id="hindsight")]
        if not study.coachable:
            unfinished = "The coach reviews finished games only."
            return [el("p", "callout", words.NO_ADVICE if study.record.finished else unfinished)]
        if not review:
            return [el("p", "muted", "The coach is going through the game…")]
        *terms, total = (charts.Term(*term) for term in review_words.account(review, study.record))
        on("input", "move-slider", lambda: self._browse(int(dom.by_id("move-slider").value)))
        slider = el("input", id="move-slider", type="range", min=0, max=self._last, aria_label="Move")
        costs = [0 if move.grade is Grade.BEST else move.cost for move in review.moves]
        chart, self._here = charts.moves_chart([move.luck for move in review.moves], costs, slider)
        return [charts.waterfall("account", terms, total), chart]

    def _explain(self) -> None:
        terms = (el("p", "", el("b", "", term), f" {text}") for term, text in review_words.TERMS.items())
        self.app.sheets.open("review-terms", "What the figures mean", *terms)

    def _go(self, at: int, stepping: bool = True) -> None:
        app, games = self.app, self._study.games
        at = min(max(at, 0), self._last)
        moving, self._at = stepping and at == self._at + 1, at
        app.table.draw(games[: at + 1], previews=True, moving=moving)
        if at < self._last:
            self._tag_hands(Seat(games[at + 1].moves[-1]))
        self._draw_move()
        self._draw_controls()
        if self._watching:
            app.timer.start(_WATCH_MILLISECONDS)
        else:
            app.timer.stop()

    def _tag_hands(self, played: Seat) -> None:
        move = self._reviewed[self._at] if self._reviewed else None
        for seat, hand in self.app.table.hands.items():
            better = bool(move and seat is move.best and seat is not played)
            worth = words.number(self._study.games[self._at].score + move.values[seat], 1) if move else ""
            caption = "played" if seat is played else "better" if better else "expected" if move else ""
            hand.coach(caption, worth, best=better, chosen=seat is played)

    def _draw_move(self) -> None:
        games, at = self._study.games, self._at
        told, judgement, luck = review_words.ending(self._study.record), "", ""
        if at < self._last:
            told = review_words.move(games[at], games[at + 1], self._last)
        if at < len(self._reviewed):
            judgement, luck = (
                review_words.judgement(self._reviewed[at]),
                review_words.luck(self._reviewed[at]),
            )
        fill(dom.by_id("review-move"), f"{told} ", el("strong", "", judgement), f" {luck}")
        self.app.notices.say(f"{told} {judgement} {luck}".strip())

    def _draw_controls(self) -> None:
        at = self._at
        enable(dom.by_id("previous-move"), at > 0)
        enable(dom.by_id("next-move"), at < self._last)
        dom.by_id("next-mistake").toggleAttribute("hidden", not self._mistakes)
        label = "Stop" if self._watching else "Try again" if at in self._mistakes else "Watch"
        dom.by_id("review-action").textContent = label
        if self._here:
            self._here.setAttribute("x", f"{100 * at / (self._last + 1):.2f}%")
            dom.by_id("move-slider").value = str(at)
