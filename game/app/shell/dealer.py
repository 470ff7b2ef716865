"""How a game comes to the table: dealt, continued, or dealt in place of the one that was there."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.app.shell.announcer import Announcer
from game.app.shell.commands import Button, Command, Continue
from game.app.shell.routes import Entrance, Navigator, ToGame, ToLink, ToQuestion, ToResult
from game.app.shell.tab import Tab
from game.coach.slices import finish
from game.player.games import daily
from game.player.games.daily import State
from game.player.games.history import entry_name
from game.player.games.ladder import FIRST_DEALS
from game.player.games.match import MATCH, Match, is_undecided
from game.player.games.record import Fact, Offer, OnTable, Record
from game.player.player import Player
from game.player.storage.settings import Switch
from game.text import common
from game.text.catalogue import N_, _, sentences
from game.text.opponents import last_chance

MATCH_LOST = N_("You lost the match. The next one starts level.")
_MOST_OFFERED = 2


class Dealing(Enum):
    NEW_GAME = auto()
    AGREED = auto()
    """A new game, with no question asked."""


class Against(NamedTuple):
    """Play a new deal off the ladder, against this opponent or alone."""

    opponent: int | None


class Dealer:
    def __init__(self, player: Player, tab: Tab, navigator: Navigator, announcer: Announcer) -> None:
        self._player = player
        self._tab = tab
        self._navigator = navigator
        self._announcer = announcer

    def waiting(self) -> tuple[Record | None, list[Record]]:
        """This tab's paused game, and the other unfinished ones."""
        unfinished = self._player.history.unfinished()
        own = self._tab.own(unfinished)
        return own, [record for record in unfinished if record is not own]

    @property
    def match_waits(self) -> bool:
        """It does while the player has house rules."""
        return self._player.settings.rules != self._player.settings.default_rules

    def take(self, command: Command) -> bool:
        """Obeys the commands that lead to a game. Returns whether this was one."""
        match command:
            case Continue(game):
                self._navigator.start_over(ToGame(game, Entrance.RESUMED))
            case Against(opponent):
                self._deal(Offer(), opponent)
            case Dealing.NEW_GAME | Dealing.AGREED:
                self._deal_anew(agreed=command is Dealing.AGREED)
            case _:
                return False
        return True

    def play(self) -> None:
        """The match's open game, or else its next."""
        player = self._player
        match = finish(player.ladder.updating())
        if self.match_waits:
            self.deal(Offer())
        elif begun := player.ladder.open_game():
            self.take(Continue(entry_name(begun)))
        else:
            self._deal(Offer(self._first_deal(match)), match.opponent, in_match=True)

    def another(self, record: Record) -> None:
        """What "New game" deals after this one: a game of the same kind.

        A daily deal or a link has no other of its kind, and leads to the match. But while that has an open
        game the new one is off the ladder, so that nobody finds an old game with its clock running.
        """
        if record.field(Fact.REMATCH):
            self.deal(Offer(rules=record.rules), is_rematch=True)
        elif self.is_for_fun(record):
            self._deal(Offer(), record.opponent)
        elif self._player.ladder.open_game():
            self.deal(Offer())
        else:
            self.play()

    def is_for_fun(self, record: Record) -> bool:
        """Whether a game was played alone, or off the ladder against someone who has been beaten."""
        if record.field(Fact.REMATCH) or record.field(MATCH) is not None or isinstance(record.deal, date):
            return False
        if record.opponent is None:
            return record.field(Fact.OPPONENT) is not None
        return record.opponent < (self._player.ladder.match or Match()).opponent

    def deal(self, offer: Offer, is_rematch: bool = False) -> None:
        """A game off the ladder, against the present opponent. A rematch waits for the friend instead."""
        opponent = None if is_rematch else finish(self._player.ladder.updating()).opponent
        self._deal(offer, opponent, is_rematch)

    def _deal(
        self, offer: Offer, opponent: int | None, is_rematch: bool = False, in_match: bool = False
    ) -> None:
        """A game in progress is not lost: it stays saved, to be continued."""
        self._announcer.clear()
        record = self._player.deal(offer, is_rematch, opponent, in_match).record
        self._navigator.start_over(ToGame(entry_name(record), Entrance.DEALT))

    def _first_deal(self, match: Match) -> int | None:
        """For a newcomer, the next of the deals that bring the rules in."""
        if match.opponent or self._player.history.count_filed() >= len(FIRST_DEALS):
            return None
        return next((deal for deal in FIRST_DEALS if not self._player.practice_on(deal)), None)

    def take_offer(self, offer: Offer) -> None:
        if offer == Offer():
            self.play()
        elif begun := self._player.begun(offer):
            self._player.history.keep(begun)
            self.take(Continue(entry_name(begun)))
        else:
            self.deal(offer)

    def open_day(self, day: date) -> None:
        """A day's result, its attempt, or else its deal. A newcomer is offered the guide before that."""
        is_newcomer = self._player.settings.is_on(Switch.OFFER_GUIDE)
        state, attempt = self._player.history.calendar()(day)
        if attempt and state is State.FINISHED:
            self._navigator.open(ToResult(entry_name(attempt)))
        elif attempt and state is State.PLAYING:
            self.take(Continue(entry_name(attempt)))
        elif state is State.OPEN and day == self._player.world.today() and not is_newcomer:
            self.deal(Offer(day))
        else:
            self._navigator.open(ToLink(day.isoformat()))

    def _deal_anew(self, agreed: bool) -> None:
        own, ladder = self.waiting()[0], self._player.ladder
        finish(ladder.updating())
        if own is None:
            self.play()
        elif not agreed and (question := self._question(own)):
            self._navigator.open(question)
        elif self._stake(own):
            self._player.sit(own).abandon()
            finish(ladder.updating())
            if ladder.was_just_lost_by(own):
                self._navigator.start_over(ToResult(entry_name(own), just_played=True))
            else:
                self.another(own)
        else:
            self._player.history.leave(own)
            self.another(own)

    def _question(self, record: Record) -> ToQuestion | None:
        """Help loses a match in mid-game, where no result has told of it."""
        if stake := self._stake(record):
            return ToQuestion(*stake, _("Give up"), yes=Dealing.AGREED, dangerous=True)
        if self._player.ladder.was_just_lost_by(record):
            return ToQuestion(_("Start a new match?"), MATCH_LOST(), _("New match"), yes=Dealing.AGREED)
        return None

    def _stake(self, record: Record) -> tuple[str, str] | None:
        """The title and text of a warning, if leaving this game for a new one would lose something."""
        if daily.is_at_stake(record, self._player.local_date):
            return _("Give up the daily deal?"), _("A day has one attempt. Giving it up breaks your streak.")
        if is_undecided(record):
            warning = sentences(
                _("It counts as a loss in your match."), last_chance(self._player.ladder.match)
            )
            return _("Give up this game?"), warning
        return None


def continue_buttons(games: list[Record], first_id: str = "resume") -> list[Button]:
    """For games that a link interrupted or another tab has, and for the last one left for a new game."""
    paused = [record for record in games if not record.field(OnTable.LEFT)][:_MOST_OFFERED]
    ids = [first_id, *(f"resume-{number}" for number in range(2, len(paused) + 1))]
    offered = [(id_, _("Resume"), record) for id_, record in zip(ids, paused, strict=False)]
    offered += [("take-up", _("Take up again"), record) for record in games if record.field(OnTable.LEFT)][:1]
    return [
        Button(id_, label, Continue(entry_name(record)), detail=common.deal_name(record.deal))
        for id_, label, record in offered
    ]
