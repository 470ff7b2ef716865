"""What a later release adds to storage is kept by this one, and travels in its backups."""

import json

import pytest

from game.coach.slices import finish
from game.player.backup import restoring
from game.player.games.match import MATCH, OPEN, Match
from game.player.games.record import Cache, Fact, Field, Missed, OnTable, Record, read_record, write_record
from game.player.storage.settings import Switch
from tests.games import DATA, sent_game
from tests.player.device import Device, write_backup

STORAGE = json.loads((DATA / "formats/storage-2.json").read_text("utf-8"))


def later_additions(player):
    return (
        [game.texts().get("mood") for games in player.history.shelves().values() for game in games],
        [game.texts().get("mood") for game in player.history.unfinished()],
        player.settings.export()["deck_back"],
        player.store.get("league:ab12"),
    )


@pytest.fixture
def player(device):
    device.storage.data.update(STORAGE)
    return device.tab()


def test_version_2_opens_whole_and_is_written_as_it_was_read(device, player):
    lines = [text for key, text in STORAGE.items() if ":game:" in key or ":playing:" in key]
    assert [write_record(read_record(line)) for line in lines] == lines
    assert later_additions(player) == (["glad", None], ["keen"], {"colour": "red"}, "anything at all")
    assert player.history.streak(device.today) == 1
    assert (player.history.unfinished()[0].field(OnTable.LEFT), device.troubles) == (True, [])


def test_they_outlast_playing_on_a_change_of_settings_and_a_backup(device, player):
    device.go_on(player.sit(player.history.unfinished()[0]))
    player.settings.turn(Switch.SOUND, False)
    elsewhere = Device().tab()
    finish(restoring(elsewhere, write_backup(player).encode()))
    for each in (device.tab(), elsewhere):
        assert later_additions(each) == (["glad", None, "keen"], [], {"colour": "red"}, "anything at all")


def test_a_restore_adds_fields_to_a_game_that_is_here_already_and_overwrites_no_entry(device, player):
    backup = json.loads(write_backup(player))
    [game, _] = next(iter(player.history.shelves().values()))
    player.history.file(game.with_texts({"mood": ""}))
    player.store.put("league:ab12", "newer")
    backup["entries"]["game:1:a"] = "smuggled"
    finish(restoring(player, json.dumps(backup).encode()))
    assert (player.history.filed(game), player.store.get("league:ab12")) == (game, "newer")
    assert player.store.get("game:1:a") is None


@pytest.mark.parametrize(("name", "value"), [("Mood", "glad"), ("mood", "so glad"), ("mood", "é")])
def test_a_field_that_could_not_be_read_back_is_refused(name, value):
    with pytest.raises(ValueError, match="cannot hold"):
        Record("a", 0, 7, None).with_texts({name: value})


def test_a_field_is_found_by_its_whole_name_alone():
    game = sent_game()._replace(fields=" ozone=1 zones=2 note=zone=3")
    assert [game.field(Field(name, str)) for name in ("zone", "ozone", "zones", "note")] == [
        "",
        "1",
        "2",
        "zone=3",
    ]


@pytest.mark.parametrize(
    ("field", "value", "stored", "lacking"),
    [
        (Fact.ZONE, -660, " zone=-660", None),
        (Fact.ZONE, 0, " zone=0", None),
        (Fact.MISSED, Missed.RULES, " missed=rules", None),
        (Fact.COUNTS, False, " counts=0", None),
        (Fact.OPPONENT, 0, " opponent=0", None),
        (Fact.OPPONENT, "none", " opponent=none", None),
        (MATCH, OPEN, " match=open", None),
        (MATCH, Match(6, 1, 2, 3, 4), " match=6,1,2,3,4", None),
        (Cache.MOVES_OF[6], "LMR", " vs6=LMR", ""),
        (Cache.BEATEN, [True, False], " beaten=10", []),
        (Cache.HABITS, [0, 412], " habits=0,412", []),
        (OnTable.LEFT, True, " left=1", False),
    ],
)
def test_a_typed_field_is_stored_as_it_always_was_and_bears_nonsense(field, value, stored, lacking):
    game = sent_game().with_field(field, value)
    assert (game.fields, game.field(field)) == (stored, value)
    assert (sent_game().field(field), game.with_field(field, lacking).fields) == (lacking, "")
    assert game.with_texts({field.name: "?,-"}).field(field) != value or value in (True, "none")
