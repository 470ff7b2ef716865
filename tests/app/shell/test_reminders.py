"""What each kind of browser is asked, offered and told."""

import pytest

from game.app.shell import reminders
from game.app.shell.commands import Fill
from game.app.shell.device import Browser, DeliveryStatus
from tests.app.visitor import SITE, challenge

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "


def play(me, games):
    for _ in range(games):
        me.load().start().finish().wait(3_000)
    return me


@pytest.mark.parametrize(
    ("user_agent", "has_touch", "kind"),
    [
        (MAC + "Version/17.5 Safari/605.1.15", False, Browser.SAFARI),
        (MAC + "Version/17.5 Safari/605.1.15", True, Browser.IOS),
        (MAC + "Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0", False, Browser.OTHER),
        (
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) CriOS/130.0 Safari/604.1",
            True,
            Browser.IOS,
        ),
        ("Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile Safari/537.36", True, Browser.OTHER),
        (
            "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:131.0) Gecko/20100101 Firefox/131.0",
            False,
            Browser.FIREFOX,
        ),
    ],
)
def test_a_browser_is_known_by_its_name(user_agent, has_touch, kind):
    assert Browser.of(user_agent, has_touch) is kind


@pytest.mark.parametrize(
    ("status", "times"),
    [(DeliveryStatus(), 2), (DeliveryStatus(browser=Browser.FIREFOX), 1), (DeliveryStatus(is_guest=True), 0)],
)
def test_lasting_storage_is_asked_for_from_the_third_game_and_never_nags(browser, me, status, times):
    browser.status = status
    play(me, 2)
    assert browser.asked == []
    assert (play(me, 2).scene.notices, browser.asked) == ((), [("persist",)] * times)


def test_safari_is_offered_a_backup_whenever_much_has_been_played_since_the_last(browser, me, monkeypatch):
    monkeypatch.setattr(reminders, "GAMES_BETWEEN_REMINDERS", 3)
    browser.status = DeliveryStatus(browser=Browser.SAFARI)
    assert play(me, 3).sees("seven days").click("notice-may-clear-backup").view == "backup"
    assert play(me, 2).scene.notices == ()
    me.back().click("open-settings", "open-backup", "save-backup").wait()
    assert [bool(play(me, 1).scene.notices) for _ in range(3)] == [False, False, True]
    assert ("persist",) not in browser.asked


@pytest.mark.parametrize("kind", [Browser.OTHER, Browser.IOS])
def test_a_site_that_has_gone_says_so_and_offers_the_backup_and_any_file_that_can_be_played(
    browser, me, kind
):
    browser.status = DeliveryStatus(is_gone=True, can_save=True, browser=kind)
    assert ("gone-save" in me.reload().sees("This site has gone").buttons) == (kind is Browser.OTHER)
    assert me.click("gone-backup").view == "backup"


def test_an_iphones_app_takes_a_copied_link_in_one_tap(browser, me):
    browser.status = DeliveryStatus(is_phone=True, in_browser=False, browser=Browser.IOS)
    browser.clipboard = f"Try it! {SITE}#{challenge(7, name='Ann')}"
    me.refresh().click("copied-link").sees("Ann scored").back()
    browser.clipboard = "milk, eggs"
    me.click("copied-link").sees("“milk, eggs” is not a deal")


def test_an_iphone_is_offered_no_file_and_is_helped_to_carry_its_games_to_the_app(browser, me):
    browser.status = in_safari = DeliveryStatus(
        works_offline=True, can_save=True, is_phone=True, browser=Browser.IOS
    )
    assert "carry-over" not in me.refresh().buttons
    assert "save-offline" not in me.click("open-settings").buttons
    assert "own-copy" not in me.click("open-house-rules").buttons
    assert (
        "backup"
        not in me.reload()
        .click("open-settings", "install")
        .sees("Add to Home Screen", "always opens in Safari")
        .text
    )

    browser.status = in_safari._replace(in_browser=False)
    assert me.reload().click("carry-over", "notice-restore-backup").view == "backup"
    assert "carry-over" not in play(me, 3).back().buttons
    assert me.scene.notices == ()

    browser.status = in_safari
    assert (
        me.refresh()
        .click("open-settings", "install")
        .sees("starts without")
        .click("notice-install-backup")
        .view
        == "backup"
    )


def test_an_own_copy_waits_for_sound_rules_and_a_guest_is_told_that_it_may_not_arrive(browser, me):
    browser.status = DeliveryStatus(can_save=True, is_guest=True)
    me.click("open-settings", "open-house-rules").send(Fill("seven", "")).click("own-copy").sees(
        "whole number"
    )
    assert browser.asked == []
    me.send(Fill("seven", "10")).click("own-copy").sees("Look for index.html", "forbids downloads")
    [(_, defaults, _)] = browser.asked
    assert '"21,10,1,1,0,25,60"' in defaults
