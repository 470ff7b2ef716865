"""Long jobs on storage: none cancels another, and none is cut short in silence."""

import json
from datetime import timedelta

import pytest

from game.app.shell.commands import Do, Fill
from game.app.shell.routes import Open, ToFriend
from game.player.games.record import write_record
from game.player.games.runs import DrillLog
from game.player.games.stats import Shelf
from tests.app.visitor import Browser, challenge
from tests.games import sent_game
from tests.player.device import TODAY, write_backup

NAMES = ("Ann", "Bo", "Cy")
CHAT = "\n".join(challenge(deal, name=name) for deal, name in enumerate(NAMES * 3, 1))
YEAR = timedelta(365)


def fill(browser, deals):
    for number, deal in enumerate(deals, 1):
        browser.player().history.file(sent_game(deal)._replace(id=f"{number:x}", started=number))
    return browser


def friends(browser):
    return {record.texts().get("name") for record in browser.records("friend")}


def remove(me, *names):
    for name in names:
        me.send(Open(ToFriend(name))).wait().click("remove-friend", "confirm-yes")
    return me


def test_a_backup_and_two_removals_are_all_done(browser, me):
    me.click("open-friends", "add-results").give(CHAT).wait().back().back()
    me.click("open-settings", "open-backup", "save-backup").work_a_little().back().back()
    remove(me.click("open-friends"), "Ann", "Bo").wait().back().back()
    assert (friends(browser), [name for name, *_ in browser.asked]) == ({"Cy"}, ["download"])
    assert me.click("open-settings", "open-backup").model.status == ""


def test_a_chat_is_read_to_its_end_after_back(browser, me):
    me.click("open-friends", "add-results").give(CHAT).work_a_little(5).back().wait().sees("Added 9 results.")


def test_an_erase_is_finished_at_the_next_start_and_spares_what_was_played_since(browser, me):
    other = fill(browser, range(1, 9)).tab()
    me.click("open-settings", "open-backup", "erase", "confirm-yes").work_a_little(3)
    assert 0 < len(browser.records()) < 8
    other.wait(9).start("deal=77").finish()
    me.reload().wait().sees("erased")
    assert [record.deal for record in browser.records()] == [77]


def test_a_removal_is_finished_at_the_next_start(browser, me):
    remove(me.click("open-friends", "add-results").give(CHAT).wait().back(), "Bo").reload().wait()
    assert friends(browser) == {"Ann", "Cy"}


@pytest.mark.parametrize("path", [["open-friends", "add-results"], ["open-settings", "open-backup"]])
def test_an_interrupted_restore_or_import_says_so_once_and_one_in_another_tab_does_not(browser, me, path):
    backup = write_backup(fill(Browser(), range(1, 9)).player())
    me.click(*path).give(backup if path[1:] else CHAT).work_a_little(3)
    assert browser.tab().scene.notices == ()
    assert me.reload().sees("was interrupted").reload().scene.notices == ()


@pytest.mark.parametrize("reloads", [False, True])
def test_a_removed_friend_is_not_brought_back_by_an_open_offer(browser, me, reloads):
    remove(me.open(challenge(7, name="Ann")).click("open-friends"), "Ann").wait()
    (me.reload() if reloads else me.back()).start().finish().back().click("open-friends").wait()
    assert (friends(browser), browser.records()[0].deal) == (set(), 7)


def test_an_erase_takes_the_paused_game_from_this_tab_and_from_any_other(browser, me):
    other = browser.tab().start("deal=8").place("L")
    me.start(challenge(7, name="Ann")).place("R").send(Do.PAUSE).click("pause-settings", "open-backup")
    me.click("erase").sees("your place among the opponents").click("confirm-yes").wait().back().back()
    for tab in (me, other.place("L")):
        assert (tab.view, tab.phase, "another tab" in tab.text) == ("start", "ready", False)
    assert (friends(browser), browser.records(), browser.records("playing")) == (set(), [], [])


@pytest.fixture
def crowded(browser, me, monkeypatch):
    """At the first step of making room, with a history that fills the storage."""
    monkeypatch.setattr("game.app.shell.reminders.GAMES_WORTH_HALVING", 10)
    fill(browser, [TODAY - timedelta(9), *range(1, 10)]).storage.room = 1_000
    me.start("deal=11").place("L" * 50).wait(3_000).sees("nearly full", "Make room")
    return me.click("notice-make-room", "make-room")


