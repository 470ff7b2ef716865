import json

import pytest
from playwright.sync_api import expect

from game.player.record import Record, read_record, write_record
from game.web import words
from tests.browser.play.visitor import Visitor
from tests.games import DATA, finished

BACKUP = (DATA / "formats/backup-1.json").read_text("utf-8")
STORAGE = json.loads((DATA / "formats/storage-1.json").read_text("utf-8"))
HISTORY = {key: text for key, text in STORAGE.items() if ":game:" in key}


def restore(me, data):
    with me.page.expect_file_chooser() as chooser:
        me.click("restore")
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": data})
    return me


def test_the_figures_charts_and_shelves(me):
    me.store(HISTORY).open().click("open-records")
    assert me[".figures dd"].all_text_contents()[:5] == ["3", "142", "123.3", "30.0 s", "67%"]
    assert me[".shelves small"].all_text_contents() == ["3", "1", "0", "1"]
    assert "80 to 89: 1 game. 110 to 119: 2 games. Par is 113.25" in me["#histogram svg"].get_attribute(
        "aria-label"
    )
    assert "142, 119, 109" in me["#trend svg"].get_attribute("aria-label")
    expect(me["#given-away circle"]).to_have_count(3)
    [practice] = (record.practice for record in me.records() if record.practice and record.finished)
    me.click("shelf-practice").sees("#past-game-0", words.PRACTICE[practice])


def test_any_past_game_can_be_stepped_through_or_dealt_again(me):
    me.store(HISTORY).open().click("open-records", "shelf-abandoned", "past-game-0")
    [abandoned] = (record for record in me.records() if not record.finished)
    assert me.press(*["ArrowRight"] * 9).sees("#review-move", "given up").table == str(abandoned.replay()[-1])
    me.click("close-review")
    expect(me["#past-game-0"]).to_be_focused()
    me.start(button="deal-again-0").sees("#deal-name", "Deal 8 · Practice")
    assert me.table == str(abandoned.replay()[0])


def test_a_new_personal_best_is_celebrated(me):
    low, middle, high = sorted((1, 4, 7), key=lambda number: finished(number).score)
    assert me.start(f"deal={middle}").finish(finished(middle).moves)["#best"].count() == 0
    assert me.start(f"deal={low}").finish(finished(low).moves)["#best"].count() == 0
    me.start(f"deal={high}").finish(finished(high).moves).sees("#best", f"Was {finished(middle).score + 25}")


def test_a_backup_carries_history_from_the_site_to_a_saved_page(me, new_page, packed_file):
    me.store(HISTORY).open().click("open-settings", "open-backup")
    with me.page.expect_download() as download:
        me.click("save-backup")
    saved = Visitor(new_page(), packed_file.as_uri()).open().click("open-records", "records-backup")
    restore(saved, download.value.path().read_bytes()).sees("#backup-status", "Restored 5 games.")
    assert saved.click("close-backup").sees("#shelf-counted", "3").records() == me.records()


def test_a_restore_says_when_it_brings_house_rules(me):
    backup = json.loads(BACKUP) | {"settings": {"version": 1, "rules": "21,9,1,1,0,25,60"}}
    me.open().click("open-settings", "open-backup")
    restore(me, json.dumps(backup).encode()).sees("#backup-status", "Its house rules now apply")


def test_a_file_saved_again_by_an_editor_restores_and_twice_is_once(me):
    me.open().click("open-settings", "open-backup")
    text = json.dumps(json.loads(BACKUP), indent="\t").replace("\n", "\r\n")
    restore(me, text.encode("utf-16")).sees("#backup-status", "Restored 6 games.")
    once = me.storage
    for encoding in ("utf-8-sig", "utf-16-be", "utf-16-le", "utf-32"):
        restore(me, b"").sees("#backup-status", "empty")
        restore(me, text.encode(encoding)).sees("#backup-status", "6 games were here already")
    assert me.storage == once


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BACKUP[:300].encode(), "cut short"),
        (bytes(20_000_001), "larger than 20 MB"),
        (b'[{"a":' * 100_000, "not a Quick Seven backup"),
    ],
    ids=["cut", "huge", "deep"],
)
def test_a_bad_file_changes_nothing(me, data, cause):
    me.store(HISTORY).open().click("open-settings", "open-backup")
    assert restore(me, data).sees("#backup-status", cause).storage == HISTORY


def test_a_long_restore_shows_progress_and_the_list_turns_pages(me):
    record = read_record(json.loads(BACKUP)["games"][1])
    games = [write_record(Record(f"{n:x}", n, *record[2:])) for n in range(600)]
    me.open().click("open-records", "records-backup")
    me["#restore-progress"].evaluate(
        "bar => new MutationObserver(() => bar.hidden || (window.shown ??= new Set()).add(bar.value))"
        ".observe(bar, {attributes: true})"
    )
    restore(me, json.dumps(json.loads(BACKUP) | {"games": games}).encode()).sees(
        "#backup-status", "601 games"
    )
    assert me.page.evaluate("shown.size") > 3
    me.click("close-backup", "shelf-practice", "older-games")
    expect(me["#newer-games"]).to_be_enabled()
    expect(me[".past-game"]).to_have_count(15)


def test_erasing_asks_first(me):
    me.store(HISTORY).open().click("open-settings", "open-backup", "erase")
    assert len(me.press("Enter").records()) == 5
    assert me.click("erase", "confirm-yes").sees("#backup-status", "erased").records() == []
