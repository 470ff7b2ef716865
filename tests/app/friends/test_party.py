"""Passing the phone: guests play the owner's cards, and nothing of the owner's changes."""

import json

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.app.shell.routes import Open, ToFriends, ToResult
from game.player.games.history import entry_name
from game.player.games.match import MATCH
from game.player.games.record import Fact, Practice
from game.player.sharing.friends import Friends
from game.player.sharing.party import MOST_PLAYERS
from tests.games import finished
from tests.player.device import write_backup

DEAL = 11
SCORE = finished(DEAL).score + 25


def owners(browser):
    """All that is stored but the rounds and friends' results."""
    data = browser.storage.data
    return {
        key: data[key] for key in data if not key.startswith(("quick-seven:party:", "quick-seven:friend:"))
    }


def passed(me, link=f"deal={DEAL}"):
    return me.start(link).wait(1_000).finish().wait(5_000).click("pass-phone")


def begin(me, name=""):
    return me.send(Fill("name", name)).click("party-play").send(Do.TOUCH)


def badly(me):
    """Every card on the left, and too slowly for the bonus."""
    me.wait(61_000)
    for _ in range(52):
        if me.view == "play":
            me.place("L")
    return me


def table(me):
    return [(row.name, row.score, row.has_won) for row in me.model.rows]


def test_guests_take_turns_against_the_best_so_far_and_it_ends_on_a_table(browser, me):
    badly(me.start(f"deal={DEAL}")).wait(5_000).click("pass-phone")
    (mine,), low = browser.records(), me.model.figure
    assert begin(me, "Ana").game == mine.replay()[0]
    assert (me.table.guest, me.table.rival.name) == ("Ana", "Player 1")
    assert table(me.wait(2_000).finish().sees("Ana wins!")) == [
        ("Ana", str(SCORE), True),
        ("Player 1", low, False),
    ]
    assert "Ana" in begin(me.click("party-add")).table.rival.name
    assert table(badly(me.wait(500)))[1:] == [("Player 1", low, False), ("Player 3", low, False)]
    results = Friends(browser.player()).on(DEAL)
    assert sorted((each.name, each.score, each.is_partners) for each in results) == [
        ("", mine.score, True),
        ("Ana", SCORE, True),
    ]
    assert me.back().view == "result"
    assert len(me.click("pass-phone").model.rows) == 3


@pytest.mark.parametrize("button", ["start", "daily"])
def test_a_guest_changes_nothing_of_the_owners_after_a_match_game_or_the_daily(browser, me, button):
    me.start(button=button).wait(1_000).finish().wait(5_000)
    settings = json.loads(browser.storage.data["quick-seven:settings"])
    browser.storage.data["quick-seven:settings"] = json.dumps({"version": settings["version"]})
    before = owners(browser)
    week = me.refresh().send(Open(ToFriends())).wait().model.week
    begin(me.back().click("pass-phone"), "Ana").place("L").send(Do.HINT).click("confirm-yes").wait()
    assert not me.table.tutored
    me.send(Do.UNDO).wait(3_000).finish().sees("Practice").wait(5_000)
    begin(me.click("party-add"), "Bo").wait(2_000).finish().wait(5_000)
    assert owners(browser) == before
    assert me.send(Open(ToFriends())).wait().model.week == week


def test_a_reload_at_any_step_loses_nothing(me):
    assert passed(me).send(Fill("name", "An")).reload().model.name.text == "An"
    game = begin(me, "Ana").place("LM").wait(7_000).game
    assert (me.reload().phase, me.game, me.table.milliseconds) == ("paused", game, 7_000)
    assert me.click("menu").reload().sees("Your turn, Ana", "Resume").click("party-play").game == game
    rows = me.finish().model.rows
    assert me.reload().model.rows == rows
    game = me.click("party-deal", "party-play").send(Do.TOUCH).place("R").game
    assert me.reload().game == game
    assert me.click("resume").finish().reload().sees("Round 2", "Your turn, Ana").view == "party"


def test_in_later_rounds_the_owner_goes_first_in_an_ordinary_game_off_the_ladder(browser, me):
    begin(passed(me), "Ana").wait(61_000).finish().sees("Player 1 wins!")
    match_game = browser.tab().start().place("L")
    ladder, (open_game,) = browser.storage.data["quick-seven:ladder"], browser.records("playing")
    me.click("party-deal").sees("Your turn, Player 1")
    assert browser.records("playing") == [open_game]
    badly(me.click("party-play").send(Do.TOUCH)).sees("Your turn, Ana")
    (mine,) = (game for game in browser.records() if game.deal != DEAL)
    assert (mine.practice, mine.opponent, mine.field(MATCH)) == (None, None, None)
    assert mine.field(Fact.COUNTS)
    assert me.click("party-play").game == mine.replay()[0]
    assert "new-game" not in me.send(Do.PAUSE).buttons
    me.click("resume").finish().sees("Ana wins!")
    assert [row.detail.partition(" · ")[0] for row in me.model.rows] == ["1 round won"] * 2
    assert browser.storage.data["quick-seven:ladder"] == ladder
    assert [game.moves for game in browser.records("playing")] == [match_game.game.moves]
    assert browser.player().practice_on(mine.deal) is Practice.SEEN


