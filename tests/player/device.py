"""A device with storage and a clock that tests control, and tabs on it."""

import random
from datetime import date

from game import Rules
from game.coach.slices import finish
from game.player.backup import writing_backup
from game.player.games.record import Offer
from game.player.player import Player, World
from game.player.storage.spaces import space_of
from game.player.storage.store import Store
from tests.games import played_out

TODAY = date(2026, 12, 25)


class MemoryStorage:
    def __init__(self):
        self.data = {}
        self.room = 5_000_000
        self.blocked = False
        self.listings = 0

    def _open(self):
        if self.blocked:
            raise OSError("blocked")
        return self.data

    def get(self, key):
        return self._open().get(key)

    def set(self, key, text):
        if len(self._open()) >= self.room and key not in self.data:
            raise OSError("full")
        self.data[key] = text

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self):
        self.listings += 1
        return list(self._open())

    def has_room(self, characters):
        return len(self._open()) + characters // 200 <= self.room

    def get_many(self, keys):
        return {key: self.data[key] for key in keys if key in self._open()}


class Device:
    def __init__(self, seed=0):
        self.storage = MemoryStorage()
        self.time = 0.0
        self.today = TODAY
        self.zone = 0
        self.drift = 0
        self.clock_error = 0
        self.troubles = []
        self._random = random.Random(seed)

    @property
    def world(self):
        return World(
            self._read_time,
            lambda: 1_798_000_000_000 + int(self.time) + self.clock_error,
            lambda: self.today,
            self._random.randrange,
        )

    def _read_time(self):
        self.time += self.drift
        return self.time

    def zone_at(self, _moment):
        return self.zone

    def tab(self, default_rules=None):
        """A newly loaded page."""
        store = Store(self.storage, self.troubles.append, space_of(default_rules or Rules()))
        return Player(store, self.world, default_rules or Rules(), self.zone_at)

    def play(self, player, deal=None, moves=None, each=1_000, **offer):
        """Play a deal to its end, or for so many moves."""
        sitting = player.deal(Offer(deal, **offer))
        self.go_on(sitting, moves, each)
        return sitting

    def go_on(self, sitting, moves=None, each=1_000):
        sitting.resume()
        for seat in played_out(sitting.game).moves[len(sitting.game.moves) :][:moves]:
            self.time += each
            sitting.place(seat)


def write_backup(player):
    return finish(writing_backup(player))


def erase(player):
    finish(player.history.erasing(player.world.epoch()))
