"""The player: their settings and history, and how an offer becomes a game."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.engine.deals import DEAL_NUMBERS
from game.engine.rules import Rules
from game.player.deal import Deal
from game.player.errors import FutureDealError
from game.player.history import History
from game.player.offer import Offer
from game.player.record import Practice, Record
from game.player.settings import Settings
from game.player.sitting import Sitting
from game.player.store import Store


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
    def __init__(self, store: Store, world: World, default_rules: Rules) -> None:
        self.store = store
        self.world = world
        self.settings = Settings(store, default_rules)
        self.history = History(store, default_rules)

    def practice_on(self, deal: Deal) -> Practice | None:
        """Why a game dealt now would be practice, if it would. A future daily deal is refused."""
        if isinstance(deal, tuple):
            return Practice.DECK
        if self.history.attempts(deal):
            return Practice.SEEN
        if isinstance(deal, int) or deal == self.world.today():
            return None
        if deal > self.world.today():
            raise FutureDealError(
                f"The daily deal for {deal} is not out yet. It opens on that day, your time."
            )
        return Practice.PAST

    def rules_for(self, offer: Offer) -> Rules:
        """A daily deal is the same game for everyone, so the player's own house rules do not apply to it."""
        daily = isinstance(offer.deal, date)
        return offer.rules or (self.settings.default_rules if daily else self.settings.rules)

    def deal(self, offer: Offer) -> Sitting:
        """Start the offered game. It is saved before any card is shown, so a reload gives no second look."""
        deal = offer.deal or DEAL_NUMBERS[self.world.random_below(len(DEAL_NUMBERS))]
        rules = self.rules_for(offer)
        return self._begin(Record("", 0, deal, rules, practice=self.practice_on(deal), rival=offer.rival))

    def try_again(self, record: Record, moves: int) -> Sitting:
        """Practise a game from after so many of its moves, with their share of its time on the clock."""
        time = record.milliseconds * moves // len(record.moves)
        return self._begin(
            Record("", 0, record.deal, record.rules, record.moves[:moves], time, Practice.SEEN)
        )

    def sit(self, record: Record) -> Sitting:
        """Go on with a saved game."""
        return Sitting(record, self.history, self.world.monotonic)

    def answer_to(self, offer: Offer) -> Record | None:
        """The first game that the player has already finished on a challenge's deal and rules."""
        attempts = self.history.attempts(offer.deal) if offer.deal and offer.rival else []
        mine = next((record for record in attempts if record.finished and record.rules == offer.rules), None)
        return mine._replace(rival=offer.rival) if mine else None

    def _begin(self, record: Record) -> Sitting:
        named = record._replace(id=f"{self.world.random_below(1 << 48):012x}", started=self.world.epoch())
        self.history.keep(named)
        return self.sit(named)
