"""A run and two players, on a phone: through reloads and double taps."""

import json

from playwright.sync_api import expect

from game.coach import advise
from game.player.games.runs import read_position
from game.player.sharing.party import read_party
from tests.browser.visitor import NO_TIPS, PHONE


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


def test_two_players_give_their_names_and_a_double_tap_does_not_start_a_turn(visit):
    me = visit(**PHONE, reduced_motion="reduce").store(NO_TIPS).open().click("two-players")
    for name in ("<b>Ana", "Bo"):
        me.page.keyboard.type(name)
        me.press("Enter").sees("#party .entries", name)
    me.click("party-players")["#party-name"].fill("Cy")
    me.page.clock.install()
    me.page.clock.pause_at("2099-01-01")
    point = me.centre("#party-add")
    me.page.touchscreen.tap(**point)
    me.sees("#party-headline", "<b>Ana")
    # Whatever the layout, Play comes to lie where the finger is.
    me["#party-play"].evaluate(
        "(button, {y}) => button.style = `position: fixed; top: ${y - 20}px; width: 90%; z-index: 9`", point
    )
    me.page.touchscreen.tap(**point)
    assert not read_party(me.storage["quick-seven:players"]).dealt_in
    me.page.clock.run_for(2_000)
    me.click("party-play")
    expect(me["#hand-left"]).to_be_visible()
