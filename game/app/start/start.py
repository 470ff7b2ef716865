"""The start screen, which is always at the bottom of the stack."""

from datetime import date
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.app.shell import routes
from game.app.shell.commands import Button, Command, Continue, Do
from game.app.shell.dealer import MATCH_LOST, Dealing, continue_buttons
from game.app.shell.routes import Goal, Open
from game.app.shell.screen import Phase, Screen, Services
from game.app.start.ladder import MatchCard, match_card
from game.app.start.offline import OfflineMenu, OfflineModel
from game.coach.slices import Work
from game.engine.rules import Rules, write_rules
from game.player.games import daily
from game.player.games.daily import State
from game.player.games.history import entry_name
from game.player.games.match import is_undecided
from game.player.games.puzzles import PuzzleLog
from game.player.games.record import Record
from game.player.storage.settings import Switch
from game.player.storage.store import GROUP_ME
from game.text import common
from game.text.catalogue import _
from game.text.figures import day_name
from game.text.opponents import you_beat

if TYPE_CHECKING:
    from game.app.friends.week import WeekTable


class Front(StrEnum):
    """What the screen gives its room to. `boot.js` chooses between the first two before Python runs."""

    PITCH = auto()
    TODAY = auto()
    OFFER = auto()
    GROUP = auto()


class Callout(NamedTuple):
    title: str
    text: str
    is_problem: bool = False
    challenge: str = ""
    """Who scored what, with the score marked as strong."""


class GroupWeek(NamedTuple):
    table: "WeekTable"
    above: tuple[Button, ...]
    """The guide for a newcomer, and while it is news, who won last week."""


class StartModel(NamedTuple):
    front: Front
    callout: Callout | None
    resume: Button | None
    """The obvious action, when that is not Play: a paused game, the guide, or an answered challenge."""
    play: Button
    games: tuple[Button, ...]
    rules: Button
    sheets: tuple[Button, ...]
    offline_menu: OfflineModel
    match: tuple[Button, MatchCard] | None = None
    """It leads to the ladder."""
    guide: Button | None = None
    """On a newcomer's start screen, it comes before the match and the other games."""
    two_players: Button | None = None
    week: GroupWeek | None = None


class MenuScreen(Screen):
    """What the start screen and a game on offer share, since both fill the page's static frame."""

    def __init__(self, route: routes.Route, services: Services) -> None:
        super().__init__(route, services)
        self.offline_menu = OfflineMenu(services)
        self.own: Record | None = None
        """This tab's paused game."""

    @property
    def phase(self) -> Phase:
        return Phase.PAUSED if self.own else Phase.READY

    @property
    def is_newcomer(self) -> bool:
        """Until the guide or a game has been finished."""
        return self.player.settings.is_on(Switch.OFFER_GUIDE)

    def take(self, command: Command) -> None:
        if not (self.dealer.take(command) or self.offline_menu.take(command)):
            super().take(command)


class LinkScreen(MenuScreen):
    """What a link offers."""

    survives_reload = True
    _route: routes.ToLink

    @property
    def back_steps(self) -> int:
        """A link in the address has an entry of its own in the browser's history."""
        return 0 if self._route.in_address else 1

    def cover(self) -> None:
        self.scheduler.cancel(self.refresh)

    def offering(
        self, callout: Callout, obvious: Button | None, label: str, games: list[Button], rules: Rules | None
    ) -> StartModel:
        """`label` is Play's, which is the obvious action unless another is given."""
        return StartModel(
            Front.OFFER,
            callout,
            obvious,
            Button("start", label, Do.PLAY, "" if obvious else "primary"),
            (*games, Button("decline", _("Not now"), Do.BACK, "quiet")),
            _rules_button(rules),
            _sheet_buttons(),
            self.offline_menu.model(),
        )


def _rules_button(rules: Rules | None) -> Button:
    """For the rules of one game, or with None, of the next."""
    return Button(
        "open-rules", _("Rules"), Open(routes.ToRules(write_rules(rules) if rules else "")), "quiet"
    )


def _sheet_buttons() -> tuple[Button, ...]:
    return (
        Button("open-records", _("Records"), Open(routes.ToRecords()), "quiet"),
        Button("open-friends", _("Friends"), Open(routes.ToFriends()), "quiet"),
        Button("open-settings", _("Settings"), Open(routes.ToSettings()), "quiet"),
    )


def learn_button(goal: Goal, style: str = "") -> Button:
    return Button("learn", _("Learn to play"), Open(routes.ToGuide(goal)), style, _("Eight short steps"))


# A tab left open overnight comes to offer the new day's deal.
_DATE_CHECK_MILLISECONDS = 30_000


class _Do(Enum):
    DAILY = auto()


