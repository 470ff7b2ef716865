"""A match for two or more on one device. Nothing of the owner's changes."""

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.coach.slices import finish
from game.player.backup import restoring
from game.player.games.record import write_record
from game.player.sharing.party import MOST_PLAYERS
from tests.app.visitor import Browser
from tests.player.device import write_backup

PLAYERS = "quick-seven:players"


def add(me, *names):
    for name in names:
        if me.model.typed is None:
            me.click("party-players")
        me.send(Fill("name", name), Do.SUBMIT)
    return me


def seated(me, *names):
    return add(me.click("two-players"), *(names or ("Ana", "Bo")))


def begin(me):
    return me.click("party-play").send(Do.TOUCH)


def turn(me, is_quick):
    """Everyone makes the same moves, so only the time bonus sets them apart."""
    return begin(me).wait(1_000 if is_quick else 61_000).finish().wait(2_000)


def round_won_by(me, *names):
    if "party-deal" in me.buttons:
        me.click("party-deal")
    while "party-play" in me.buttons:
        turn(me, any(f"Your turn, {name}" in me.text for name in names))
    return me


def match_won_by(me, name):
    for _ in range(4):
        round_won_by(me, name)
    return me


def wins(me):
    return {row.name: row.wins for row in me.model.rows}


def matches(me):
    return [row.detail for row in me.model.rows]


def leave_out(me, place):
    return me.click("party-players", f"party-remove-{place}")


def test_both_play_the_same_new_cards_and_the_second_races_the_first(me):
    first = begin(seated(me).sees("Your turn, Ana")).game
    assert (me.table.guest, me.table.rival, me.table.tutored) == ("Ana", None, False)
    me.finish().wait(5_000).sees("Your turn, Bo")
    assert (begin(me).game, me.table.milliseconds, me.table.rival.name) == (first, 0, "Ana")
    me.wait(61_000).finish().wait(2_000).sees("Ana wins the round")
    assert begin(me.click("party-deal").sees("Round 2", "Your turn, Bo")).game.deck != first.deck


@pytest.mark.parametrize("names", [("Ana", "Bo"), ("Ana", "Bo", "Cy")])
def test_the_first_to_four_takes_the_match_and_a_tie_is_not_counted(me, names):
    round_won_by(round_won_by(seated(me, *names), "Bo"), "Ana", "Bo").sees("It does not count for the match.")
    assert sum(wins(me).values()) == 1
    match_won_by(me, "Ana").sees("Ana wins the match!", "4–1")
    assert me.reload().model.top.is_match_won
    me.click("party-deal").sees("Round 1", "Your turn, Ana")
    assert (set(wins(me).values()), matches(me)[:2]) == ({0}, ["1 match won", ""])


def test_a_match_stores_nothing_but_its_own_entries(browser, me):
    me.start(button="daily").finish().wait(5_000).back().start().place("L").menu()
    before = dict(browser.storage.data)
    match_won_by(seated(me), "Bo")
    assert {key.split(":")[1] for key, _ in browser.storage.data.items() ^ before.items()} == {
        "players",
        "won",
    }


def test_a_tap_meant_for_a_card_cannot_start_the_next_turn(me):
    begin(seated(me)).finish()
    assert not me.buttons["party-play"].enabled
    assert me.wait(1_200).buttons["party-play"].enabled


def test_a_reload_or_a_new_day_loses_nothing(browser, me):
    assert seated(me, "Ana").send(Fill("name", "B")).reload().model.typed == "B"
    game = begin(add(me, "Bo")).place("LM").wait(7_000).game
    assert (me.reload().phase, me.game, me.table.milliseconds) == ("paused", game, 7_000)
    assert me.click("menu").reload().sees("Your turn, Ana", "Resume").click("party-play").game == game
    rows = me.finish().model.rows
    assert me.reload().sees("Your turn, Bo").model.rows == rows
    me.wait(86_400_000)
    assert browser.tab().click("two-players").sees("Your turn, Bo").model.rows == rows


def test_nobody_gets_a_hint_an_undo_or_the_deals_number(me):
    game = begin(seated(me)).place("LM").game
    for key in (Do.HINT, Do.UNDO):
        assert (me.send(key).wait().sees("Nobody gets a hint").game, me.table.tags) == (game, {})
    assert not {"hint", "undo", "new-game"} & set(me.send(Do.PAUSE).buttons)
    assert (me.send(Do.HINT).sees("Your turn, Ana").view, me.phase) == ("play", "paused")
    assert not any(map(str.isdigit, me.model.pause.about))


def test_everyone_in_a_round_has_the_rules_that_it_was_dealt_under(browser, me):
    rules = Rules(bust=5)
    browser.player().settings.choose_rules(rules)
    turn(seated(me.refresh()).sees("House rules"), True)
    browser.player().settings.choose_rules(Rules())
    assert begin(me.refresh().sees("House rules")).game.rules == rules


