import json

import pytest

from game import Rules
from game.player.games.stats import Shelf
from game.player.storage.settings import ColourScheme, Switch
from game.player.storage.store import Trouble
from tests.player.device import erase, write_backup


def key_of(device, part):
    return next(key for key in device.storage.data if part in key)


def counted(player):
    return [record.deal for record in player.history.shelves()[Shelf.COUNTED]]


@pytest.mark.parametrize(("fault", "value"), [("blocked", True), ("room", 0)])
def test_without_storage_the_game_plays_on_and_says_so_once(device, fault, value):
    setattr(device.storage, fault, value)
    player = device.tab()
    device.play(player, 1)
    device.play(player, 2)
    assert device.troubles == [Trouble.CANNOT_SAVE]
    assert (counted(player), player.history.unfinished()) == ([1, 2], [])
    assert len(json.loads(write_backup(player))["games"]) == 2


def test_what_could_not_be_saved_is_saved_when_there_is_room(device, player):
    device.storage.room = 0
    device.play(player, 1)
    device.storage.room = 100
    device.play(player, 2)
    assert counted(device.tab()) == [1, 2]


def test_a_game_finished_as_storage_fills_is_not_lost(device, player):
    device.storage.room = 1
    device.play(player, 1)
    device.storage.room = 100
    later = device.tab()
    assert later.history.unfinished() == []
    assert counted(later) == [1]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-12], lambda text: text.replace("L", "R", 1), lambda _: "", lambda _: "{}"]
)
@pytest.mark.parametrize("entry", ["game:1:", "playing:3:"])
def test_a_damaged_entry_is_set_aside_and_the_rest_loads(device, player, entry, damage):
    device.play(player, 1)
    device.play(player, 2)
    device.play(player, 3, moves=15)
    key = key_of(device, entry)
    damaged = device.storage.data[key] = damage(device.storage.data[key])
    loaded = counted(player) + [record.deal for record in player.history.unfinished()]
    assert loaded == ([2, 3] if entry == "game:1:" else [1, 2])
    assert device.storage.data[key_of(device, "damaged:")].endswith(f"\n{damaged}")
    assert key not in device.storage.data
    assert device.troubles == [Trouble.DAMAGED]


def test_a_damaged_entry_stays_put_if_there_is_no_room_to_set_it_aside(device, player):
    device.storage.data["quick-seven:game:1:a"] = "nonsense"
    device.storage.room = 1
    assert counted(player) == []
    assert device.storage.data == {"quick-seven:game:1:a": "nonsense"}


def test_data_from_a_newer_version_is_left_untouched(device):
    newer = {
        "quick-seven:game:1:a": "3 whatever comes next",
        "quick-seven:playing:1:b": "3 whatever comes next",
        "quick-seven:settings": '{"version": 2, "theme": "sepia"}',
    }
    device.storage.data.update(newer)
    player = device.tab()
    player.settings.choose_theme(ColourScheme.DARK)
    erase(player)
    assert (player.history.unfinished(), player.settings.theme) == ([], ColourScheme.DARK)
    assert device.storage.data == newer
    assert device.troubles == [Trouble.NEWER]
    carried = [f"{key.removeprefix('quick-seven:')}\n{text}" for key, text in newer.items()]
    assert json.loads(write_backup(player))["set_aside"] == carried


def test_two_tabs_changes_to_the_settings_both_stay(device):
    first, second = device.tab().settings, device.tab().settings
    first.turn(Switch.SOUND, False)
    second.choose_rules(Rules(bust=2))
    later = device.tab().settings
    assert (later.is_on(Switch.SOUND), later.is_on(Switch.PREVIEWS), later.rules) == (
        False,
        True,
        Rules(bust=2),
    )


def test_reset_rules_follow_the_hosts_defaults(device, player):
    player.settings.choose_rules(Rules(bust=2))
    player.settings.choose_rules(Rules())
    assert device.tab(Rules(seven=10)).settings.rules == Rules(seven=10)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"version": 1, "sound": "no"}',
        '{"version": 1, "rules": "1,2"}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_damaged_settings_are_set_aside(device, text):
    device.storage.data["quick-seven:settings"] = text
    assert device.tab().settings.rules == Rules()
    assert list(device.storage.data.values()) == [f"settings\n{text}"]


def test_entries_are_read_in_bulk_whether_saved_or_not(device, player):
    store = player.store
    for name in ("game:1-a", "game:2", "playing:3-a"):
        store.put(name, name.upper())
    device.storage.room = 0
    for name in ("game:4-a", "game:5", "playing:6-a"):
        store.put(name, name.upper())
    wanted = {"game:1-a", "game:4-a", "game:missing"}
    assert store.get_many(wanted) == {"game:1-a": "GAME:1-A", "game:4-a": "GAME:4-A"}
    assert sorted(store.entries("game:")) == ["game:1-a", "game:2", "game:4-a", "game:5"]