def test_room_is_made_only_once_the_saved_backup_has_been_seen(browser, crowded):
    best = max(browser.records(), key=lambda record: record.final_score).deal
    assert crowded.click("save-backup").wait().sees("If it is not there").view == "backup"
    assert crowded.give(browser.asked[-1][2]).wait().sees("head-to-heads").view == "question"
    assert len(browser.records()) == 11
    assert not crowded.click("confirm-yes").wait().sees("Removed").model.is_making_room
    assert {record.deal for record in browser.records()} == {TODAY - timedelta(9), best, 6, 7, 8, 9, 11}


def test_making_room_spares_a_game_that_the_chosen_file_lacks(browser, crowded):
    backup = json.loads(write_backup(browser.player()))
    crowded.give("a letter").wait().sees("not a Quick Seven backup", "Nothing was changed.")
    crowded.give(json.dumps(backup | {"games": []})).wait().sees("holds none", "Nothing was changed.")
    first, second = (write_record(record) for record in browser.records()[1:3])
    crowded.give(json.dumps(backup | {"games": [first, second[:-1]]})).wait().sees("1 old game will")
    crowded.click("confirm-yes").wait()
    assert [record.deal for record in browser.records()][1:] == [*range(2, 10), 11]


def test_room_is_not_offered_when_something_else_fills_the_storage(browser, me):
    fill(browser, range(1, 20)).storage.room = 1_000
    assert "Make room" not in me.start("deal=21").place("L" * 50).wait(3_000).sees("nearly full").text
    assert "make-room" not in me.click("notice-make-room").sees("would not help").buttons


def test_a_backup_is_shared_where_the_sheet_takes_files_and_a_second_try_is_at_once(browser, me):
    assert "share-backup" not in me.click("open-settings", "open-backup").buttons
    fill(browser, [1, 2])
    browser.can_share = browser.dismisses_share = True
    me.back().click("open-backup", "share-backup", "share-backup").wait().sees("has not been shared")
    browser.dismisses_share = False
    me.click("share-backup").sees("Check that the backup has arrived")
    assert (
        browser.asked
        == [("share_file", f"quick-seven-backup-{TODAY}.txt", write_backup(browser.player()))] * 2
    )
    me.click("erase", "confirm-yes").wait().click("share-backup").wait()
    assert json.loads(browser.asked[-1][2])["games"] == []


def test_a_change_of_language_during_a_backup_does_not_download_it_twice(browser, me):
    fill(browser, range(1, 9))
    me.click("open-settings", "open-backup", "save-backup").work_a_little()
    me.back().send(Fill("language", "de"))
    assert me.click("open-backup", "save-backup").wait().scene.language == "de"
    assert [name for name, *_ in browser.asked] == ["download"]


def test_games_from_a_clock_that_was_ahead_are_not_the_latest(browser, me):
    browser.clock_error = YEAR.days * 86_400_000
    me.start("deal=1").finish()
    browser.clock_error = 0
    me.start("deal=2").finish().back().click("open-records")
    assert [row.button.label for row in me.model.rows] == ["Deal 2", "Deal 1"]
    assert browser.player().history.shelves()[Shelf.COUNTED][-1].deal == 2


def test_a_drill_missed_by_a_clock_that_was_ahead_is_due_and_one_day_counts_once():
    player, position = Browser().player(), "7 21,7,1,1,0,25,60 L"
    DrillLog(player.store, TODAY + YEAR).note(position, is_right=False)
    log = DrillLog(player.store, TODAY)
    assert log.due(player.settings.rules) == [position]
    for _ in range(2):
        log.note(position, is_right=True)
    assert DrillLog(player.store, TODAY + timedelta(3)).due(player.settings.rules) == [position]


def test_of_a_pasted_message_only_its_deal_is_kept(me):
    me.click("open-friends", "add-results").send(
        Fill("", "my secret\nhttps://example.org/#deal=7 bye"), Do.SUBMIT
    ).sees("Deal 7")
    assert "secret" not in json.dumps(me.session.data)
