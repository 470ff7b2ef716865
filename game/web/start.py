"""The start screen. Its frame is static HTML; this fills in what is on offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.player.errors import FutureDealError
from game.player.offer import Offer
from game.player.record import Record, rivals_record
from game.player.settings import Switch
from game.web import dom, menus, offline, words
from game.web.screen import Screen
from game.web.widgets import button, el, fill, on

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

# A tab left open overnight comes to offer the new day's deal.
_DATE_CHECK_MILLISECONDS = 30_000


class Start(Screen):
    name = "start"
    depth = 0

    def __init__(self, app: App, offer: Offer | None = None, problem: str = "") -> None:
        """`offer` is a game that a link or the player has named; `problem` is why a link named none."""
        super().__init__(app)
        self._offer = offer
        self._problem = problem
        if offer and offer.deal:
            app.player.practice_on(offer.deal)

    @property
    def rules(self) -> Rules:
        return self.app.player.rules_for(self._offer or Offer())

    def enter(self) -> None:
        dom.by_id("start").removeAttribute("data-pressed")
        self.refresh()
        self.focus()

    def focus(self) -> None:
        dom.by_id("resume" if self._resume_first else "start").focus()

    def leave(self) -> None:
        # Other screens use some of the same ids.
        for id_ in ("offer", "more-games", "more-screens", "offline"):
            dom.by_id(id_).replaceChildren()

    def command(self, name: str | None) -> bool:
        if name == "go":
            self.focus()
            dom.document.activeElement.click()
        return name == "go"

    def tick(self) -> None:
        if self.app.player.world.today() != self._today:
            self.refresh()
        self.app.timer.start(_DATE_CHECK_MILLISECONDS)

    def refresh(self) -> None:
        app = self.app
        if app.sitting and app.sitting.overtaken:
            app.hold(None)
        self._today = app.player.world.today()
        try:
            self._draw_main()
        except FutureDealError as error:
            # The date has gone back since the offer was made, as it can on a journey west.
            self._offer, self._problem = None, str(error)
            self._draw_main()
        fill(dom.by_id("more-games"), *self._more_games())
        fill(
            dom.by_id("more-screens"),
            button("open-records", "Records", lambda: menus.open_records(app), "quiet"),
            button("open-deal", "Enter code", lambda: menus.open_deal_field(app), "quiet"),
            button("open-settings", "Settings", lambda: menus.open_settings(app), "quiet"),
        )
        fill(dom.by_id("offline"), *offline.controls(app.notices))
        app.timer.start(_DATE_CHECK_MILLISECONDS)
        app.set_phase("paused" if app.sitting else "ready")

    @property
    def _resume_first(self) -> bool:
        """A paused game is the obvious action, unless another one has been asked for."""
        return bool(self.app.sitting and not self._offer)

    def _draw_main(self) -> None:
        app, offer, start = self.app, self._offer, dom.by_id("start")
        resume = self._resume("primary") if self._resume_first else None
        fill(dom.by_id("offer"), self._callout(), resume)
        start.setAttribute("class", "button" if resume else "button primary")
        if offer:
            begun = self._begun(offer)
            start.textContent = (
                "Continue this deal" if begun else "Take the challenge" if offer.rival else "Play"
            )
            on("click", "start", lambda: self._take(offer))
        else:
            start.textContent = "New game" if resume else "Play a normal game" if self._problem else "Play"
            on("click", "start", lambda: app.deal(Offer()) if self._problem else app.deal_anew())

    def _callout(self) -> Element | None:
        if self._problem:
            return el(
                "p",
                "callout",
                el("strong", "", "That link does not open a game"),
                self._problem,
                role="alert",
            )
        offer = self._offer or Offer()
        rules = self.rules
        lines = [words.rules_in_force(rules)]
        title = None
        if offer.deal:
            title = el("strong", "", words.deal_name(offer.deal))
            practice = None if self._begun(offer) else self.app.player.practice_on(offer.deal)
            lines.insert(0, f"Practice: {words.PRACTICE[practice]}." if practice else "")
        if offer.deal and offer.rival:
            theirs = rivals_record(Record("", 0, offer.deal, rules), offer.rival)
            lines.insert(0, f"A friend scored {words.outcome(theirs)}.")
        text = " ".join(filter(None, lines))
        return el("p", "callout", title, el("span", "muted", text)) if title or text else None

    def _more_games(self) -> list[Element | None]:
        app, offer = self.app, self._offer
        resume = None if self._resume_first else self._resume("")
        learn = button("learn", "Learn to play", lambda: menus.open_guide(app, offer), detail="in one minute")
        extra = resume or (learn if app.settings.is_on(Switch.OFFER_GUIDE) else None)
        if not offer:
            return [self._daily(), extra]
        answer = app.player.answer_to(offer)
        compare = (
            button("compare", "Compare with your game", lambda: self._compare(answer)) if answer else None
        )
        return [extra, compare, button("decline", "Not now", app.show_start)]

    def _resume(self, style: str) -> Element | None:
        app = self.app
        if sitting := app.sitting:
            return button("resume", "Resume your game", lambda: app.play(sitting, resume=True), style)
        return continue_button(app)

    def _daily(self) -> Element:
        history = self.app.player.history
        attempts, streak = history.attempts(self._today), history.streak(self._today)
        if not attempts:
            state = words.day_name(self._today)
        elif attempts[0].finished:
            state = (
                f"{'Practice:' if attempts[0].practice else 'Scored'} {words.number(attempts[0].final_score)}"
            )
        else:
            state = "Given up" if history.filed(attempts[0]) else "In progress"
        detail = f"{state} · {streak}-day streak" if streak else state
        return button("daily", "Daily deal", self._open_daily, detail=detail)

    def _open_daily(self) -> None:
        """The date is read again here, in case midnight has just passed."""
        offer = Offer(self.app.player.world.today())
        attempts = self.app.player.history.attempts(self.app.player.world.today())
        if attempts and attempts[0].finished:
            self.app.show_result(attempts[0])
        elif attempts and not self._begun(offer):
            self.app.offer(offer)
        else:
            self._take(offer)

    def _begun(self, offer: Offer) -> Record | None:
        """An unfinished game on the offered deal, which goes on instead of a second one being dealt."""
        games = self.app.player.history.unfinished()
        same = (game for game in games if game.deal == offer.deal and offer.rules in (None, game.rules))
        return next(
            (game._replace(rival=offer.rival or game.rival) for game in same if not game.practice), None
        )

    def _take(self, offer: Offer) -> None:
        if begun := self._begun(offer):
            self.app.go_on_with(begun)
        elif self.app.player.world.today() != self._today and offer is self._offer:
            self.refresh()
        else:
            self.app.deal(offer)

    def _compare(self, answer: Record) -> None:
        self.app.player.history.amend(answer)
        self.app.address.drop_link()
        self.app.show_result(answer)


def continue_button(app: App) -> Element | None:
    """For a game that a link interrupted, or that another tab has."""

    def go_on() -> None:
        for record in app.player.history.unfinished()[:1]:
            app.go_on_with(record)

    waiting = app.player.history.unfinished()
    return button("resume", "Resume", go_on, detail=words.deal_name(waiting[0].deal)) if waiting else None
