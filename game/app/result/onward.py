"""The ways on from a result, of which one is the obvious one."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.app.result.ending import Ending
from game.app.shell.coaching import costliest
from game.app.shell.commands import Button, Command, Do
from game.app.shell.dealer import Against, Dealer, continue_buttons
from game.app.shell.routes import (
    Open,
    ToBackup,
    ToCalendar,
    ToLesson,
    ToParty,
    ToRetry,
    ToReview,
    ToStandings,
)
from game.coach.appraisal import Appraisal
from game.coach.lessons import lessons
from game.engine.game import Game
from game.engine.rules import write_rules
from game.player.games import daily
from game.player.games.grading import costliest_habit
from game.player.games.history import entry_name
from game.player.games.match import is_undecided
from game.player.games.record import Field, Offer, Record, write_deal
from game.player.player import Player
from game.player.sharing import duels
from game.player.sharing.friends import Friends
from game.player.sharing.standings import place_among
from game.text import common, share
from game.text.catalogue import _, labels
from game.text.friends import place
from game.text.lessons import lesson_title
from game.text.opponents import name_of
from game.text.review import gap

_WORTH_RETRYING = 2
"""In points."""


class _Do(Enum):
    DEAL_AGAIN = auto()


class Ways(NamedTuple):
    obvious: Button
    others: tuple[Button, ...]
    advice: Button | None
    """The costliest move, or after a lost match, a lesson."""
    extras: tuple[Button, ...]
    leave: Button
    streak: Button | None
    """It leads to the calendar."""


class Onward:
    def __init__(self, player: Player, dealer: Dealer, friends: Friends, record: Record) -> None:
        self._player = player
        self._dealer = dealer
        self._friends = friends
        self._record = record
        self._extras: list[Button] = []
        self._streak: Button | None = None
        self._lesson: Button | None = None
        theirs = friends.rival_of(record) if record.finished else None
        self.is_answer = bool(
            theirs and not duels.answers(theirs, record) and not record.field(Field.REMATCH)
        )
        """Whether it was the friend who set the challenge."""

    def refresh(self) -> None:
        record, player = self._record, self._player
        self._extras, self._streak = [], None
        if record.is_daily_attempt and record.finished and daily.is_at_stake(record, player.local_date):
            streak = common.streak(player.history.streak(*player.local_date)) or _("Calendar")
            self._streak = Button("open-calendar", streak, Open(ToCalendar()), "quiet link")
        if len(results := self._friends.on(record.deal)) > bool(record.rival):
            label = labels(_("Friends’ table"), place(*place_among(record, results)))
            table = Open(ToStandings(write_deal(record.deal)))
            self._extras.append(Button("friends-table", label, table, "quiet link"))
        own, others = self._dealer.waiting()
        paused = [game for game in (own, *others) if game and not is_undecided(game)]
        self._extras += [button for button in continue_buttons(paused)[:1] if button.id != "take-up"]

    def choose_lesson(self, counted: Sequence[Record]) -> None:
        """The one on the costliest habit of these games."""
        rules, habit = self._record.rules, costliest_habit(counted)
        themes = [lesson.theme for lesson in lessons(rules)]
        if themes:
            theme = habit.theme if habit and habit.theme in themes else themes[0]
            label = _("Lesson: {title}", title=lesson_title(theme))
            self._lesson = Button(
                "lesson-link", label, Open(ToLesson(theme, write_rules(rules))), "quiet link"
            )

    def ways(self, ending: Ending, games: Sequence[Game]) -> Ways:
        record, extras = ending.record, list(self._extras)
        again, send = Button("again", self._again(ending), Do.PLAY), Button("share", self._send(), Do.SHARE)
        is_daily = record.finished and record.is_daily_attempt and not ending.is_race
        obvious, other = (
            (send, again) if self.is_answer or is_daily or share.awaits_rematch(record) else (again, send)
        )
        if not ending.just_played:
            extras.append(Button("deal-again", _("Practise this deal"), _Do.DEAL_AGAIN, "quiet link"))
        if not self._player.history.is_saved(record):
            detail = _("Storage is full or blocked. Make a backup to keep it.")
            extras.append(Button("unsaved", _("This game is not saved"), Open(ToBackup()), "danger", detail))
        review = Button("review", _("Review"), Open(ToReview(entry_name(record))))
        passing = Button("pass-phone", _("Pass the phone"), Open(ToParty(entry_name(record))))
        return Ways(
            obvious._replace(style="primary"),
            (other, review, passing) if record.finished else (other, review),
            self._advice(ending, games),
            tuple(extras),
            Button("menu", _("Menu") if ending.just_played else _("Back"), Do.BACK),
            self._streak,
        )

    def take(self, command: Command, ending: Ending) -> bool:
        """Returns whether the command led to a game."""
        record = ending.record
        match command:
            case Do.PLAY if ending.is_race:
                self._dealer.deal(Offer(rules=record.rules), is_rematch=True)
            case Do.PLAY if self._is_for_fun(ending):
                self._dealer.take(Against(record.opponent))
            case Do.PLAY:
                self._dealer.play()
            case _Do.DEAL_AGAIN:
                self._dealer.deal(Offer(record.deal, record.rules))
            case _:
                return self._dealer.take(command)
        return True

    def _is_for_fun(self, ending: Ending) -> bool:
        """Whether the player has just chosen to play alone, or against someone already beaten."""
        record, present = ending.record, self._player.ladder.match
        is_chosen = not (record.field(Field.MATCH) or record.field(Field.REMATCH))
        if not (ending.just_played and is_chosen) or isinstance(record.deal, date):
            return False
        return record.opponent is None or (present is not None and record.opponent < present.opponent)

    def _again(self, ending: Ending) -> str:
        match, promotion = ending.match, ending.promotion
        if ending.is_race:
            return _("Rematch")
        if promotion and promotion.coming is not None:
            return _("Play {name}", name=name_of(promotion.coming))
        if match and ending.just_played:
            return _("New match") if match.is_won or match.is_lost else _("Next game")
        return _("Play again") if self._is_for_fun(ending) else _("New game")

    def _send(self) -> str:
        if self.is_answer:
            return _("Send back")
        return _("Send the rematch") if share.awaits_rematch(self._record) else _("Share")

    def _advice(self, ending: Ending, games: Sequence[Game]) -> Button | None:
        review, match = ending.review, ending.match
        if match and match.is_lost and ending.just_played:
            return self._lesson
        at = costliest(review) if review and not ending.promotion else None
        if review is None or at is None or review.moves[at].cost < _WORTH_RETRYING:
            return None
        move = review.moves[at]
        cost = gap(Appraisal.of(games[at], move.values), move.seat)
        label = _("Move {move} cost {points} points. Try it again", move=at + 1, points=cost)
        return Button("retry", label, Open(ToRetry(entry_name(ending.record), at)), "quiet link")
