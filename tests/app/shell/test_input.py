"""Nothing that the player types or presses is swallowed."""

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.app.shell.device import DeliveryStatus
from tests.app.visitor import SITE, challenge
from tests.player.device import TODAY


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("deal=0", "from 1 to 999,999,999, not “0”"),
        ("deal=", "this link has none"),
        ("deck=7S9H", "this one has 2"),
        ("daily=2999-01-01", "not out yet"),
        (challenge(7)[:-3], "cut short or altered"),
    ],
)
def test_a_bad_link_says_why_even_if_play_was_pressed_while_loading(browser, link, cause):
    me = browser.tab(link, play_pressed=True).sees(cause, "Play a normal game")
    assert browser.records("playing") == []
    assert (me.start().scene.link, browser.records("playing")[0].practice) == ("", None)


@pytest.mark.parametrize("link", ["", "deal=7"])
def test_play_pressed_while_loading_starts_the_game_unless_the_player_is_not_looking(browser, link):
    assert browser.tab(link, play_pressed=True).wait(1_000).phase == "playing"
    assert browser.tab(link, play_pressed=True, hidden=True).wait(1_000).phase == "paused"
    reader = browser.tab(link, play_pressed=True, reading_rules=True).wait(1_000)
    assert (reader.phase, reader.view) == ("paused", "rules")


def test_play_pressed_while_loading_hides_no_warning_and_gives_up_no_game(browser, me):
    me.load(challenge(TODAY, Rules(seven=9)), play_pressed=True).sees("will not count")
    browser.storage.data["quick-seven:settings"] = "{"
    assert me.load(play_pressed=True).sees("damaged").view == "start"
    me.start("deal=7").load(play_pressed=True)
    assert (me.phase, len(browser.records("playing"))) == ("paused", 1)


@pytest.mark.parametrize(
    ("text", "offered"),
    [(" 1,234 ", "Deal 1234"), (challenge(7)[10:].lower(), "Your friend"), (f"{SITE}#deal=9.", "Deal 9")],
)
def test_the_field_takes_a_number_a_code_or_a_link(me, text, offered):
    me.click("open-friends", "add-results").send(Fill("code", text), Do.SUBMIT).reload().sees(offered)
    assert me.click("decline").buttons["daily"]


def test_the_field_stays_open_on_what_it_cannot_take(me):
    me.click("open-friends", "add-results", "deal-go").sees("Enter a deal number")
    me.send(Fill("code", "2999-01-01"), Do.SUBMIT).sees("not out yet")
    assert me.send(Fill("code", "help?"), Do.SUBMIT).sees("“help” is not a deal number").view == "adding"


@pytest.mark.parametrize("typing", [[""], ["", "1", "10", "100", "1000"], ["1.5"]])
def test_done_refuses_a_house_rule_that_is_empty_or_out_of_range(browser, me, typing):
    me.click("open-settings", "open-house-rules").send(
        Fill("bust", "5"), *(Fill("seven", text) for text in typing)
    )
    assert me.click("rules-done").sees("from 0 to 999. It stays at 7.").view == "house_rules"
    assert browser.player().settings.rules == Rules(bust=5)
    assert me.click("reset-rules", "rules-done").view == "settings"
    assert '"rules"' not in browser.storage.data["quick-seven:settings"]


def test_a_phone_that_cannot_be_prompted_is_told_how_to_install(browser, me):
    browser.status = DeliveryStatus(works_offline=True, can_save=True, is_phone=True)
    me.refresh().sees("Works offline").click("open-settings", "install").sees("Add to Home Screen")
    me.click("notice-install-dismiss", "open-settings", "save-offline")
    assert (browser.asked, len(me.scene.notices)) == ([("save_copy",)], 1)