class StartScreen(MenuScreen):
    _streak = 0
    _owes_group = False
    _lost_by: Record | None = None
    """An unfinished game that has just lost the match. No result has told of that."""

    @property
    def back_steps(self) -> int:
        return 0

    def refresh(self) -> None:
        player = self.player
        self._today, self._owes_group = player.local_date, False
        self.own, others = self.dealer.waiting()
        unfinished = [game for game in (self.own, *others) if game]
        # Today's attempt has a button already.
        others = [game for game in others if not (game.deal == self._today.day and game.is_daily_attempt)]
        # Play resumes the match's open game.
        self._resumes = not self.dealer.match_waits and any(
            is_undecided(game) and game.moves for game in others
        )
        if not self.own and not self.dealer.match_waits:
            others = [game for game in others if not is_undecided(game)]
        self._games = continue_buttons(others, "resume-1" if self.own else "resume")
        self._match = player.ladder.match
        self._solved = sum(solving.is_solved for solving in PuzzleLog(player.store).on(self._today.day))
        calendar = player.history.calendar()
        self._daily_state = _state_of(calendar(self._today.day), self._today.day)
        self.scheduler.after(_DATE_CHECK_MILLISECONDS, self._check_date)
        # The first slice finds the match, and counts a streak of some weeks. Play waits for no more.
        self.scheduler.drop_work()
        self.scheduler.work(self._catching_up(calendar, unfinished))
        self.scheduler.run()

    def cover(self) -> None:
        self.scheduler.cancel(self._check_date)

    def model(self) -> StartModel:
        own = self.own
        in_force = common.rules_in_force(
            own.rules if own else self.player.settings.rules, self.player.settings.default_rules
        )
        waits = common.MATCH_WAITS() if self.dealer.match_waits and not own else ""
        told = "\n".join(filter(None, (MATCH_LOST() if self._lost_by else "", in_force, waits)))
        state = _("Not sent to your group yet") if self._owes_group else self._daily_state
        daily_detail = "\n".join(filter(None, (state, common.streak(self._streak))))
        get_better = (
            ()
            if self.is_newcomer
            else (Button("get-better", _("Get better"), Open(routes.ToLearn()), "quiet"),)
        )
        match = match_card(self._match) if self._match else None
        return StartModel(
            Front.PITCH if self.is_newcomer else Front.TODAY,
            Callout("", told) if told else None,
            self._resume_button(own) if own else None,
            Button("start", _("New game"), Dealing.AGREED if own == self._lost_by else Dealing.NEW_GAME)
            if own
            else Button("start", _("Resume your game") if self._resumes else _("Play"), Do.PLAY, "primary"),
            (Button("daily", _("Daily deal"), _Do.DAILY, detail=daily_detail), self._puzzles(), *self._games),
            _rules_button(own.rules if own else None),
            (*get_better, *_sheet_buttons()),
            self.offline_menu.model(),
            (Button("open-ladder", match.name, Open(routes.ToLadder()), detail=match.aloud), match)
            if match
            else None,
            learn_button(Goal.BACK if own else Goal.GAME) if self.is_newcomer else None,
            Button("two-players", _("Two players"), Open(routes.ToTwoPlayers()), "quiet"),
        )

    def take(self, command: Command) -> None:
        match command:
            case Do.GO | Do.PLAY if self.own:
                self.dealer.take(Continue(entry_name(self.own)))
            case Do.GO | Do.PLAY | Do.PLAY_WHEN_READY if not self.own:
                self.dealer.play()
            case _Do.DAILY:
                self._open_daily()
            case _:
                super().take(command)

    def _puzzles(self) -> Button:
        detail = _("{number} of 3 solved", number=self._solved) if self._solved else _("Three a day")
        return Button("puzzles", _("Puzzles"), Open(routes.ToPuzzles()), detail=detail)

    def _resume_button(self, own: Record) -> Button:
        """An earlier day's deal is named, so that it is not taken for today's."""
        is_earlier = isinstance(own.deal, date) and own.deal != self._today.day
        detail = common.deal_name(own.deal) if is_earlier else ""
        return Button("resume", _("Resume your game"), Continue(entry_name(own)), "primary", detail)

    def _check_date(self) -> None:
        self.scheduler.after(_DATE_CHECK_MILLISECONDS, self._check_date)
        if self.player.local_date != self._today:
            self.refresh()

    def _catching_up(self, calendar: daily.Calendar, unfinished: list[Record]) -> Work[None]:
        self._match = yield from self.player.ladder.updating()
        self._lost_by = next(filter(self.player.ladder.was_just_lost_by, unfinished), None)
        self._streak = yield from daily.counting_streak(calendar, self._today)
        if calendar(self._today.day).counts and self.player.store.names(GROUP_ME):
            from game.player.sharing.groups import Groups

            groups = Groups(self.player)
            self._owes_group = any(map(groups.unsent, groups.followed()))

    def _open_daily(self) -> None:
        """The date is read again here, in case midnight has just passed."""
        today = self.player.world.today()
        if self.player.history.calendar()(today).state in (State.OPEN, State.PLAYING):
            self.dealer.open_day(today)
        else:
            self.navigator.open(routes.ToFriends() if self._owes_group else routes.ToCalendar())


def _state_of(judged: daily.Day, day: date) -> str:
    if judged.attempt and judged.counts and (beaten := daily.beaten(judged.attempt)):
        return you_beat(beaten)
    return day_name(day) if judged.state is State.OPEN else common.day_state(judged)