def test_only_a_finished_game_can_be_passed_on(browser, me):
    me.start().place("L").send(Do.PAUSE).click("new-game", "confirm-yes").menu()
    assert "pass-phone" not in me.send(Open(ToResult(entry_name(browser.records()[0])))).buttons


def test_every_round_is_played_under_the_first_games_rules(browser, me):
    rules = Rules(bust=5, time_bonus=0)
    browser.player().settings.choose_rules(rules)
    passed(me.refresh())
    browser.player().settings.choose_rules(Rules())
    assert begin(me.refresh()).game.rules == rules
    assert me.finish().sees("It is a tie.").click("party-deal", "party-play").game.rules == rules


def test_a_guest_gets_the_bonus_on_every_screen_though_matches_are_played_without_it(browser, me):
    me.click("open-settings", "setting-matches_without_bonus").back()
    me.start().wait(90_000).finish().wait(5_000)
    assert begin(me.click("pass-phone"), "Ana").table.bonus
    me.finish().sees(str(browser.records("friend")[0].final_score))
    assert "It is a tie." not in me.text
    assert me.click("party-deal", "party-play").table.bonus


def test_a_second_tab_follows_a_turn_and_never_doubles_it(browser, me):
    passed(me)
    other = browser.tab().send(Open(ToResult(entry_name(browser.records()[0])))).click("pass-phone")
    begin(me, "Ana").place("L")
    assert other.click("party-play").sees("Your turn, Ana").view == "party"
    game = other.click("party-play").place("M").game
    assert me.place("R").sees("went on in another tab").game == game
    other.wait(2_000).finish()
    assert (me.click("resume").view, len(me.model.rows), len(browser.records("friend"))) == ("party", 2, 1)


def test_a_guest_who_has_gone_is_skipped_and_one_who_is_removed_leaves_the_table(browser, me):
    begin(passed(me), "Ana").place("L").menu().click("party-skip")
    assert (me.model.rows, browser.records("friend")) == ((), [])
    begin(me, "Bo").wait(2_000).finish()
    (entry,) = (key for key in browser.storage.data if ":friend:" in key)
    del browser.storage.data[entry]
    assert "Bo" not in me.refresh().text


@pytest.mark.parametrize(("name", "problem"), [("ana", "already has that name"), ("x" * 25, "at most 24")])
def test_a_name_that_is_taken_or_too_long_is_refused(me, name, problem):
    begin(passed(me), "Ana").finish().click("party-add")
    assert begin(me, name).sees(problem).view == "party"
    assert me.back().sees("It is a tie.").back().view == "result"


def test_the_table_has_only_so_many_places(me):
    begin(passed(me)).finish()
    for number in range(2, MOST_PLAYERS):
        begin(me.click("party-add")).wait(1_000 * number).finish()
    assert (len(me.model.rows), "party-add" in me.buttons) == (MOST_PLAYERS, False)


def test_a_backup_has_the_results_but_no_round_and_erase_removes_both(browser, me):
    begin(passed(me), "Ana").finish()
    kinds = [name.partition(":")[0] for name in json.loads(write_backup(browser.player()))["entries"]]
    assert ("friend" in kinds, "party" in kinds) == (True, False)
    begin(me.click("party-add"), "Bo").place("L")
    browser.tab().click("open-settings", "open-backup", "erase", "confirm-yes").wait()
    me.place("L")
    assert not [key for key in browser.storage.data if ":party:" in key or ":friend:" in key]
    assert me.view == "start"


@pytest.mark.parametrize(
    "stored", ["[", "{}", '{"begun": 1, "number": 1, "with_bonus": true, "members": [3]}']
)
def test_a_spoiled_round_starts_afresh(browser, me, stored):
    passed(me)
    browser.storage.data[f"quick-seven:party:{entry_name(browser.records()[0])}"] = stored
    assert len(begin(me.reload()).finish().model.rows) == 2


def test_back_from_a_later_round_leads_to_the_way_back_in(me):
    badly(begin(passed(me), "Ann")).wait().click("party-deal", "party-play").send(Do.TOUCH).finish().wait()
    assert me.sees("Your turn").back().view == "result"
    me.wait().click("pass-phone").sees("Round 2", "Your turn")
