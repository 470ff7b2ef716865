"""A retry, the guide and a review return where they began."""

import pytest

from game import Rules
from game.app.learn import guide
from game.app.shell.commands import Browse, Do, Pick
from tests.app.visitor import challenge
from tests.player.device import erase

GUIDED = [step.seat for step in guide.STEPS]


def test_the_last_move_tried_again_has_a_verdict_and_a_way_back(browser, me):
    me.start("deal=104").place("RLLRRLLMMLMMLRRMMLLRLLLLRMMM").click("review").wait().send(Browse(27))
    stored = dict(browser.storage.data)
    me.click("review-action").wait(200).place("M").sees("points short of the best", "this time")
    better = next(seat for seat in "LR" if "Yes" in me.click("onward").wait(200).place(seat).text)
    assert (me.phase, me.game.moves[-1]) == ("over", better)
    assert (me.click("onward").view, me.model.at, browser.storage.data) == ("review", 27, stored)


@pytest.mark.parametrize("reloading", [False, True])
def test_a_retry_from_records_leads_back_step_by_step_and_leaves_a_paused_game_alone(browser, me, reloading):
    paused = me.start("deal=7").finish().start("deal=8").place("LL").game
    me.menu().click("open-records").send(Pick("counted")).click("past-game-0", "review").wait()
    at, stored = me.model.at, dict(browser.storage.data)
    better = next(seat for seat, tag in me.table.tags.items() if tag.best)
    tried = me.click("review-action").place(better + "L").game
    if reloading:
        assert me.reload().game == tried
    me.finish().sees("this time")
    assert (me.click("leave").view, me.model.at) == ("review", at)
    assert [me.back().view, me.back().model.filter, me.back().phase] == ["result", "counted", "paused"]
    assert browser.storage.data == stored
    assert me.click("resume").game == paused


def test_a_retry_marks_the_first_try_and_stops_at_a_second_miss(me):
    me.start("deal=104").place("RLLRRLLMMLMMLRRMMLLRLLLLRMMM").wait().click("review").wait().click(
        "review-action"
    )
    assert list(me.table.tags) == ["R"]
    missed = me.place("M").game
    assert (me.place("L").game, me.phase) == (missed, "over")


def test_a_retry_cut_short_by_a_link_is_not_filed(browser, me):
    me.start("deal=7").finish().click("review").wait().click("review-action").place("L").open("deal=8")
    assert (len(browser.records()), browser.records("playing")) == (1, [])


def test_a_review_comes_back_from_a_reload_as_it_was(me):
    me.start(challenge(7)).finish().click("review").wait()
    for line in ("line-friend", "line-best"):
        before = me.send(Browse(99)).click(line).send(Browse(9)).model
        assert me.reload().wait().model == before
    assert me.back().view == "result"


def test_a_detour_whose_game_was_erased_meanwhile_is_not_come_back_to(browser, me):
    me.start("deal=7").finish().click("review").wait().click("review-action")
    erase(browser.player())
    assert me.reload().view == "start"


def test_a_new_visit_in_the_same_tab_begins_at_the_start(me):
    assert me.start("deal=7").finish().click("review").load().phase == "ready"


@pytest.mark.parametrize(
    "trail",
    [
        "",
        "{",
        "[1]",
        '[["Gone"]]',
        '[["ToStandings"]]',
        '[["ToRecords", "", "1"]]',
        '[["ToRecords", "", true]]',
        '[["ToKeys", 1]]',
        '[["ToGame", "gone"]]',
    ],
)
def test_a_trail_that_another_release_wrote_is_passed_over(me, trail):
    me.session.data["quick-seven:trail"] = trail
    assert me.load(reloaded=True).view == "start"


def test_a_first_visit_offers_the_guide_which_leads_to_a_real_game(browser, me):
    games = guide.opening(Rules()).line(GUIDED)
    assert me.click("learn").place("L").sees("try the middle hand").game == games[0]
    for step, game in zip(guide.STEPS, games[1:], strict=True):
        assert me.reload().sees(step.text.template.partition("{")[0]).place(step.seat).game == game
    assert (me.phase, me.place("L").game, browser.records("playing")) == ("over", games[-1], [])
    assert (me.send(Do.GO, Do.TOUCH).phase, "Put this card" in me.table.note) == ("playing", False)
    assert "learn" not in me.menu().buttons


def test_the_guide_returns_to_the_rules_of_a_paused_game(me):
    game = me.start("deal=7").place("LL").game
    me.send(Do.PAUSE).click("pause-rules", "rules-learn", "guide").place(GUIDED).reload().click("onward")
    assert [me.back().view, me.back().phase, me.click("resume").game] == ["rules", "paused", game]


def test_back_closes_one_screen_at_a_time_and_only_then_leaves(me):
    me.start("deal=7").send(Do.PAUSE).click("pause-settings", "open-house-rules")
    steps = [(me.app.back(), me.view) for _ in range(4)]
    assert steps == [(True, "settings"), (True, "play"), (True, "start"), (False, "start")]
