from dataclasses import asdict
from random import Random

import pytest

from game import Game, Rules
from game.app.play import tips
from game.app.shell.commands import Do, Fill
from game.engine.deals import numbered_deck
from game.player.games.ladder import FIRST_DEALS
from game.text.table import explanation
from tests.app.visitor import Browser
from tests.games import finished, stacked
from tools.first_deals import beginners_game, trial

FIRST = f"deal={FIRST_DEALS[0]}"
BONUS = "Finish within 60 seconds"
TIPS = {tip(**asdict(Rules())) for tip in tips.TIPS.values()}


def test_on_any_deal_tips_come_one_at_a_time_and_once_each_and_never_hide_what_the_table_explains():
    random, told_to_anyone = Random(0), set()
    for deal in range(1, 61):
        me = Browser().tab().start(f"deal={deal}")
        told = [me.table.note]
        for game in beginners_game(Game.deal(numbered_deck(deal)), deal, random)[1:-1]:
            note = me.place(game.moves[-1]).table.note
            if note != explanation(game):
                assert (note in TIPS, note in told, explanation(game)) == (True, False, "")
                told.append(note)
        assert told[0] == "Put this card on a hand. Aim for exactly 7."
        told_to_anyone.update(told)
    assert told_to_anyone == TIPS


def test_a_reload_keeps_the_tip_that_is_on_the_table():
    steady, reloading = (Browser().tab().start(FIRST) for _ in range(2))
    for seat in finished(FIRST_DEALS[0]).moves:
        assert reloading.reload().click("resume").table.note == steady.table.note
        steady.place(seat), reloading.place(seat)


@pytest.mark.parametrize("played", range(1, len(FIRST_DEALS) + 1))
def test_the_first_deals_bring_the_rules_in_one_at_a_time_and_are_usually_won(played):
    calm, taught, won = trial(FIRST_DEALS[:played], beginners=100, seed=2)
    assert (calm >= 0.8, won >= 0.8) == (True, True)
    assert taught >= 0.85 or played < len(FIRST_DEALS)


def test_a_rule_that_had_to_wait_is_told_when_it_next_acts(me):
    link = "deck=" + "".join(stacked("7H 4S 4C 2C 3C 7D 2H"))
    assert me.start(link).table.note == "Put this card on a hand. Aim for exactly 7."
    assert me.place("L").table.note == "A new hand dealt a 7 is a Quick Seven: +21!"
    assert me.table.note in me.heard


def test_on_a_first_deal_a_tip_holds_the_clock_for_four_seconds_at_most(me):
    me.open(FIRST).click("start").wait(920 + tips.HOLD_MILLISECONDS - 1)
    assert (me.phase, me.table.milliseconds, me.table.held) == ("playing", 0, True)
    me.wait(1_001).send(Do.TOUCH)
    assert (me.table.milliseconds, me.table.held) == (1_000, False)


def test_a_move_or_a_pause_ends_the_hold(me):
    me.start(FIRST).send(Do.PAUSE).click("resume").wait(1_000).send(Do.TOUCH)
    assert me.table.milliseconds == 1_000
    untold = 0
    for seat in finished(FIRST_DEALS[0]).moves[:-1]:
        untold += me.place(seat).wait(1_000).table.note not in TIPS
    assert me.send(Do.TOUCH).table.milliseconds == 1_000 + untold * 1_000


def test_on_any_other_deal_the_clock_runs_through_a_tip(me):
    assert me.start("deal=7").sees("Put this card").wait(1_001).table.milliseconds == 1_001


def notes(me):
    return [me.place(seat).table.note for seat in finished(7).moves[:-1]]


def test_the_bonus_is_not_mentioned_once_it_is_out_of_reach(me):
    assert BONUS not in " ".join(notes(me.start("deal=7").wait(55_000)))


def test_the_tip_about_the_bonus_goes_with_the_bonus(me):
    me.start("deal=7")
    assert any(BONUS in me.place(seat).table.note for seat in finished(7).moves[:-1])
    assert BONUS not in me.wait(61_000).table.note


def test_a_bonus_of_nothing_is_not_mentioned(me):
    me.click("open-settings", "open-house-rules").send(Fill("time_bonus", "0"))
    assert BONUS not in " ".join(notes(me.start("deal=7")))


def test_a_player_from_before_the_tips_gets_none(browser):
    browser.storage.data["quick-seven:settings"] = '{"version": 1, "offer_guide": false}'
    assert browser.tab().start("deal=7").table.note == ""
