import pytest

from game.app.shell.commands import Do
from game.app.shell.presses import Press
from tests.games import finished

GAME = finished(7)


def tap(me, x=100, after=0, on_hand=False):
    return me.wait(after).app.press(Press(me.browser.time, (x, 100), on_hand))


def enter(me, after=0):
    return me.wait(after).app.press(Press(me.browser.time))


CHANGES = {
    "Resume": (lambda me: me.send(Do.PAUSE), "resume"),
    "Menu": (lambda me: me.send(Do.PAUSE), "menu"),
    "Cancel": (lambda me: me.send(Do.HINT), "confirm-no"),
    "Show the hint": (lambda me: me.send(Do.HINT), "confirm-yes"),
    "Undo": (lambda me: me.send(Do.UNDO), "confirm-yes"),
    "Try again": (lambda me: me.finish().click("review").wait(), "review-action"),
}


@pytest.mark.parametrize(("prepare", "button"), CHANGES.values(), ids=CHANGES)
def test_a_second_tap_does_nothing_after_any_change_of_screen(me, prepare, button):
    prepare(me.start("deal=7").place(GAME.moves[:3]))
    assert tap(me, after=1_000)
    assert [tap(me.click(button), after=120), tap(me, after=120), tap(me, after=120)] == [False, False, True]


@pytest.mark.parametrize(("x", "after", "admitted"), [(130, 349, False), (131, 0, True), (100, 350, True)])
def test_only_a_tap_that_is_near_and_soon_is_a_second_one(me, x, after, admitted):
    tap(me)
    assert tap(me.click("open-settings"), x, after) == admitted


def test_keys_are_never_delayed_and_a_change_by_key_refuses_no_tap(me):
    tap(me.start("deal=7").send(Do.PAUSE))
    me.click("resume").app.key("3", "Digit3")
    assert me.game.moves == "R"
    assert [me.app.key("p", "KeyP"), tap(me), enter(me.click("resume"))] == [True, True, True]


def test_two_quick_taps_on_a_hand_are_two_moves(me):
    me.start("deal=7")
    assert [tap(me, on_hand=True), tap(me.place("L"), after=60, on_hand=True)] == [True, True]


@pytest.mark.parametrize("press", [tap, enter])
def test_pressing_that_runs_on_past_the_last_card_does_nothing_until_a_lull(me, press):
    press(me.start("deal=7").place(GAME.moves[:-1]))
    me.place(GAME.moves[-1])
    assert [press(me, after=500) for _ in range(3)] == [False] * 3
    assert (me.model.celebrating, press(me, after=800)) == (True, True)


def test_enter_after_a_game_of_taps_is_meant(me):
    tap(me.start("deal=7").place(GAME.moves[:-1]))
    assert enter(me.finish())
