"""A run and passing the phone, on a phone: through reloads and double taps."""

import json

from playwright.sync_api import expect

from game.coach import advise
from game.player.games.runs import read_position
from tests.browser.visitor import NO_TIPS, PHONE
from tests.games import finished

GAME = finished(11)


def answer(me, choose):
    position = json.loads(me.wait("playing").storage["quick-seven:run"])[0]
    values = advise(read_position(position).replay()[-1])
    return me.place(choose(values, key=values.get)).wait("over")


def test_a_run_shows_its_count_and_lives_through_a_reload_and_ends_on_the_third_miss(visit):
    me = visit(**PHONE).store(NO_TIPS).open().click("open-rules", "rules-learn", "drill")
    answer(me, max).click("onward")
    answer(me, min).reload("over").sees("#lesson", "Not there.").sees("#run-count", "1")
    expect(me["#lives [data-lost]"]).to_have_count(1)
    for _ in range(2):
        answer(me.click("onward"), min)
    me.click("onward").sees("#run-end .figure-fan", "1").click("run-again").sees("#panel h2", "Best: 1")
    expect(me["#lives [data-lost]"]).to_have_count(0)


def test_a_guest_plays_under_a_name_and_a_double_tap_does_not_deal_the_owners_game(visit):
    me = visit(**PHONE, reduced_motion="reduce").store(NO_TIPS)
    me.start("deal=11").finish(GAME.moves).click("pass-phone")
    me["#party-name"].fill("<b>Ana")
    me["#party-name"].press("Enter")
    me.wait("playing").place(GAME.moves[:9]).sees("#race", "Player 1").reload("paused").click("resume")
    me.finish(GAME.moves[9:]).sees("#party .entries", "<b>Ana")
    assert (len(me.records()), len(me.records("friend"))) == (1, 1)
    me.page.clock.install()
    me.press("x").page.clock.pause_at("2099-01-01")
    point = me.centre("#party-deal")
    me.page.touchscreen.tap(**point)
    me.sees("#party-headline", "Your turn, Player 1")
    # Whatever the layout, Play comes to lie where the finger is.
    me["#party-play"].evaluate(
        "(button, {y}) => button.style = `position: fixed; top: ${y - 20}px; width: 90%`", point
    )
    me.page.touchscreen.tap(**point)
    assert me.records("playing") == []
    me.page.clock.run_for(2_000)
    me.page.touchscreen.tap(**point)
    me.wait("ready")
    assert len(me.records("playing")) == 1
