import time
from itertools import cycle

import pytest
from playwright.sync_api import expect

from game import Game
from game.engine.deals import numbered_deck
from tests.browser.visitor import DIGITS, HANDS, MOVING, PHONE
from tests.games import CONFORMANCE, finished

ARROWS = {"L": "ArrowLeft", "M": "ArrowDown", "R": "ArrowRight"}
LINE = Game.deal(numbered_deck(7)).line(finished(7).moves)


def drag_by_mouse(me, target):
    me.page.mouse.move(**me.centre("#hole"))
    me.page.mouse.down()
    me.page.mouse.move(**me.centre(target), steps=2)
    me.page.mouse.up()


def drag_by_finger(me, target):
    screen = me.page.context.new_cdp_session(me.page)
    for kind, points in (("Start", ["#hole"]), ("Move", [target]), ("End", [])):
        touches = [me.centre(selector) for selector in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})


AT_A_DESK = [
    lambda me, seat: me.press(DIGITS[seat]),
    lambda me, seat: me.press(ARROWS[seat]),
    lambda me, seat: me[HANDS[seat]].click(),
    lambda me, seat: drag_by_mouse(me, HANDS[seat]),
]
ON_A_PHONE = [lambda me, seat: me[HANDS[seat]].tap(), lambda me, seat: drag_by_finger(me, HANDS[seat])]


@pytest.fixture
def visit(visit):
    return lambda **options: visit(**MOVING, **options)


@pytest.mark.essential
@pytest.mark.parametrize(("options", "ways"), [({}, AT_A_DESK), (PHONE, ON_A_PHONE)], ids=["desk", "phone"])
def test_a_whole_game_is_drawn_right_after_every_move_however_it_is_made(visit, options, ways):
    me = visit(**options).open("deal=7").click("start").wait("playing")
    assert me.table == str(LINE[0])
    # Each hand has the ways in turn, so that every way is tried on every hand.
    turns = {seat: cycle(ways) for seat in HANDS}
    assert all(LINE[-1].moves.count(seat) >= len(ways) for seat in HANDS)
    for game in LINE[1:]:
        next(turns[game.moves[-1]])(me, game.moves[-1])
        assert me.table == str(game)
    [record] = me.wait("over").records()
    assert me.final_score == LINE[-1].score + record.bonus


@pytest.mark.essential
def test_a_game_typed_at_twenty_keys_a_second_from_the_very_start(me):
    known = CONFORMANCE[1]
    me.open("deck=" + known["deck"].replace(" ", "")).click("start")
    me.page.keyboard.type("".join(DIGITS[seat] for seat in known["moves"]), delay=50)
    assert (me.wait("over").table, me.final_score) == (known["trace"][-1], known["score"] + 25)
    me.sees(".side:first-child", "with +25 for speed")


def test_one_press_is_one_move(me):
    me.start("deal=7").press("Control+1", "Alt+2", "Meta+3", "Control+ArrowDown")
    drag_by_mouse(me, "#deck")
    assert me.table == str(LINE[0])
    for _ in range(4):
        me.page.keyboard.down("3")
    me.page.keyboard.up("3")
    me[HANDS["L"]].focus()
    for _ in range(4):
        me.page.keyboard.down("Enter")
    assert me.table == str(LINE[2])


def test_a_tap_ends_the_opening_deal_and_quick_taps_then_neither_zoom_nor_select(visit):
    me = visit(**PHONE)
    me.page.clock.install()
    me.open("deal=7").page.clock.pause_at("2099-01-01")
    me["#start"].tap()
    me.page.clock.run_for(400)
    me.wait("ready")[HANDS["M"]].tap()
    assert me.wait("playing").table == str(LINE[0])
    me.page.clock.run_for(1_000)
    me.page.clock.resume()
    for _ in range(4):
        me.page.touchscreen.tap(**me.centre(HANDS["L"]))
    assert me.table == str(LINE[0].line("LLLL")[-1])
    assert me.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    expect(me[HANDS["L"]]).to_have_css("touch-action", "pinch-zoom")
    assert "scal" not in me["meta[name=viewport]"].get_attribute("content").replace("initial-scale", "")


def test_overlapping_thumbs_make_two_moves_in_order_and_a_pull_down_makes_none(visit):
    me = visit(**PHONE).start("deal=7")
    screen = me.page.context.new_cdp_session(me.page)
    left, right = ({"id": n, **me.centre(HANDS[seat])} for n, seat in enumerate("LR"))
    pulled = left | {"y": left["y"] + 150}

    def touch(*steps):
        """A touch's start lists every finger that is down, and its end the fingers that lift."""
        now = time.time()
        for n, (kind, *points) in enumerate(steps):
            event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + n / 100}
            screen.send("Input.dispatchTouchEvent", event)
        return me.table

    both = ("Start", left), ("Start", left, right)
    assert touch(*both, ("End", left), ("End", right)) == str(LINE[0].line("LR")[-1])
    assert touch(*both, ("End", right), ("End", left)) == (table := str(LINE[0].line("LRLR")[-1]))
    assert touch(("Start", left), ("Move", pulled), ("End",)) == table
    expect(me["html"]).to_have_css("overscroll-behavior-y", "none")


def test_a_stray_last_tap_or_a_held_key_starts_no_game_but_one_key_does(me):
    me.page.clock.install()
    me.start("deal=7").page.clock.pause_at("2099-01-01")
    me.place(LINE[-1].moves[:-1])[HANDS[LINE[-1].moves[-1]]].focus()
    me.page.keyboard.down("Enter")
    for _ in range(9):
        me.wait("over").page.clock.run_for(350)
        me.page.mouse.click(**me.centre("#again"))
    me.page.clock.run_for(1_000)
    me.page.keyboard.down("Enter")
    me.page.keyboard.up("Enter")
    assert me.press("1", "2").wait("over").records("playing") == []
    assert len(me.press("Enter").wait("ready").records("playing")) == 1
