"""No game is dropped by a new game, a link, a reload or another tab."""

import json

from game import Rules
from game.app.shell.commands import Do, Fill
from game.player.games.stats import Shelf
from tests.games import DATA, finished

GAME = finished(7)
STORAGE = json.loads((DATA / "formats/storage-1.json").read_text("utf-8"))


def shelves(browser):
    player = browser.player()
    return {
        shelf: [game.deal for game in games] for shelf, games in player.history.shelves().items() if games
    }


def test_the_game_left_by_new_game_can_be_taken_up_again_and_still_counts(browser, me):
    left = me.start("deal=7").place(GAME.moves[:5]).game
    me.send(Do.PAUSE).start(button="new-game").finish().back().reload()
    assert (me.phase, me.buttons["take-up"].detail) == ("ready", "Deal 7")
    assert me.click("take-up").game == left
    assert "take-up" not in me.menu().buttons
    me.click("resume").finish()
    assert 7 in shelves(browser)[Shelf.COUNTED]


def test_only_the_last_game_left_waits_and_the_one_before_is_filed_as_given_up(browser, me):
    for deal in (7, 8):
        me.start(f"deal={deal}").place("L").menu().start().finish()
    assert (shelves(browser)[Shelf.ABANDONED], me.back().buttons["take-up"].detail) == ([7], "Deal 8")


def test_a_link_opened_during_a_game_never_costs_that_game(browser, me):
    interrupted = me.start("deal=7").place(GAME.moves[:5]).game
    assert me.wait(1).open("deal=8").reload().sees("Deal 8").phase == "paused"
    assert me.start().finish().back().click("resume").game == interrupted
    me.finish()
    assert shelves(browser) == {Shelf.COUNTED: [7, 8]}


def test_a_link_to_a_game_in_progress_continues_it_even_after_a_hint(me):
    game = me.start("deal=7").place("LL").send(Do.HINT).click("confirm-yes").game
    assert me.open("deal=7").sees("Continue this deal").start().game == game


def test_two_tabs_play_their_own_games(browser, me):
    me.start("deal=7").place(GAME.moves[:5])
    other = browser.tab()
    assert other.phase == "ready"
    other.start("deal=8").place(finished(8).moves[:5])
    me.reload().click("resume").finish()
    other.finish()
    assert [(game.deal, game.score) for game in browser.records()] == [
        (7, GAME.score),
        (8, finished(8).score),
    ]


def test_a_new_tab_takes_over_the_game_of_one_that_has_gone(browser, me):
    game = me.start("deal=7").place(GAME.moves[:5]).game
    browser.tabs.remove(me)
    later = browser.tab()
    assert (later.phase, later.click("resume").game) == ("paused", game)


def test_one_game_in_two_tabs_counts_once(browser, me):
    me.start("deal=7").place(GAME.moves[:5])
    other = browser.tab().click("resume").place(GAME.moves[5:8])
    assert (me.place("L").sees("went on in another tab").phase, me.game) == ("paused", other.game)
    other.finish()
    assert me.refresh().sees("ended in another tab").game == GAME
    assert (len(browser.records()), browser.records("playing")) == (1, [])


def test_a_game_resumed_in_a_second_tab_keeps_the_time_spent_there(browser, me):
    me.start("deal=7").wait(5_000).send(Do.PAUSE)
    browser.tab().click("resume").wait(60_000).send(Do.PAUSE)
    assert me.click("resume").table.milliseconds == 65_000
    assert me.finish().model.final == GAME.score


def test_resume_shows_that_games_rules_and_not_the_next_ones(me):
    me.click("open-settings", "open-house-rules").send(Fill("seven", "9")).start("deal=7").menu()
    me.click("open-settings", "open-house-rules").send(Fill("seven", "11")).back().back()
    assert "Seven\u00a0+9" in me.model.callout.text
    me.click("open-rules").sees("worth 9").back().click("resume").send(Do.PAUSE).sees("Seven\u00a0+9")
    assert me.click("pause-rules").sees("worth 9").back().start(button="new-game").game.rules == Rules(
        seven=11
    )


def test_without_storage_it_plays_on_says_so_once_and_offers_a_backup(browser):
    browser.storage.blocked = True
    me = browser.tab()
    me.session.blocked = True
    assert me.start("deal=6").scene.notices == ()
    me.send(Do.PAUSE).sees("cannot be saved").click("notice-backup")
    me.start("deal=7").finish().sees("not saved").click("unsaved", "save-backup").wait()
    assert GAME.moves in json.loads(browser.asked[-1][2])["games"][0]
    assert me.back().start(button="again").place("LL").send(Do.PAUSE).scene.notices == ()


def test_damaged_and_newer_entries_are_kept_and_the_rest_loads(browser):
    odd = {"quick-seven:playing:5:a": "1 a 17", "quick-seven:game:6:b": "3 from the future"}
    browser.storage.data.update(STORAGE | odd)
    me = browser.tab().sees("damaged saved entry was set aside")
    assert me.phase == "paused"
    me.click("open-records").sees("Real games (3)", "newer version")
    assert {"playing:5:a\n1 a 17", "3 from the future"} <= set(browser.storage.data.values())


def test_an_unexpected_error_pauses_the_game_and_offers_its_details(browser, me):
    me.start("deal=7").place("L").app.crash("A traceback")
    me.app.crash("Another")
    assert (me.sees("Your game is saved", "A traceback").phase, len(me.scene.sheets)) == ("paused", 1)
    me.click("crash-copy").sees("copy them now").click("crash-reload")
    assert browser.asked == [("copy", "A traceback"), ("reload",)]


def test_each_game_that_full_storage_refuses_says_so_and_offers_a_backup(browser, me):
    me.start("deal=6").finish()
    browser.storage.room = len(browser.storage.data)
    for deal in (7, 8):
        me.start(f"deal={deal}").place("L").send(Do.PAUSE).sees("cannot be saved").click("resume")
        assert me.finish().sees("This game is not saved").click("unsaved").view == "backup"
    browser.storage.room = 99
    assert "unsaved" not in me.start("deal=9").finish().buttons
    assert {record.deal for record in browser.records()} == {6, 7, 8, 9}
