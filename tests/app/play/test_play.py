import pytest

from game import Game, Rules
from game.app.shell.commands import Do, Fill, Toggle
from game.app.shell.input import HAND, Control, Press
from game.coach import advise
from game.engine.deals import numbered_deck
from game.player.games.record import OnTable, Practice
from tests.games import finished

GAME = finished(7)
LINE = Game.deal(numbered_deck(7)).line(GAME.moves)


def test_a_plain_start_deals_a_random_numbered_game_that_plays_to_its_result(browser, me):
    [dealt] = me.start().browser.records("playing")
    me.finish().sees(f"Deal {dealt.deal}")
    assert (me.phase, me.game, me.model.final) == ("over", finished(dealt.deal), me.game.score + 25)
    assert (browser.records("playing"), len(browser.records())) == ([], 1)


def test_the_opening_deal_takes_under_a_second_and_is_not_timed(me):
    me.open("deal=7").click("start").wait(900)
    assert (me.phase, me.table.opening) == ("ready", True)
    assert (me.wait(100).phase, me.table.milliseconds < 100) == ("playing", True)


def test_during_the_opening_a_key_places_but_a_tap_on_a_hand_only_cuts_it_short(me):
    assert me.open("deal=7").click("start").place("R").game == LINE[1]
    me.open("deal=8").click("start")
    tap = Press(0, Control(HAND), point=(5, 5))
    assert [me.app.press(tap), me.phase, me.app.press(tap._replace(time=me.browser.time + 400))] == [
        False,
        "playing",
        True,
    ]


@pytest.mark.parametrize(("time", "bonus"), [(60_000, 25), (60_001, 0)])
def test_the_bonus_on_both_sides_of_sixty_seconds(me, time, bonus):
    me.start("deal=7").wait(time).finish().wait(9_000)
    assert me.model.final == GAME.score + bonus


@pytest.mark.parametrize(
    "pause",
    [
        lambda me: me.send(Do.PAUSE),
        lambda me: me.send(Do.ESCAPE),
        lambda me: me.back(),
        lambda me: me.app.hide(),
        lambda me: me.send(Do.KEYS).back(),
        lambda me: me.reload(),
    ],
)
def test_every_way_to_pause_stops_the_clock_and_the_cards(me, pause):
    pause(me.start("deal=7").place(GAME.moves[:3]).wait(1_000))
    assert me.place("L").send(Do.REDO).wait(30_000).phase == "paused"
    me.click("resume")
    assert (me.phase, me.table.milliseconds, me.game) == ("playing", 1_000, LINE[3])


def test_a_crash_gives_back_little_thinking_time(me):
    me.start("deal=7").wait(20_400)
    assert 19_000 < me.load(reloaded=True).table.milliseconds <= 20_400


def test_a_hint_warns_first_and_lasts_until_the_next_move(browser, me):
    me.start("deal=7").place(GAME.moves[:4]).send(Do.HINT).sees("does not count")
    assert (me.click("confirm-no").phase, browser.records("playing")[0].practice) == ("playing", None)
    hint = me.send(Do.HINT).click("confirm-yes").wait().table
    values = advise(LINE[4])
    best, *_, worst = sorted(values, key=values.get, reverse=True)
    assert (hint.tags[best].figure, hint.tags[best].best) == ("best", True)
    assert hint.tags[worst].figure == f"−{values[best] - values[worst]:.0f}"
    assert (hint.unseen, hint.caption, "hand is best" in me.heard) == (LINE[4].unseen, "Practice", True)
    assert me.send(Do.PAUSE).click("resume").table.tags == hint.tags
    assert me.menu().reload().click("resume").wait(200).table.tags == hint.tags
    assert (me.place("L").wait(200).table.tags, me.table.unseen) == ({}, None)
    assert browser.records("playing")[0].practice is Practice.HELPED


def test_undo_and_redo_warn_once_a_game(me):
    me.start("deal=7").place(GAME.moves[:3]).send(Do.UNDO).click("confirm-yes")
    assert [me.game, me.send(Do.UNDO).game, me.send(Do.REDO).game] == [LINE[2], LINE[1], LINE[2]]
    me.finish().sees("Practice: you used a hint or an undo.")
    me.start("deal=8").place("L").send(Do.UNDO).sees("practice game?")


def test_under_other_points_the_coach_declines_and_the_game_is_no_worse_for_asking(browser, me):
    me.click("open-settings", "open-house-rules").send(Fill("seven", "999")).start("deal=7").send(Do.HINT)
    assert (me.sees("cannot advise").game.rules, browser.records("playing")[0].practice) == (
        Rules(seven=999),
        None,
    )
    me.finish()
    assert browser.records()[0].given_away is None


def test_the_time_settings_do_not_matter_to_the_coach(browser, me):
    me.click("open-settings", "open-house-rules").send(Fill("time_bonus", "5"))
    me.start("deal=7").finish()
    assert browser.records()[0].given_away is not None


def test_previews_and_sound_follow_the_settings(me):
    assert (me.start("deal=7").table.previews, me.table.muted) == (True, False)
    assert (me.send(Do.MUTE).table.muted, me.heard) == (True, "Sound is off.")
    me.send(Do.PAUSE).click("pause-settings").send(Toggle("previews")).back().reload()
    assert (me.table.previews, me.table.muted) == (False, True)


def test_single_key_shortcuts_can_be_turned_off(me):
    me.click("open-settings", "setting-shortcuts").start("deal=7")
    assert [me.app.key(key, "") for key in "1ph?"] == [False] * 4
    assert (me.phase, me.game) == ("playing", LINE[0])
    assert me.app.key("ArrowRight", "")
    assert me.game == LINE[1]


def test_the_question_about_help_stops_the_clock_without_the_pause_panel(me):
    me.start("deal=7").place("L").wait(1_000).send(Do.UNDO).wait(9_000)
    assert (me.view, me.scene.screen.model.pause, me.table.milliseconds) == ("question", None, 1_000)
    assert me.back().phase == "playing"
    assert me.send(Do.PAUSE).model.pause


def test_the_cards_to_come_can_be_shown_at_no_cost(browser, me):
    assert me.start("deal=7").table.unseen is None
    me.send(Do.PAUSE).click("pause-cards-to-come", "resume").place(GAME.moves[:3])
    assert (me.table.unseen, "worth 10" in me.send(Do.READ).heard) == (LINE[3].unseen, True)
    assert me.reload().click("pause-settings").buttons["setting-cards_to_come"].on
    me.back().click("resume").finish()
    assert browser.records()[0].practice is None


def test_redo_outlasts_a_reload_until_another_move_is_made(me):
    me.start("deal=7").place(GAME.moves[:3]).send(Do.UNDO).click("confirm-yes").send(Do.UNDO)
    assert me.reload().click("resume").send(Do.REDO, Do.REDO).game == LINE[3]
    assert not me.reload().table.can_redo
    assert not me.click("resume").send(Do.UNDO, Do.UNDO).place(GAME.moves[1]).reload().table.can_redo


@pytest.mark.parametrize("moves", ["LL", "Rx", "R" * 60])
def test_moves_to_redo_that_do_not_fit_the_game_are_ignored(browser, me, moves):
    [record] = me.start("deal=7").place("R").browser.records("playing")
    assert not browser.player().sit(record.with_field(OnTable.UNDONE, moves)).can_redo


def test_a_screens_timers_end_with_it(me):
    me.start("deal=7").finish().click("review").wait().click("review-action").back().back().back()
    assert me.app.due == me.browser.time + 30_000
