from playwright.sync_api import expect

from game import Rules
from game.player import lesson
from tests.browser.play.visitor import HANDS, PHONE


def test_a_first_visit_offers_the_guided_game_and_it_leads_to_a_real_one(visit):
    me = visit(**PHONE).open().click("learn")
    game = lesson.opening(Rules())
    me[HANDS["L"]].tap()
    assert me.sees("#note", "try the middle hand").table == str(game)
    for step in lesson.STEPS:
        me.sees("#lesson", step.text.partition("{")[0])[HANDS[step.seat]].tap()
        game = game.place(step.seat)
        assert me.table == str(game)
    assert me.records("playing") == []
    me.start(button="play-for-real").press("p").click("menu")
    expect(me["#learn"]).to_have_count(0)
    me.click("open-rules", "rules-learn").sees("#panel", "Step 1 of 7").click("menu").wait("paused")
