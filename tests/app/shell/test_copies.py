"""Copies of the game on one origin, and a site whose host changes its points."""

from datetime import timedelta

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.player.games.record import write_record
from tests.app.visitor import challenge
from tests.games import sent_game

TEN, NINETY = Rules(seven=10), Rules(bonus_seconds=90)
A, B, C = (f"https://example.org/{name}/" for name in "abc")


def standard_space(browser):
    return {key: text for key, text in browser.storage.data.items() if key.startswith("quick-seven:")}


def figures(shown):
    return [figure.value for figure in shown]


def test_a_copy_with_other_points_touches_nothing_of_the_standard_games(browser):
    a = browser.tab(address=A).start(challenge(7, name="Ann")).finish().start("deal=8").place("L").menu()
    before, b = standard_space(browser), browser.tab(rules=TEN, address=B)
    assert (b.phase, b.model.callout) == ("ready", None)
    b.start(button="daily").finish().start("deal=9").place("L").menu()
    assert b.locked.isdisjoint(a.locked)
    assert b.click("open-friends").wait().model.deals == ()
    b.back()
    b.click("open-settings", "open-house-rules").send(Fill("seven", "11")).back()
    b.click("open-backup", "erase", "confirm-yes").wait()
    assert standard_space(browser) == before
    assert a.refresh().start(button="daily").table.caption == ""


def test_a_copy_takes_in_the_games_of_its_points_that_an_earlier_release_kept(browser):
    browser.storage.data["quick-seven:name"] = "Zoë"
    for deal, rules in ((1, TEN), (2, Rules())):
        browser.storage.data[f"quick-seven:game:{deal}:a"] = write_record(sent_game(deal, rules))
    before, b = standard_space(browser), browser.tab(rules=TEN, address=B)
    assert "bring" not in b.buttons
    b.click("open-records").sees("All games (1)", "Real games (1)")
    b.click("records-backup", "erase", "confirm-yes").wait().load().click("open-records").sees(
        "All games (0)"
    )
    assert standard_space(browser) == before


def test_a_copy_that_finds_only_other_games_offers_to_bring_them(browser):
    browser.storage.data["quick-seven:game:2:a"] = write_record(sent_game(2))
    b = browser.tab(rules=TEN, address=B).reload().click("bring").wait().sees("Restored 1 game.")
    assert "bring" not in b.buttons
    assert len(b.click("open-records").sees("Real games (1)").model.earlier) == 1


def test_games_that_are_brought_displace_none_that_were_played_here_and_bring_no_house_rules(browser):
    a = browser.tab(address=A).start("deal=7").finish().back().start(button="daily").finish().back()
    a.wait(1_000).click("open-settings", "open-house-rules").send(Fill("bust", "5")).back()
    b = browser.tab(rules=TEN, address=B).start("deal=7").finish().back().start(button="daily").finish()
    before = (
        figures(b.back().click("open-records").model.figures),
        b.back().click("open-friends").wait().model.week,
    )
    b.back().click("open-settings", "open-backup", "bring-games").wait().back().back()
    assert b.model.callout is None
    assert figures(b.click("open-records").sees("Real games (4)").model.figures) == before[0]
    assert b.back().click("open-friends").wait().model.week == before[1]


@pytest.mark.parametrize("first", [Rules(), TEN])
def test_a_history_outlasts_a_change_of_the_sites_points(browser, first):
    me = browser.tab(rules=first, address=A).start(button="daily").finish().back()
    earlier = figures(me.click("open-records").model.figures)
    browser.today += timedelta(1)
    me = browser.tab(rules=NINETY, address=f"{A}index.html").wait().sees("1-day streak")
    me.start(button="daily").finish().sees("2-day streak").back().click("open-records")
    assert (figures(me.model.figures)[0], figures(me.model.earlier[0].figures)) == ("1", earlier)
    me.sees("Real games (2)", "House rules (0)")
    assert not any("21,10" in key for key in browser.storage.data)
    assert browser.tab(rules=first, address=C).start(button="daily").table.caption == ""


def test_a_given_up_game_is_shared_with_its_house_rules(me):
    me.click("open-settings", "open-house-rules").send(Fill("seven", "10")).start("deal=7").place("L")
    me.send(Do.PAUSE).click("new-game").send(Do.PAUSE).click("new-game").menu().click(
        "open-records", "past-game-0"
    )
    link = me.click("share").model.message.partition("#")[2]
    game = type(me.browser)().tab(link).start().game
    assert (game.rules, game.deck) == (TEN, sent_game(7).replay()[0].deck)
