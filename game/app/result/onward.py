"""The ways on from a result: what to play next, Share and Review. `ways` chooses the obvious one."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.app.friends.group import InGroup
from game.app.result.ending import Ending
from game.app.shell.coaching import lesson_link
from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import Open, ToBackup, ToPuzzles, ToReview
from game.app.shell.screen import Services
from game.coach.opponents import OPPONENTS
from game.coach.thumb import Theme
from game.player.games.daily import State
from game.player.games.grading import costliest_habit
from game.player.games.history import entry_name
from game.player.games.record import Fact, Offer, Record
from game.player.sharing import meetings
from game.player.sharing.friends import friend_entry
from game.text import share
from game.text.catalogue import _
from game.text.opponents import name_of


class _Next(Enum):
    DAILY = auto()
    REMATCH = auto()
    SAME_DEAL = auto()
    IN_MATCH = auto()
    SAME_KIND = auto()


class Ways(NamedTuple):
    obvious: Button
    others: tuple[Button, ...]
    links: tuple[Button, ...]
    leave: Button


class Onward:
    def __init__(self, services: Services, record: Record) -> None:
        self._player = services.player
        self._dealer = services.dealer
        self._record = record
        self._habit = Theme.SEVEN
        self._has_newer_daily = self._has_open_game = False
        theirs = services.friends.rival_of(record) if record.finished else None
        self._friend = friend_entry(theirs) if theirs else ""
        self.is_answer = bool(
            theirs and not meetings.answers(theirs, record) and not record.field(Fact.REMATCH)
        )
        """Whether it was the friend who set the challenge."""

    def refresh(self) -> None:
        deal, today = self._record.deal, self._player.world.today()
        is_past = isinstance(deal, date) and deal < today
        self._has_newer_daily = is_past and self._player.history.calendar()(today).state is State.OPEN
        self._has_open_game = not self._dealer.match_waits and self._player.ladder.open_game() is not None

    def find_habit(self, counted: Sequence[Record]) -> None:
        """The costliest of these games, for the lesson after a lost match."""
        if habit := costliest_habit(counted):
            self._habit = habit.theme

    def ways(self, ending: Ending, group: InGroup | None) -> Ways:
        record, game = self._record, entry_name(self._record)
        play, send = self._next(ending, group), Button("share", self._send(), Do.SHARE)
        is_news = (
            record.finished and record.is_daily_attempt and not (ending.is_race or self._has_newer_daily)
        )
        is_owed = self.is_answer or share.awaits_rematch(record)
        sharing: list[Button] = []
        if group:
            sharing = [
                *([group.share] if group.table else []),
                send._replace(label=_("Share with someone else")),
            ]
            send, is_owed = group.table or group.share, not self._has_newer_daily
        links = (each._replace(style="quiet link") for each in sharing)
        obvious, other = (send, play) if is_news or is_owed else (play, send)
        return Ways(
            obvious._replace(style="primary"),
            (other, Button("review", _("Review"), Open(ToReview(game, friend=self._friend)))),
            tuple(filter(None, (*links, self._lesson(ending), self._unsaved()))),
            Button("menu", _("Menu") if ending.just_played else _("Back"), Do.BACK),
        )

    def take(self, command: Command) -> bool:
        """Returns whether the command led to a game."""
        record, dealer = self._record, self._dealer
        match command:
            case _Next.DAILY:
                dealer.open_day(self._player.world.today())
            case _Next.REMATCH:
                dealer.deal(Offer(rules=record.rules), is_rematch=True)
            case _Next.SAME_DEAL:
                dealer.deal(Offer(record.deal, record.rules))
            case _Next.IN_MATCH:
                dealer.play()
            case _Next.SAME_KIND:
                dealer.another(record)
            case _:
                return False
        return True

    def _next(self, ending: Ending, group: InGroup | None) -> Button:
        match, promotion = ending.match, ending.promotion
        if self._has_newer_daily:
            return Button("again", _("Play today’s deal"), _Next.DAILY)
        if promotion and promotion.coming is not None:
            return Button("again", _("Play {name}", name=name_of(promotion.coming)), _Next.IN_MATCH)
        if ending.is_race and not group:
            return Button("again", _("Rematch"), _Next.REMATCH)
        if match:
            label = _("New match") if match.is_won or match.is_lost else _("Next game")
            return Button("again", label, _Next.IN_MATCH)
        if not ending.just_played:
            return Button("deal-again", _("Practise this deal"), _Next.SAME_DEAL)
        if self._dealer.is_for_fun(self._record):
            return Button("again", _("Play again"), _Next.SAME_KIND)
        if self._has_open_game:
            return Button("again", _("Resume your game"), _Next.IN_MATCH)
        return Button("again", _("New game"), _Next.SAME_KIND)

    def _send(self) -> str:
        if self.is_answer:
            return _("Send back")
        return _("Send the rematch") if share.awaits_rematch(self._record) else _("Share")

    def _lesson(self, ending: Ending) -> Button | None:
        """On the next opponent's best trick, or after a lost match, on the player's costliest habit.
        After the House, what is left to learn is in the puzzles."""
        match, promotion, rules = ending.match, ending.promotion, self._record.rules
        if promotion:
            if promotion.coming is None:
                return Button("puzzles-link", _("Now try the puzzles"), Open(ToPuzzles()), "quiet link")
            return lesson_link(OPPONENTS[promotion.coming].best_trick, rules)
        return lesson_link(self._habit, rules) if match and match.is_lost else None

    def _unsaved(self) -> Button | None:
        if self._player.history.is_saved(self._record):
            return None
        detail = _("Storage is full or blocked. Make a backup to keep it.")
        return Button("unsaved", _("This game is not saved"), Open(ToBackup()), "danger", detail)
