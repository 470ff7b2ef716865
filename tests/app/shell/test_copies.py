"""Copies of the game on one origin, and a site whose host changes its points."""

from datetime import timedelta

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.player.games.record import write_record
from game.player.storage.spaces import settle, space_of
from tests.app.visitor import challenge
from tests.games import sent_game
from tests.player.storage.spaces import CHOICES, space_with

TEN, NINETY = Rules(seven=10), Rules(bonus_seconds=90)
A, B, C = (f"https://example.org/{name}/" for name in "abc")


def standard_space(browser):
    return {key: text for key, text in browser.storage.data.items() if key.startswith("quick-seven:")}


def spaces_in(browser):
    return {key.partition(":")[0] + ":" for key in browser.storage.data}


def keep(browser, points, *games, **others):
    browser.storage.data |= space_with(points, *games, **others)


def figures(shown):
    return [figure.value for figure in shown]


def test_a_copy_with_other_points_touches_nothing_of_the_standard_games(browser):
    a = browser.tab(address=A).start(challenge(7, name="Ann")).finish().start("deal=8").place("L").menu()
    before, b = standard_space(browser), browser.tab(rules=TEN, address=B)
    assert (b.phase, b.model.callout) == ("ready", None)
    b.start(button="daily").finish().start("deal=9").place("L").menu()
    assert b.locked.isdisjoint(a.locked)
    assert b.click("open-friends").wait().model.deals.rows == ()
    b.back()
    b.click("open-settings", "open-house-rules").send(Fill("seven", "11")).back()
    b.click("open-backup", "erase", "confirm-yes").wait()
    assert standard_space(browser) == before
    assert a.refresh().start(button="daily").table.caption == ""


def test_a_site_of_the_first_release_keeps_the_standard_space_with_all_its_games(browser):
    keep(browser, Rules(), sent_game(1, TEN), *map(sent_game, range(2, 12)), name="Zoë")
    b = browser.tab(rules=TEN, address=B)
    assert "bring" not in b.buttons
    assert len(b.click("open-records").sees("All games (11)").model.earlier) == 1
    assert browser.tab(rules=NINETY, address=B).click("open-records").sees("All games (11)")
    assert spaces_in(browser) == {"quick-seven:"}


@pytest.mark.parametrize("was_copied", [False, True])
def test_games_of_the_first_release_in_a_space_that_another_site_has_are_offered(browser, was_copied):
    keep(browser, Rules(), sent_game(1, TEN), *map(sent_game, range(2, 12)), addresses=A)
    if was_copied:
        keep(browser, TEN, sent_game(1, TEN), addresses=B)
    b = browser.tab(rules=TEN, address=B).start("deal=77").finish().back().reload()
    b.click("open-records").sees(f"All games ({1 + was_copied})").back().click("bring").wait()
    browser.tab(address=A).start("deal=78").finish()
    assert "bring" not in b.reload().buttons
    b.click("open-records").sees("All games (12)")


def test_a_copy_that_finds_only_other_games_offers_to_bring_them(browser):
    keep(browser, Rules(), sent_game(2))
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
    assert spaces_in(browser) == {space_of(first)}


def test_changing_the_points_back_and_forth_hides_no_game_and_neither_does_a_query(browser):
    old_tab = browser.tab(rules=TEN, address=A).start("deal=1")
    browser.tab(rules=NINETY, address=f"{A}?ref=news").start("deal=2").finish()
    old_tab.finish()
    browser.tab(address=f"{A}index.html?a=b#c").start("deal=3").finish()
    browser.tab(rules=TEN, address=A).click("open-records").sees("Real games (3)")
    assert spaces_in(browser) == {space_of(TEN)}


def test_an_address_keeps_its_space_however_many_others_come(browser):
    browser.tab(rules=TEN, address=A).start("deal=1").finish()
    for number in range(40):
        settle(browser.storage, f"{B}{number}/", TEN)
    browser.tab(address=A).click("open-records").sees("Real games (1)")


