"""Frozen samples of what players have stored and sent. Never edit one: add a version beside it."""

import json
from datetime import date

import pytest

from game import Rules
from game.coach.slices import finish
from game.engine.cards import FACTORY_ORDER
from game.player.backup import restoring
from game.player.games.record import Record, read_record, rivals_record, write_record
from game.player.games.stats import Shelf
from game.player.storage.settings import ColourScheme, Switch
from tests.games import DATA, read_offer
from tests.player.device import write_backup

SAMPLES = DATA / "formats"


def from_storage(device):
    device.storage.data.update(json.loads((SAMPLES / "storage-1.json").read_text("utf-8")))
    return device.tab()


def from_backup(device):
    player = device.tab()
    finish(restoring(player, (SAMPLES / "backup-1.json").read_bytes()))
    return player


@pytest.mark.parametrize("load", [from_storage, from_backup])
def test_version_1_opens_whole(device, load):
    player = load(device)
    shelves = player.history.shelves()
    assert [(r.deal, r.final_score, r.milliseconds, r.given_away) for r in shelves[Shelf.COUNTED]] == [
        (482_113, 142, 43_110, 612),
        (date(2026, 12, 25), 119, 72_500, None),
        (7, 109, 30_000, None),
    ]
    assert shelves[Shelf.COUNTED][2].rival[1:] == (39_250, True)
    [practice], [abandoned], [playing] = (
        shelves[Shelf.PRACTICE],
        shelves[Shelf.ABANDONED],
        player.history.unfinished(),
    )
    assert (practice.deal, practice.rules) == (FACTORY_ORDER, Rules(30, 10, 2, 3, True, 50, 90))
    assert (practice.replay()[-1].score, abandoned.moves) == (120, "LMMM")
    assert str(playing.replay()[-1]) == "91 4H AH+3H/9S QC 3C/TD"
    settings = player.settings
    assert (settings.theme, settings.is_on(Switch.SOUND), settings.rules) == (
        ColourScheme.DARK,
        False,
        Rules(seven=10),
    )
    sample, again = (
        json.loads((SAMPLES / "backup-1.json").read_text("utf-8")),
        json.loads(write_backup(player)),
    )
    for part in ("games", "unfinished"):
        assert list(map(read_record, again[part])) == list(map(read_record, sample[part]))
    assert (again["settings"], again["set_aside"]) == (sample["settings"], sample["set_aside"])
    assert device.troubles == []


def test_a_record_of_version_1_is_written_as_version_2_with_the_same_fields():
    lines = json.loads((SAMPLES / "backup-1.json").read_text("utf-8"))["games"]
    assert [write_record(read_record(line))[:-8] for line in lines] == [f"2{line[1:-8]}" for line in lines]


def test_version_1_challenges_open():
    offers = map(read_offer, (SAMPLES / "challenges-1.txt").read_text("utf-8").split())
    theirs = [rivals_record(Record("", 0, deal, rules), rival) for deal, rules, rival in offers]
    assert [(record.deal, record.final_score, record.milliseconds) for record in theirs] == [
        (482_113, 142, 43_110),
        (date(2026, 12, 25), 119, 72_500),
        (FACTORY_ORDER, 170, 22_000),
    ]
