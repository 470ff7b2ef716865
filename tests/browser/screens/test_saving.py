import json

import pytest
from playwright.sync_api import expect

from tests.games import finished

GAME = finished(7)
BLOCK = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError") }})"""
FILL = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem("other" + n++, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""


def test_a_reload_or_a_crash_of_the_tab_comes_back_paused_with_the_same_cards_and_time(me):
    me.page.clock.install()
    me.start("deal=7").page.clock.fast_forward(20_000)
    table = me.place(GAME.moves[:9]).table
    me.reload("paused")
    assert 20_000 <= me.records("playing")[0].milliseconds < 60_000
    assert me["#clock"].text_content() >= "0:20"
    assert me.click("resume").table == table

    table = me.place(GAME.moves[9]).table
    other = me.another_tab().open().sees("#resume", "Deal 7")
    with me.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ERR_ABORTED"):
        me.page.goto("chrome://crash")
    other.page.wait_for_function("async () => !(await navigator.locks.query()).held.length")
    assert other.reload("paused").click("resume").table == table
    assert other.finish(GAME.moves[10:]).table == str(GAME)


def test_one_game_in_two_tabs_counts_once(me):
    me.start("deal=7").place(GAME.moves[:5])
    other = me.another_tab().open().click("resume").wait("playing").place(GAME.moves[5:8])
    me.wait("paused").sees("#notices", "went on in another tab")
    other.finish(GAME.moves[8:])
    me.wait("over").sees("#notices", "ended in another tab")
    assert (len(me.records()), me.records("playing"), me.table) == (1, [], str(GAME))


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_it_plays_on_says_so_once_and_offers_a_backup(me, trouble):
    if trouble == "blocked":
        me.page.add_init_script(BLOCK)
    me.open("deal=7")
    if trouble == "full":
        me.page.evaluate(FILL)
    me.start().finish(GAME.moves).sees("#unsaved", "not saved")
    expect(me[".notice"]).to_have_count(0)
    me.click("unsaved")
    with me.page.expect_download() as download:
        me.click("save-backup")
    assert GAME.moves in json.loads(download.value.path().read_text())["games"][0]
    me.click("close-backup").start(button="again").place("LL").press("p").sees("#panel", "cannot be saved")
    expect(me[".notice"]).to_have_count(0)