@pytest.mark.parametrize(("stored", "location", "points", "space"), CHOICES.values(), ids=CHOICES)
def test_the_space_that_an_address_gets_and_then_keeps(browser, stored, location, points, space):
    browser.storage.data |= stored(A)
    assert settle(browser.storage, A + location, points) == space
    assert settle(browser.storage, A, Rules(bust=3)) == space


def test_an_address_in_two_spaces_is_offered_the_other_and_stays_where_it_is(browser):
    keep(browser, TEN, sent_game(1, TEN), addresses=f"{A} {C}")
    keep(browser, NINETY, sent_game(2, NINETY), addresses=f"{A}?ref=news")
    browser.tab(rules=TEN, address=A).click("open-records").sees("All games (1)", "Deal 2")
    browser.tab(rules=TEN, address=C).start("deal=3").finish()
    me = browser.tab(rules=TEN, address=A).click("bring").wait().sees("Restored 2 games.")
    browser.tab(rules=TEN, address=C).start("deal=4").finish()
    assert "bring" not in me.reload().buttons


def test_a_game_finished_in_the_space_that_a_history_was_moved_from_is_offered(browser):
    keep(browser, Rules(), sent_game(1), sent_game(2), addresses="")
    keep(browser, TEN, sent_game(1), addresses=A)
    browser.storage.data["quick-seven:game:9:9"] = "damaged"
    me = browser.tab(rules=TEN, address=A).click("bring").wait().sees("Restored 1 game.")
    assert "bring" not in me.buttons


def test_the_games_in_a_space_whose_name_cannot_be_read_are_offered(browser):
    browser.storage.data["quick-seven@v3:game:1:1"] = write_record(sent_game(1)._replace(id="1"))
    browser.tab(address=A).click("bring").wait().sees("Restored 1 game.")


def erase(me):
    return me.click("open-settings", "open-backup", "erase", "confirm-yes").wait().back().back()


def test_erase_takes_the_copies_that_a_move_left_behind_and_nothing_else(browser):
    browser.tab(address=A).start(challenge(7, name="Ann")).finish().start("deal=8").place("L").menu()
    browser.storage.data["quick-seven:name"] = "Zoë"
    for space in (space_of(TEN), space_of(NINETY)):
        browser.storage.data |= {
            key.replace("quick-seven:", space): text for key, text in standard_space(browser).items()
        }
    keep(browser, Rules(), sent_game(9), addresses="")
    keep(browser, TEN, name="Zed")
    keep(browser, NINETY, addresses=C)
    keep(browser, Rules(bust=3), sent_game(5), name="Bo")
    before = dict(browser.storage.data)
    erase(browser.tab(rules=TEN, address=A))
    assert {key.split(":", 1)[1] for key in standard_space(browser)} == {"game:9:9", "addresses", "settings"}
    untouched = {key for key in before if key.startswith((space_of(NINETY), space_of(Rules(bust=3))))}
    assert untouched <= browser.storage.data.keys()


def test_after_a_change_of_points_nothing_comes_back_from_an_erase(browser):
    browser.tab(address=A).start(challenge(7, name="Ann")).finish()
    erase(browser.tab(rules=TEN, address=A))
    assert "Ann" not in str(browser.storage.data)
    assert "bring" not in browser.tab(address=A).buttons
    browser.tab(address=A).click("open-records").sees("All games (0)")


def test_a_given_up_game_is_shared_with_its_house_rules(me):
    me.click("open-settings", "open-house-rules").send(Fill("seven", "10")).start("deal=7").place("L")
    me.send(Do.PAUSE).click("new-game").send(Do.PAUSE).click("new-game").menu().click(
        "open-records", "past-game-0"
    )
    link = me.click("share").model.message.partition("#")[2]
    game = type(me.browser)().tab(link).start().game
    assert (game.rules, game.deck) == (TEN, sent_game(7).replay()[0].deck)
