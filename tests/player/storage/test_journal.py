"""The journal, between a disk that is written late and a database that is written at once."""

import json

import pytest

from game import Rules
from game.player.games.history import is_behind
from game.player.player import Player
from game.player.storage.journal import JournalledStorage
from game.player.storage.spaces import space_of
from game.player.storage.store import PREFIX, Store
from tests.player.device import Device, erase, write_backup


class Machine(Device):
    def __init__(self):
        super().__init__()
        self.disk, self.journal, self.tasks = {}, {}, []
        self.other_journals = {}

    def visit(self):
        storage = JournalledStorage(self.storage, PREFIX, self.append, self.world.epoch, self.tasks.append)
        storage.recover(json.dumps(list(self.journal.values())), is_behind)
        return Player(Store(storage, self.troubles.append), self.world, Rules())

    def append(self, space, changes, drop_before):
        if space != PREFIX:
            self.other_journals[space] = json.loads(changes), drop_before >= self.world.epoch()
            return
        changed = self.journal | {change["key"]: change for change in json.loads(changes)}
        self.journal = {key: change for key, change in changed.items() if change["stamp"] > drop_before}

    def idle(self):
        while self.tasks:
            self.tasks.pop(0)()

    def write_disk(self):
        self.idle()
        self.disk = dict(self.storage.data)

    def kill(self):
        """Returns all that storage held."""
        self.idle()
        held, self.storage.data = self.entries(), dict(self.disk)
        return held

    def entries(self):
        return {key: text for key, text in self.storage.data.items() if key != "quick-seven:journal"}


@pytest.fixture
def machine():
    return Machine()


@pytest.mark.parametrize("clock_error", [0, -86_400_000])
def test_games_moves_an_undo_and_settings_survive_one_kill_after_another(machine, clock_error):
    player = machine.visit()
    sitting = machine.play(player, 7, moves=5)
    machine.write_disk()
    machine.clock_error = clock_error
    sitting.undo()
    machine.play(player, 8)
    player.settings.choose_rules(Rules(seven=10))
    held = machine.kill()
    assert machine.entries() != held
    for _ in range(2):
        machine.time += 3_600_000
        machine.visit().settings.reload()
        assert machine.kill() == held


def test_erasing_clears_the_journal_and_survives_a_kill(machine):
    player = machine.visit()
    moves = machine.play(player, 7).record.moves
    machine.write_disk()
    erase(player)
    machine.kill()
    assert moves not in json.dumps(machine.journal)
    assert machine.visit().history.attempts(7) == []


def test_a_game_erased_behind_the_journals_back_stays_erased(machine):
    machine.play(machine.visit(), 7)
    machine.idle()
    erase(machine.tab())
    assert machine.visit().history.attempts(7) == []


@pytest.mark.parametrize("more", [3, None])
def test_a_game_played_further_behind_the_journals_back_is_not_set_back(machine, more):
    sitting = machine.play(machine.visit(), 7, moves=2)
    machine.write_disk()
    machine.go_on(sitting, 1)
    machine.kill()
    older_release = machine.tab()
    machine.go_on(further := older_release.sit(*older_release.history.unfinished()), more)
    history = machine.visit().history
    assert (history.unfinished(), history.attempts(7)) == ([further.record] if more else [], [further.record])


@pytest.mark.parametrize("once_ahead", [0, 365 * 86_400_000])
def test_the_journal_stays_small_and_out_of_backups(machine, once_ahead):
    machine.clock_error = once_ahead
    machine.play(machine.visit(), 99)
    machine.idle()
    machine.clock_error = 0
    player = machine.visit()
    for deal in range(1, 41):
        machine.play(player, deal)
        machine.idle()
    assert len(machine.journal) < 30
    assert json.loads(write_backup(player))["entries"] == {}


@pytest.mark.parametrize(
    "journal", ["", "7", "[7]", '[{"key": "a"}]', '[{"key": "a", "text": "b", "stamp": "c"}]']
)
def test_a_damaged_journal_changes_nothing(machine, journal):
    JournalledStorage(
        machine.storage, PREFIX, machine.append, machine.world.epoch, machine.tasks.append
    ).recover(journal, is_behind)
    assert machine.storage.data == {}


def test_nothing_is_journalled_that_storage_could_not_stamp(machine):
    machine.storage.room = 1
    machine.play(machine.visit(), 7, moves=2)
    machine.idle()
    assert (len(machine.storage.data), machine.journal) == (1, {})


def test_erasing_empties_the_journals_of_the_spaces_that_the_history_was_moved_from(machine):
    player, emptied, left = machine.visit(), Rules(seven=8), space_of(Rules(seven=9))
    machine.play(player, 7, rules=emptied)
    machine.storage.data |= {key.replace(PREFIX, left): text for key, text in machine.entries().items()}
    machine.write_disk()
    erase(player)
    machine.kill()
    machine.visit()
    assert machine.other_journals == {space_of(emptied): ([], True), left: ([], True)}
    assert machine.entries() == {}
