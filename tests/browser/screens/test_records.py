import json
from datetime import date

from playwright.sync_api import expect

from game.player.games.record import Record, read_record, write_record
from tests.browser.visitor import Visitor
from tests.games import DATA, sent_game

BACKUP = (DATA / "formats/backup-1.json").read_text("utf-8")
STORAGE = json.loads((DATA / "formats/storage-1.json").read_text("utf-8"))
HISTORY = {key: text for key, text in STORAGE.items() if ":game:" in key}
LINES = """elements => elements.map(element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map(box => Math.round(box.top / 10))).size;
})"""
SHARE_SHEET = """
navigator.canShare = ({files}) => files[0] instanceof File;
navigator.share = async ({files: [file]}) => { window.shared = [file.name, file.type, await file.text()] };
"""


def restore(me, data):
    with me.page.expect_file_chooser() as chooser:
        me.click("restore")
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": data})
    return me


def test_the_figures_the_chart_the_way_to_a_past_game_and_back_and_a_backup_by_the_share_sheet(me):
    me.page.add_init_script(SHARE_SHEET)
    me.store(HISTORY).open().click("open-records")
    assert me[".figures dd"].all_text_contents() == ["3", "142", "123"]
    expect(me["#points-lost circle"]).to_have_count(3)
    me.sees("#skill", "your mistakes cost")
    me["#filter"].select_option("abandoned")
    expect(me[".entry"]).to_have_count(1)
    [abandoned] = (record for record in me.records() if not record.finished)
    assert me.click("past-game-0").sees("#verdict", "Given up").table == str(abandoned.replay()[-1])
    expect(me.click("menu")["#past-game-0"]).to_be_focused()
    me.click("records-backup", "share-backup")
    name, kind, text = me.sees("#backup-status", "has arrived").page.evaluate("shared")
    assert (name[-4:], kind, len(json.loads(text)["games"])) == (".txt", "text/plain", 5)


def test_on_a_small_phone_no_figure_or_date_breaks_and_arabic_months_run_as_the_days(visit):
    game = sent_game(date(2026, 12, 25))._replace(id="a", score=12_345, given_away=0)
    me = visit(locale="ar", viewport={"width": 320, "height": 568})
    me.store({"quick-seven:game:2026-12-25:a": write_record(game)}).open().click("open-records")
    me.page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert me[".figures dd, .entry > b, .entry .date"].evaluate_all(LINES) == [1] * 5
    me.click("records-calendar")
    earlier, later, first, second = (
        me.centre(selector)["x"]
        for selector in ("#earlier-month", "#later-month", ".days button >> nth=0", ".days button >> nth=1")
    )
    assert (earlier > later, first > second) == (True, True)


def test_a_backup_carries_history_from_the_site_to_a_saved_page(me, new_page, packed_file):
    me.store(HISTORY).open().sees("#open-ladder", "Hustler").click("open-settings", "open-backup")
    assert me.storage.items() >= HISTORY.items()
    with me.page.expect_download() as download:
        me.click("save-backup")
    saved = Visitor(new_page(), packed_file.as_uri()).open().click("open-records", "records-backup")
    restore(saved, download.value.path().read_bytes()).sees("#backup-status", "Restored 5 games.")
    # Compared while the sheet covers Records, which goes on to file the coach's grades with the games.
    assert saved.records() == me.records()
    saved.click("close-backup").sees("#filter", "Real games (3)")


def test_a_file_saved_again_by_an_editor_restores_and_neither_it_again_nor_a_bad_file_changes_anything(me):
    me.open().click("open-settings", "open-backup")
    text = json.dumps(json.loads(BACKUP), indent="\t").replace("\n", "\r\n")
    restore(me, text.encode("utf-16")).sees("#backup-status", "Restored 6 games.")
    once = me.storage
    for encoding in ("utf-8-sig", "utf-16-be", "utf-16-le", "utf-32"):
        restore(me, b"").sees("#backup-status", "empty")
        restore(me, text.encode(encoding)).sees("#backup-status", "6 games were here already")
    assert me.storage == once
    for cause, data in {
        "cut short": BACKUP[: BACKUP.index('"games"')].encode(),
        "larger than 20 MB": bytes(20_000_001),
        "not a Quick Seven backup": b'[{"a":' * 100_000,
    }.items():
        assert restore(me, data).sees("#backup-status", cause).storage == once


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
    me.click("close-backup", "older-games")
    expect(me["#newer-games"]).to_be_enabled()
    expect(me["#records .entry"]).to_have_count(10)
    expect(me["#past-game-0"]).to_be_in_viewport(ratio=1)
    first = me["#past-game-0"].text_content()
    me.resize(320, 568).reload("paused").sees("#past-game-0", first)
    expect(me["#past-game-0"]).to_be_in_viewport(ratio=1)
    expect(me.click("older-games")["#past-game-0"]).to_be_in_viewport(ratio=1)
    expect(me["#past-game-0"]).to_be_focused()
