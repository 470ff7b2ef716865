"""The player: their settings and history, and how an offer becomes a game."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.engine.deals import DEAL_NUMBERS
from game.engine.rules import Rules
from game.player.errors import FutureDealError
from game.player.games import daily
from game.player.games.history import History
from game.player.games.ladder import Ladder
from game.player.games.record import Deal, Fact, Offer, Practice, Record, deck_of
from game.player.games.sitting import Sitting
from game.player.storage.settings import Settings, Switch
from game.player.storage.store import Store


class World(NamedTuple):
    """Time and chance."""

    monotonic: Callable[[], float]
    """Milliseconds from any fixed moment."""
    epoch: Callable[[], int]
    """Milliseconds since 1970."""
    today: Callable[[], date]
    """The date where the player is."""
    random_below: Callable[[int], int]


class Player:
    def __init__(
        self, store: Store, world: World, default_rules: Rules, zone: Callable[[int], int] = lambda _: 0
    ) -> None:
        """`zone` gives the minutes by which the player's clock is ahead of UTC, at a moment since 1970."""
        self.zone = zone
        self.store = store
        self.world = world
        self.settings = Settings(store, default_rules)
        self.history = History(store, default_rules, world.epoch)
        self.ladder = Ladder(store, self.history)

    @property
    def local_date(self) -> daily.LocalDate:
        return daily.LocalDate(self.world.today(), self.zone(self.world.epoch()))

    def practice_on(self, deal: Deal) -> Practice | None:
        """Why a game dealt now would be practice, if it would. A future daily deal is refused."""
        if isinstance(deal, tuple):
            return Practice.DECK
        if self.history.attempts(deal) or self.history.was_dropped(deal):
            return Practice.SEEN
        if isinstance(deal, int) or deal == self.world.today():
            return None
        if deal > self.world.today():
            raise FutureDealError(
                "The daily deal for {day} is not out yet. It opens on that day, your time.",
                day=deal,
            )
        return Practice.PAST

    def spoilt_by(self, deal: Deal) -> list[Record]:
        """The unfinished games that a new one would turn into practice, by showing their cards."""
        games = (game for game in self.history.unfinished() if not game.practice)
        return [game for game in games if deck_of(game.deal) == deck_of(deal)]

    def rules_for(self, offer: Offer) -> Rules:
        """A daily deal is the same game for everyone, so the player's own house rules do not apply to it."""
        is_daily = isinstance(offer.deal, date)
        return offer.rules or (self.settings.default_rules if is_daily else self.settings.rules)

    def deal(
        self, offer: Offer, is_rematch: bool = False, opponent: int | None = None, in_match: bool = False
    ) -> Sitting:
        """Start the offered game. It is saved before any card is shown, so a reload gives no second look."""
        deal = offer.deal or DEAL_NUMBERS[self.world.random_below(len(DEAL_NUMBERS))]
        record = Record(
            "", 0, deal, self.rules_for(offer), practice=self.practice_on(deal), rival=offer.rival
        )
        record = record.with_field(Fact.COUNTS, record.rules == self.settings.default_rules)
        record = record.with_field(Fact.UNAIDED, not self.settings.is_on(Switch.PREVIEWS))
        record = record.with_field(Fact.OPPONENT, "none" if opponent is None else opponent)
        record = record.with_field(Fact.NO_BONUS, in_match and self.settings.matches_without_bonus)
        record = record.with_field(Fact.REMATCH, is_rematch)
        record = daily.as_dealt(record, self.local_date, self.settings.default_rules)
        record = record._replace(id=f"{self.world.random_below(1 << 48):012x}", started=self.world.epoch())
        for paused in self.spoilt_by(deal):
            self.history.keep(paused._replace(practice=Practice.SEEN))
        self.history.keep(record)
        if in_match:
            self.ladder.enter(record)
        return self.sit(record)

    def sit(self, record: Record) -> Sitting:
        """Go on with a saved game."""
        return Sitting(
            record,
            self.history,
            self.world.monotonic,
            lambda ended: daily.as_finished(ended, self.local_date),
            self._is_spoilt,
        )

    def rehearse(self, record: Record) -> Sitting:
        """Play from a position without storing anything."""
        return Sitting(record, None, self.world.monotonic)

    def begun(self, offer: Offer) -> Record | None:
        """An unfinished game on the offered deal, which goes on instead of a second one being dealt."""
        rules = self.rules_for(offer) if isinstance(offer.deal, date) else offer.rules
        games = self.history.unfinished()
        same = (game for game in reversed(games) if game.deal == offer.deal and rules in (None, game.rules))
        return next((game._replace(rival=offer.rival or game.rival) for game in same), None)

    def _is_spoilt(self, record: Record) -> bool:
        """A backup can bring a game that has got further on the same cards, or one that was finished
        since and then removed to make room."""
        others = (game for game in self.history.attempts(record.deal) if game.id != record.id)
        is_behind = any(game.finished or len(game.moves) > len(record.moves) for game in others)
        return is_behind or self.history.was_dropped(record.deal)
