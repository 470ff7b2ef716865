"""The one play loop: the opening deal, moves, the clock, pause, hints and undo. Its mode decides the rest."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from game import coach
from game.app.play import tips
from game.app.play.mode import Mode, Panel, Way
from game.app.play.table import TableModel
from game.app.shell import routes
from game.app.shell.commands import Button, Command, Do, Place, Toggle
from game.app.shell.dealer import Dealing
from game.app.shell.routes import Entrance, Open, Route
from game.app.shell.scheduler import dispensable
from game.app.shell.screen import Phase, Screen, Services
from game.engine.hands import Seat
from game.engine.rules import write_rules
from game.player.games import daily
from game.player.games.history import entry_name
from game.player.games.ladder import FIRST_DEALS
from game.player.storage.settings import Switch
from game.text import common, narration
from game.text.catalogue import _, labels, sentences, set_apart

if TYPE_CHECKING:
    from game.app.play.hint import Hint

_OPENING_MILLISECONDS = 920
_TICK_MILLISECONDS = 250
# So that a crash gives back little thinking time.
_SAVE_MILLISECONDS = 1_000
# The coach starts on a position once the move's first frames have been drawn.
_STUDY_DELAY_MILLISECONDS = 120
# Building the result is one long task, so it leaves even a slow phone time to draw the last card.
_ENDING_DELAY_MILLISECONDS = 250


class _Do(Enum):
    RESUME = auto()
    HINT_AS_PRACTICE = auto()
    UNDO_AS_PRACTICE = auto()


class _State(Enum):
    DEALING = auto()
    RUNNING = auto()
    PAUSED = auto()


class Pause(NamedTuple):
    text: str
    about: str
    actions: tuple[Button, ...]
    help: tuple[Button, ...]
    cards_to_come: Button
    links: tuple[Button, ...]


class PlayModel(NamedTuple):
    table: TableModel
    pause: Pause | None
    panel: Panel | None
    final: int | None = None
    """The result, for the moment between the last card and the screen that shows it."""


class PlayScreen(Screen):
    survives_reload = True

    def __init__(self, mode: Mode, services: Services, entrance: str = Entrance.RESUMED) -> None:
        """The coach is not loaded until the cards are on the table."""
        super().__init__(mode.route(), services)
        self._mode = mode
        self._sitting = mode.sitting
        self._entrance = entrance
        self._services = services
        self._state = _State.PAUSED
        self._note = ""
        self._hint: Hint | None = None
        self._coached = self._sitting.hinted
        self._tip = ""
        self._tutored = mode.is_timed and not mode.guest and bool(tips.still_untold(self.player.settings))
        self._is_asking = False
        """The question about help stops the clock and hides the cards, but brings up no pause panel."""
        self._ending: Route | Literal[Way.LEAVE] | None = None
        """Where the last card leads, once it has been placed. It is first drawn like any other."""

    @property
    def route(self) -> Route:
        return self._ending if isinstance(self._ending, Route) else self._mode.route()

    @property
    def phase(self) -> Phase:
        if self._mode.is_done():
            return Phase.OVER
        return {_State.DEALING: Phase.READY, _State.RUNNING: Phase.PLAYING}.get(self._state, Phase.PAUSED)

    @property
    def back_steps(self) -> int:
        return 2 if self._mode.is_timed else 1

    @property
    def is_dealing(self) -> bool:
        return self._state is _State.DEALING

    def model(self) -> PlayModel:
        paused = self._state is _State.PAUSED and not self._is_asking
        table, record = self._table(), self._sitting.record
        final = record.final_score if self._ending and record.finished else None
        return PlayModel(table, self._pause_model(table) if paused else None, self._mode.panel(), final)

    def _table(self) -> TableModel:
        mode, sitting, settings = self._mode, self._sitting, self.player.settings
        hint, is_practice = self._hint, mode.is_timed and sitting.record.practice is not None
        table = TableModel(
            sitting.line,
            previews=self._previews,
            playable=bool(self._ending) or not mode.is_done(),
            title="" if is_practice else mode.title(),
            caption=_("Practice") if is_practice else "",
            guest=mode.guest,
            rival=mode.rival(),
            note=hint.reason if hint else self._note,
            link=hint.link if hint else None,
            tags=hint.tags if hint else mode.tags(),
            unseen=sitting.game.unseen if self._shows_unseen else None,
            coached=self._coached,
            tutored=self._tutored,
            milliseconds=sitting.clock.milliseconds if mode.is_timed else None,
            bonus=mode.has_bonus,
            held=sitting.clock.held,
            opening=self.is_dealing,
            pausable=mode.is_timed,
            free_help=is_practice,
            can_undo=self._can_undo,
            can_redo=sitting.can_redo,
            muted=not settings.is_on(Switch.SOUND),
        )
        if self._tip and not hint:
            return table._replace(note=tips.words(self._tip, sitting.game, table.countdown))
        return table

    def enter(self) -> None:
        self._arrive()
        if self._entrance == Entrance.DEALT:
            self._state = _State.DEALING
            self.scheduler.after(_OPENING_MILLISECONDS, self._run)
        elif self._entrance == Entrance.RESUMED:
            self._run()

    def uncover(self) -> None:
        self._is_asking = False
        super().uncover()

    def refresh(self) -> None:
        if self._ending or not self._still_has_game():
            return
        self._mind_previews()
        kept = self.player.history.kept(self._sitting.record)
        if kept and self._mode.is_out_of_date(kept):
            self.navigator.replace(self.route)

    def cover(self) -> None:
        if self._mode.is_timed and self._state is not _State.PAUSED and not self._ending:
            self._state = _State.PAUSED
            self._sitting.pause()
            self.scheduler.cancel(self._run)
            self.scheduler.cancel(self._tick)
            if not self._is_asking:
                self.announcer.say(_("The game is paused."))

    def leave(self) -> None:
        if self._sitting.clock.running:
            self._sitting.pause()

    def take(self, command: Command) -> None:
        if self._ending:
            self._go_on()
            return
        if not self._still_has_game():
            return
        paused = self._state is _State.PAUSED
        match command:
            case Do.PAUSE | Do.ESCAPE | Do.BACK if self._mode.is_timed and not paused:
                self.cover()
            case Do.PAUSE | Do.ESCAPE | _Do.RESUME | Do.GO if paused:
                self._run()
            case _Do.HINT_AS_PRACTICE | _Do.UNDO_AS_PRACTICE:
                self._run()
                self._help(command is _Do.HINT_AS_PRACTICE)
            case Do.BACK | Do.ESCAPE | Open():
                super().take(command)
            case Way.LEAVE | Do.PLAY:
                self.navigator.close(Do.PLAY if command is Do.PLAY else None)
            case Toggle(Switch.CARDS_TO_COME):
                settings = self.player.settings
                settings.turn(Switch.CARDS_TO_COME, not settings.is_on(Switch.CARDS_TO_COME))
            case Do.HINT | Do.UNDO if self._mode.guest:
                self._tell(_("Nobody gets a hint or an undo in this match."))
            case Do.HINT | Do.UNDO if paused:
                self._play(command)
            case _ if paused:
                self.dealer.take(command)
            case _:
                self._run()
                self._play(command)

    def _play(self, command: Command) -> None:
        match command:
            case Place(seat) if not self._mode.is_done():
                self._place(seat)
            case Do.HINT if self._mode.is_timed and not coach.can_advise(self._sitting.game.rules):
                self._run()
                self._tell(common.NO_ADVICE())
            case Do.HINT if self._mode.is_timed:
                self._ask_for_help(_Do.HINT_AS_PRACTICE, _("Show the hint"))
            case Do.UNDO if self._can_undo:
                self._ask_for_help(_Do.UNDO_AS_PRACTICE, _("Undo"))
            case Do.REDO if self._sitting.can_redo:
                self._sitting.redo()
                self._stepped(_("Redone."))
            case Way.ONWARD if onward := self._mode.onward():
                self.navigator.replace(onward)
            case Do.GO if (panel := self._mode.panel()) and panel.obvious:
                self.take(panel.obvious.command)
            case Do.READ:
                game = self._sitting.game
                to_come = narration.to_come(game) if self._shows_unseen else self._face_up_aloud
                self.announcer.say(sentences(narration.whole_table(game, self._previews), to_come))
            case _ if said := self._mode.take(command):
                self._stepped(said)

    @property
    def _previews(self) -> bool:
        is_wanted = self.player.settings.is_on(Switch.PREVIEWS)
        return self._mode.always_previews or (is_wanted and not self._is_stopped)

    @property
    def _is_stopped(self) -> bool:
        """A card is turned up that cannot be played, so nothing may invite a move."""
        return self._mode.is_done() and not self._sitting.game.is_over

    @property
    def _shows_unseen(self) -> bool:
        chosen = self._mode.is_timed and self.player.settings.is_on(Switch.CARDS_TO_COME)
        return chosen or self._hint is not None or self._mode.shows_unseen()

    @property
    def _face_up_aloud(self) -> str:
        panel = self._mode.panel()
        return panel.face_up.aloud if panel and panel.face_up else ""

    @property
    def _can_undo(self) -> bool:
        return self._mode.is_timed and self._sitting.can_undo

    def _run(self) -> None:
        if self._state is _State.RUNNING or not self._still_has_game():
            return
        was_dealing, self._state = self.is_dealing, _State.RUNNING
        self._mind_previews()
        self.scheduler.cancel(self._run)
        game = self._sitting.game
        self._say(
            narration.whole_table(game, previews=False) if game.moves else narration.after_opening(game)
        )
        if self._mode.is_timed:
            self._sitting.resume()
            if was_dealing:
                self._hold_for_tip()
            self._tick()

    def _hold_for_tip(self) -> None:
        if self._sitting.record.deal in FIRST_DEALS:
            self._sitting.clock.hold(tips.HOLD_MILLISECONDS if self._tip else 0)

    def _mind_previews(self) -> None:
        """A pause hides the cards, so previews that are on only then have not been seen."""
        if self._previews and self._state is not _State.PAUSED:
            self._sitting.see_previews()

    def _tick(self) -> None:
        milliseconds = self._sitting.clock.milliseconds
        if milliseconds - self._sitting.record.milliseconds >= _SAVE_MILLISECONDS:
            self._sitting.save()
        self.scheduler.after(_TICK_MILLISECONDS - milliseconds % _TICK_MILLISECONDS + 1, self._tick)

    def _place(self, seat: Seat) -> None:
        if refusal := self._mode.refusal(seat):
            self._tell(refusal)
            return
        outcome = self._mode.play(seat)
        self._arrive()
        self._say(outcome)
        if self._mode.is_done() and (ending := self._mode.ending()):
            self._ending = ending
            self.scheduler.cancel(self._tick)
            self.scheduler.cancel(self._study)
            self.scheduler.after(_ENDING_DELAY_MILLISECONDS, self._go_on)

    def _go_on(self) -> None:
        self.navigator.replace(self._ending) if isinstance(self._ending, Route) else self.navigator.close()

    def _arrive(self) -> None:
        self._note, self._hint = "" if self._is_stopped else self._mode.arrive(), None
        if self._tutored:
            countdown = self._table().countdown
            self._tip = tips.following(self._tip, self._sitting.game, countdown, self.player.settings)
            self._hold_for_tip()
        self.scheduler.drop_work()
        self.scheduler.after(_STUDY_DELAY_MILLISECONDS, self._study)

    def _study(self) -> None:
        game = self._sitting.game
        self.scheduler.drop_work()
        if self._sitting.hinted and not self._hint:
            from game.app.play.hint import hinting

            self.scheduler.work(hinting(game, self._services.coach), self._show_hint)
            return
        self.scheduler.work(dispensable(self._mode.preparing()))
        if coach.can_advise(game.rules) and not game.is_over:
            self.scheduler.work(dispensable(self._mode.studying()))

    def _show_hint(self, hint: Hint) -> None:
        self._hint = hint
        if self._state is _State.RUNNING:
            self.announcer.say(hint.aloud)
        self._study()

    def _ask_for_help(self, agreed: _Do, label: str) -> None:
        """Help takes a game out of the records for good, so a game's first is asked about."""
        at_stake = daily.is_at_stake(self._sitting.record, self.player.local_date)
        if question := self._mode.help_question(at_stake):
            self._is_asking = self._state is not _State.PAUSED
            self.navigator.open(
                routes.ToQuestion(*question, label, agreed, _Do.RESUME if self._is_asking else None)
            )
        else:
            self.take(agreed)

    def _help(self, is_hint: bool) -> None:
        if is_hint:
            self._coached = True
            self._sitting.take_hint()
            self._hint = None
            self._study()
        else:
            self._sitting.undo()
            self._stepped(_("Undone."))

    def _stepped(self, done: str) -> None:
        self._arrive()
        self._say(sentences(done, narration.whole_table(self._sitting.game, previews=False)))

    def _say(self, outcome: str) -> None:
        panel = self._mode.panel()
        note = self._table().note if self._tip else self._note
        self.announcer.say(sentences(outcome, note, panel.text if panel else "", self._face_up_aloud))

    def _tell(self, note: str) -> None:
        self._note, self._tip = note, ""
        self.announcer.say(note)

    def _still_has_game(self) -> bool:
        """If another tab has played on in this game, this tab follows it."""
        if not self._sitting.overtaken:
            return True
        record = self._sitting.record
        filed, game = self.player.history.filed(record), entry_name(record)
        if not (self._mode.guest or filed or self.player.history.kept(record)):
            # It has been erased.
            self.navigator.start_over(routes.ToStart())
            return False
        if filed is None:
            self.navigator.replace(self.route)
        else:
            self.navigator.start_over(routes.ToResult(game) if filed.finished else routes.ToStart())
        self.announcer.notify(
            "other-tab",
            _("This game ended in another tab.") if filed else _("This game went on in another tab."),
        )
        return False

    def _pause_model(self, table: TableModel) -> Pause:
        record, is_detour, guest = self._sitting.record, self._mode.is_detour, self._mode.guest
        return Pause(
            _("The clock is stopped and your game is kept.")
            if (self.player.store.all_saved if guest else self.player.history.is_saved(record))
            else _("The clock is stopped. This game cannot be saved, so keep the page open."),
            labels(
                # With its number, a guest could play the same cards again for the records.
                _("Your turn, {name}", name=set_apart(guest)) if guest else common.deal_name(record.deal),
                common.rules_in_force(record.rules, self.player.settings.default_rules),
            ),
            (
                Button("resume", _("Resume"), _Do.RESUME, "primary"),
                *([] if is_detour else [Button("new-game", _("New game"), Dealing.NEW_GAME)]),
            ),
            () if table.free_help or guest else table.help_buttons,
            Button(
                "pause-cards-to-come",
                _("Cards to come"),
                Toggle(Switch.CARDS_TO_COME),
                on=self.player.settings.is_on(Switch.CARDS_TO_COME),
            ),
            (
                Button("pause-rules", _("Rules"), Open(routes.ToRules(write_rules(record.rules))), "quiet"),
                Button("pause-settings", _("Settings"), Open(routes.ToSettings()), "quiet"),
                Button("menu", _("Back") if is_detour else _("Menu"), Do.BACK, "quiet"),
            ),
        )
