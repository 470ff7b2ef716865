from collections import Counter
from random import Random

import pytest

from game import Game
from game.app.play import tips
from game.app.shell.commands import Do, Fill
from game.engine.deals import numbered_deck
from game.engine.hands import Kind
from game.player.games.first_deals import FIRST_DEALS
from tests.app.visitor import Browser, challenge
from tests.games import finished, stacked
from tools.first_deals import beginners_game, trial

FIRST = f"deal={FIRST_DEALS[0]}"
BONUS = "Finish within 60 seconds"
WORDS = {
    Kind.QUICK_SEVEN: "is a Quick Seven",
    Kind.BUST: "is a Bust",
    Kind.DEALT_BUST: "bust a new hand",
    (Kind.DISCARDED, Kind.DEALT): "uses its one discard",
    (Kind.DISCARDED, Kind.PLACED): "discards one card",
    (Kind.SEVEN, Kind.PLACED): "made exactly 7",
    (Kind.SEVEN, Kind.DISCARDED): "made exactly 7",
    (Kind.SEVEN, Kind.DEALT): "came after a discard",
}


def words_due(game):
    """What must be said of the last move's events, each known by its kind or by the one before it."""
    kinds = [event.kind for event in game.events]
    return {WORDS[key] for key in (*kinds, *zip(kinds[1:], kinds, strict=False)) if key in WORDS}


def test_in_first_games_on_any_deal_every_rule_is_explained_the_first_time_that_it_acts():
    random, acted, unexplained = Random(0), Counter(), Counter()
    for deal in range(1, 151):
        me, met = Browser().tab().start(f"deal={deal}"), set()
        for game in beginners_game(Game.deal(numbered_deck(deal)), deal, random)[:-1]:
            note, new = me.place(game.moves[-1:]).table.note, words_due(game) - met
            met |= new
            acted.update(new)
            unexplained.update(words for words in new if words not in note)
    assert (unexplained, set(acted)) == ({}, set(WORDS.values()))


@pytest.mark.parametrize("played", range(1, len(FIRST_DEALS) + 1))
def test_the_first_deals_bring_the_rules_in_one_at_a_time_and_are_usually_won(played):
    calm, taught, won = trial(FIRST_DEALS[:played], beginners=100, seed=2)
    assert (calm >= 0.8, won >= 0.8) == (True, True)
    assert taught >= 0.9 or played < len(FIRST_DEALS)


def test_an_opening_explains_all_that_it_did_and_no_tip_is_given_twice(me):
    link = "deck=" + "".join(stacked("7H 9S 4C 2C 3C 2D 2H"))
    me.start(link).sees("Quick Seven: +21!", "uses its one discard", "Put this card on a hand.")
    assert "uses its one discard" in me.heard
    assert me.finish().start(link).table.note == ""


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
        seen = me.browser.player().settings.tips_seen
        untold += me.place(seat).wait(1_000).browser.player().settings.tips_seen == seen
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


def test_the_aim_is_told_first_however_much_the_opening_brings(me):
    deal = next(n for n in range(1, 999) if len(tips.due(Game.deal(numbered_deck(n)), tips.TIPS.keys())) > 3)
    assert me.start(f"deal={deal}").table.note.startswith("Put this card on a hand.")


def test_a_lead_that_no_card_has_earned_is_explained(me):
    assert me.start("deal=7").wait(200).table.caption == "The lead counts your time bonus."
    assert me.place("L").table.caption == ""


def test_a_warm_up_can_be_left_only_for_the_challenge(browser):
    me = browser.tab(challenge(7, name="Ann")).start(button="warm-up").place("L").send(Do.PAUSE)
    assert "new-game" not in me.buttons
    me.click("menu").sees("Ann", "Continue the warm-up")
