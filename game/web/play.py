"""A game in progress: the opening deal, moves, the clock, pause, hints and undo."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.hands import Seat
from game.engine.rules import Rules
from game.player.sitting import Sitting
from game.web import dom, menus, narration, words
from game.web.screen import SEAT_COMMANDS, Screen
from game.web.widgets import button, el, fill

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

_OPENING_MILLISECONDS = 920
_TICK_MILLISECONDS = 250
# So that a crash gives back little thinking time.
_SAVE_MILLISECONDS = 1_000


class Play(Screen):
    """The game is in its opening deal, running or paused. The sitting's clock tells the last two apart."""

    name = "play"
    depth = 2

    def __init__(self, app: App, sitting: Sitting, opening: bool) -> None:
        super().__init__(app)
        self._sitting = sitting
        self._opening = opening
        self._skipping = False

    @property
    def rules(self) -> Rules:
        return self._sitting.game.rules

    @property
    def _paused(self) -> bool:
        return not (self._opening or self._sitting.clock.running)

    def enter(self) -> None:
        self._draw_name()
        self._draw(moving=self._opening)
        if not self._opening or dom.document.hidden:
            self._pause()
            return
        self.app.set_phase("ready")
        self.app.sound.play(self._sitting.game)
        self.app.timer.start(_OPENING_MILLISECONDS)
        self.focus()

    def focus(self) -> None:
        (dom.by_id("resume") if self._paused else self.app.table.hole).focus()

    def leave(self) -> None:
        if self._sitting.clock.running:
            self._sitting.pause()

    def back(self) -> None:
        if self._paused:
            self.app.show_start()
        else:
            self._pause()

    def interrupt(self) -> None:
        if not self._paused:
            self._pause()

    def refresh(self) -> None:
        self._caught_up()

    def touch(self) -> None:
        # The click that follows this same touch must not place a card that the player has not yet seen.
        self._skipping = self._opening
        if self._opening:
            self.resume()

    def choose(self, seat: Seat) -> None:
        skipping, self._skipping = self._skipping, False
        if not skipping:
            self._place(seat)

    def command(self, name: str | None) -> bool:
        self._skipping = False
        if name in ("pause", "escape"):
            (self.resume if self._paused else self._pause)()
            return True
        if self._opening or (self._paused and name == "go"):
            self.resume()
        if self._paused:
            return False
        if name in SEAT_COMMANDS:
            self._place(SEAT_COMMANDS[name])
        elif name == "hint":
            self._hint()
        elif name == "undo" and self._sitting.can_undo:
            self._as_practice("Undo", lambda: self._step(self._sitting.undo, "Undone."))
        elif name == "redo" and self._sitting.can_redo:
            self._step(self._sitting.redo, "Redone.")
        elif name == "rules":
            menus.open_rules(self.app)
        elif name == "read":
            self.app.notices.say(narration.whole_table(self._sitting.game, self.app.previews))
        return name is not None

    def tick(self) -> None:
        if self._opening:
            # Points may still be rising from a hand, so the table is left as it is.
            self._opening = False
            self.app.table.end_opening()
            self._run()
            return
        milliseconds = self._draw_clock()
        if milliseconds - self._sitting.record.milliseconds >= _SAVE_MILLISECONDS:
            self._sitting.save()
        self.app.timer.start(_TICK_MILLISECONDS - milliseconds % _TICK_MILLISECONDS + 1)

    def resume(self) -> None:
        if self._caught_up():
            self._opening = False
            self.app.panel.replaceChildren()
            self._draw()
            self._run()
            self.focus()

    def _run(self) -> None:
        game = self._sitting.game
        self._sitting.resume()
        self.app.set_phase("playing")
        self.app.notices.say(
            narration.whole_table(game, previews=False) if game.moves else narration.after_opening(game)
        )
        self.tick()

    def _pause(self) -> None:
        app, record = self.app, self._sitting.record
        self._opening = False
        self._sitting.pause()
        app.timer.stop()
        app.screen_work.stop()
        self._draw_clock()
        fill(
            app.panel,
            el("h2", "", "Paused"),
            el("p", "muted", "The clock is stopped and your game is kept."),
            button("resume", "Resume", self.resume, "primary"),
            self._way_out(),
            el(
                "div",
                "row",
                button("pause-rules", "Rules", lambda: menus.open_rules(app), "quiet"),
                button("pause-settings", "Settings", lambda: menus.open_settings(app), "quiet"),
                button("menu", "Menu", app.show_start, "quiet"),
            ),
        )
        app.set_phase("paused")
        app.notices.say(f"Paused. {words.game_name(record)}.")
        self.focus()

    def _way_out(self) -> Element:
        return button("new-game", "New game", self.app.deal_anew)

    def _place(self, seat: Seat) -> None:
        app, sitting = self.app, self._sitting
        if self._opening:
            self.resume()
        if self._paused or not self._caught_up():
            return
        app.screen_work.stop()
        sitting.place(seat)
        self._draw(moving=True)
        app.notices.say(narration.after_move(sitting.game))
        app.sound.play(sitting.game)
        if sitting.game.is_over:
            app.hold(None)
            app.show_result(sitting.record, just_played=True)

    def _step(self, move: Callable[[], None], done: str) -> None:
        if self._caught_up():
            self.app.screen_work.stop()
            move()
            self._draw_name()
            self._draw()
            self.app.notices.say(f"{done} {narration.whole_table(self._sitting.game, previews=False)}")

    def _hint(self) -> None:
        from game.coach import can_advise
        from game.web.hint import show_hint

        def show() -> None:
            self._sitting.take_help()
            self._draw_name()
            show_hint(self.app, self._sitting.line)

        if can_advise(self.rules):
            self._as_practice("Show the hint", show)
        else:
            self.app.table.note(words.NO_ADVICE)
            self.app.notices.say(words.NO_ADVICE)

    def _as_practice(self, label: str, action: Callable[[], None]) -> None:
        """Help takes a game out of the records for good, so a game's first is asked about."""
        record = self._sitting.record
        if record.practice:
            action()
            return

        def agree() -> None:
            if self.app.screen is self:
                action()

        self.app.sheets.confirm(
            "Turn this into a practice game?",
            "A game with a hint or an undo is practice. It does not count for your records"
            f"{' or your streak' if record.is_daily_attempt else ''}.",
            label,
            agree,
            closed=self.resume,
        )

    def _caught_up(self) -> bool:
        """Whether this tab still has the game. If another has played on in it, this one follows."""
        app, history = self.app, self.app.player.history
        if not self._sitting.overtaken:
            return True
        record = self._sitting.record
        filed, kept = history.filed(record), history.kept(record)
        app.sheets.close_all()
        app.hold(None)
        if filed and filed.finished:
            app.show_result(filed)
        elif kept and not filed:
            app.play(app.player.sit(kept))
        else:
            app.show_start()
        app.notices.show("other-tab", f"This game {'ended' if filed else 'went on'} in another tab.")
        return False

    def _draw(self, moving: bool = False) -> None:
        self.app.table.draw(self._sitting.line, self.app.previews, moving)
        self.app.table.draw_tools(self._sitting.can_undo, self._sitting.can_redo)
        self._draw_clock()

    def _draw_name(self) -> None:
        self.app.table.set_up(words.table_name(self._sitting.record), playable=True)

    def _draw_clock(self) -> int:
        milliseconds = self._sitting.clock.milliseconds
        self.app.table.draw_clock(milliseconds, self.rules)
        return milliseconds
