"""The result, beside the final table."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.hands import Kind
from game.player.clock import duration
from game.player.offer import Offer
from game.player.record import Record, rivals_record
from game.player.settings import Switch
from game.player.stats import tally
from game.web import dom, narration, offline, words
from game.web.screen import Screen
from game.web.start import continue_button
from game.web.study import Study
from game.web.widgets import button, el, fill

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

# A quick player taps on after the last card. The result takes no tap until there has been this long a lull.
_SETTLE_MILLISECONDS = 800


class Result(Screen):
    name = "result"

    def __init__(self, app: App, record: Record, just_played: bool) -> None:
        super().__init__(app)
        self._record = record
        self._settling = just_played
        self._beaten: int | None = None
        self._extras = el("div", "row")

    @cached_property
    def _study(self) -> Study:
        return Study(self._record)

    def enter(self) -> None:
        app, record = self.app, self._record
        app.table.set_up("Before the time bonus" if record.bonus else "Score", playable=False)
        if self._settling:
            # The score comes with the last move. The rest follows in a task of its own, so neither is long.
            fill(app.panel, self._score())
            app.panel.setAttribute("data-settling", "")
            app.timer.start(_SETTLE_MILLISECONDS)
            app.notices.add(f"Final score {narration.spoken(record.final_score)}.")
            dom.soon(self._take_stock)
        else:
            app.table.draw(self._study.games, previews=False)
            app.table.draw_clock(record.milliseconds, record.rules)
            self._draw()
        app.set_phase("over")

    def _take_stock(self) -> None:
        app = self.app
        self._beaten = app.player.history.beaten_best(self._record)
        if app.settings.is_on(Switch.OFFER_GUIDE):
            app.settings.turn(Switch.OFFER_GUIDE, False)
        if app.screen is self:
            self._draw()

    def _draw(self) -> None:
        app = self.app
        fill(app.panel, self._outcome(), self._versus(), self._items(), self._footnote(), *self._actions())
        self.refresh()
        if not self._study.review:
            app.screen_work.run(self._study.reviewing(app.player.history), lambda _: self._draw_verdict())

    def focus(self) -> None:
        if again := dom.find("again"):
            again.focus()

    def leave(self) -> None:
        self.tick()

    def touch(self) -> None:
        if self._settling:
            self.app.timer.start(_SETTLE_MILLISECONDS)

    def tick(self) -> None:
        self._settling = False
        self.app.panel.removeAttribute("data-settling")

    def refresh(self) -> None:
        extras = [continue_button(self.app), offline.update_button()]
        fill(self._extras, *extras)
        self._extras.toggleAttribute("hidden", not any(extras))

    def command(self, name: str | None) -> bool:
        if name == "go":
            self._again()
        elif name == "escape":
            self.back()
        elif name == "read":
            self.app.notices.say(narration.whole_table(self._study.games[-1], previews=False))
        return name is not None

    def _outcome(self) -> Element:
        best = None
        if self._beaten is not None:
            best = el(
                "b",
                "chip",
                f"New personal best! Was {words.number(self._beaten)}",
                data_tone="seven",
                id="best",
            )
        verdict = el("h2", "", self._study.verdict or "Game over", id="verdict")
        return el(
            "div", "outcome", el("span", "spoken", "Final score"), self._score(), el("div", "", verdict, best)
        )

    def _score(self) -> Element:
        return el("span", "", str(self._record.final_score), id="final-score")

    def _draw_verdict(self) -> None:
        if verdict := self._study.verdict:
            dom.by_id("verdict").textContent = verdict
            self.app.notices.add(f"{verdict}.")

    def _versus(self) -> Element | None:
        record = self._record
        if not record.rival:
            return None
        theirs = rivals_record(record, record.rival)
        lead = record.final_score - theirs.final_score
        outcome = f"You win by {lead}" if lead > 0 else f"Your friend wins by {-lead}" if lead else "A tie"
        detail = f"You {words.outcome(record)} · Friend {words.outcome(theirs)}"
        aside = ", as practice" if theirs.practice else ""
        return el("p", "callout", el("strong", "", outcome), el("span", "muted", detail + aside), id="versus")

    def _items(self) -> Element:
        record, rules = self._record, self._record.rules
        each = {Kind.QUICK_SEVEN: rules.quick_seven, Kind.SEVEN: rules.seven}
        rows = [
            _item(
                f"{words.EVENTS[kind]}s",
                f"{len(points)} × {each[kind]}" if kind in each else words.count(len(points), "time"),
                sum(points),
            )
            for kind, points in tally(self._study.games).items()
        ]
        within = f"{duration(record.milliseconds)} of {rules.bonus_seconds}"
        if record.milliseconds > rules.bonus_seconds * 1_000:
            within = f"{duration(record.milliseconds)}, over {rules.bonus_seconds} s"
        body = el("tbody", "", *rows, _item("Time bonus", within, record.bonus))
        return el("table", "items", body, aria_label="Points")

    def _footnote(self) -> Element:
        record, player = self._record, self.app.player
        notes = [words.deal_name(record.deal)]
        if record.practice:
            notes.append(f"Practice: {words.PRACTICE[record.practice]}")
        elif isinstance(record.deal, date) and (streak := player.history.streak(player.world.today())):
            notes.append(f"{streak}-day streak")
        return el(
            "p", "muted", " · ".join(filter(None, [*notes, words.rules_in_force(record.rules)])), id="about"
        )

    def _actions(self) -> list[Element]:
        named = self._record.rival or not isinstance(self._record.deal, int)
        return [
            button("again", "Play a new deal" if named else "Play again", self._again, "primary"),
            el(
                "div",
                "row",
                button("review", "Review", self._review),
                button("share", "Share", self._share),
                button("menu", "Menu", self.back),
            ),
            self._extras,
        ]

    def _again(self) -> None:
        if not self._settling:
            self.app.deal(Offer())

    def _review(self) -> None:
        from game.web.review import ReviewScreen

        self.app.show(ReviewScreen(self.app, self._study, lambda: self.app.show(self)))

    def _share(self) -> None:
        from game.web.share import share_game

        share_game(self.app, self._record)


def _item(name: str, detail: str, points: int) -> Element:
    return el(
        "tr", "", el("th", "", name, scope="row"), el("td", "", detail), el("td", "", words.signed(points))
    )