def test_where_matches_have_no_bonus_this_one_has_none(me):
    me.click("open-settings", "setting-matches_without_bonus").back()
    round_won_by(seated(me), "Ana").sees("It is a tie")


def test_leaving_someone_out_asks_first_and_they_never_come_back_on_those_cards(me):
    seen = begin(turn(seated(me, "Ana", "Bo", "Cy"), True)).place("L").game.deck
    leave_out(me.menu(), 1).sees("Remove Bo?", "Their game").click("confirm-no").back().sees(
        "Your turn, Bo", "Resume"
    )
    add(leave_out(me, 1).click("confirm-yes"), "Bo").sees("Your turn, Cy", "Joins in the next round")
    assert wins(turn(me, False)) == {"Ana": 1, "Cy": 0, "Bo": 0}
    assert begin(me.click("party-deal").sees("Your turn, Bo")).game.deck != seen


def test_leaving_out_the_last_to_play_ends_the_round_and_a_later_change_does_not_score_it_again(me):
    turn(turn(seated(me, "Ana", "Bo", "Cy", "Di"), False), True)
    leave_out(leave_out(me, 3).click("confirm-yes"), 2).click("confirm-yes").sees("Bo wins the round")
    assert wins(leave_out(add(me, "Cy"), 2).click("confirm-yes")) == {"Ana": 0, "Bo": 1}


def test_a_new_partner_or_a_new_match_starts_level_on_new_cards(me):
    seen = begin(round_won_by(seated(me), "Ana").click("party-deal")).game.deck
    add(leave_out(me.menu(), 1).click("confirm-yes").sees("Who is playing?"), "Bo")
    assert (wins(me), begin(me).game.deck == seen) == ({"Ana": 0, "Bo": 0}, False)
    round_won_by(me.menu(), "Bo").click("party-players", "party-restart", "confirm-yes").sees("Round 1")
    assert wins(me) == {"Ana": 0, "Bo": 0}


def test_leaving_out_one_of_two_asks_only_if_that_ends_a_match(me):
    add(leave_out(seated(me), 1).sees("Who is playing?"), "Bo")
    leave_out(round_won_by(me, "Ana"), 1).sees("This match will not count.")


def test_a_second_tab_follows_a_turn_and_never_opens_the_next_players(browser, me):
    seated(me)
    other = browser.tab().click("two-players")
    begin(me).place("L")
    assert other.click("party-play").sees("Your turn, Ana", "Resume").view == "party"
    game = other.click("party-play").place("M").game
    assert me.place("R").sees("went on in another tab").game == game
    other.finish()
    assert me.click("resume").sees("Your turn, Bo").view == "party"


@pytest.mark.parametrize(
    ("name", "problem"), [("ana", "already has that name"), ("x" * 25, "at most 24"), (" ", "")]
)
def test_a_name_that_is_taken_too_long_or_missing_is_refused(me, name, problem):
    assert list(wins(seated(me, "Ana", name))) == ["Ana"]
    assert not me.sees(problem).buttons["party-add"].enabled


def test_the_table_has_only_so_many_places(me):
    seated(me, *"ABCDEFGHIJ"[:MOST_PLAYERS]).click("party-players")
    assert (me.model.typed, me.buttons["party-add"].enabled) == (None, False)


def test_names_and_matches_won_go_into_a_backup_and_add_up_on_another_device(browser, me):
    match_won_by(seated(me), "Ana")
    backup = write_backup(browser.player()).encode()
    empty, used = Browser(1), Browser(2)
    match_won_by(seated(used.tab()), "Ana")
    for device, won in ((empty, "1 match won"), (used, "2 matches won")):
        for _ in range(2):
            finish(restoring(device.player(), backup))
        assert matches(device.tab().click("two-players")) == [won, ""]


def test_erasing_removes_the_names_and_the_matches_even_in_a_turn(browser, me):
    browser.storage.data["quick-seven:party:11:abc"] = '{"version": 2}'
    begin(match_won_by(seated(me), "Ana").click("party-deal")).place("L")
    browser.tab().click("open-settings", "open-backup", "erase", "confirm-yes").wait()
    me.place("L").sees("Who is playing?")
    assert not [key for key in browser.storage.data if key.split(":")[1] in ("players", "won", "party")]


@pytest.mark.parametrize("stored", ["", "{}", "1\nAna", "1\nAna\t0\tno record"])
def test_a_spoiled_match_is_set_aside(browser, me, stored):
    browser.storage.data[PLAYERS] = stored
    seated(me).sees("Your turn, Ana")
    assert f"players\n{stored}" in browser.storage.data.values()


def test_an_owners_turn_from_an_earlier_release_resumes_as_an_ordinary_game(browser, me):
    me.start("deal=11").place("L").menu()
    (game,) = browser.records("playing")
    browser.storage.data[f"quick-seven:playing:11:{game.id}"] = write_record(game.with_texts({"party": "1"}))
    assert me.reload().click("resume").finish().view == "result"
