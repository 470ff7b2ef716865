"""The limits of time and place. `tests/browser/screens/test_taps.py` tries them on real screens."""

import pytest

from game import Seat
from game.app.shell.commands import Do, Place
from game.app.shell.input import HAND, Control, Press
from tests.games import finished

HERE, THERE = (100, 100), (250, 100)
A_HAND, DETAILS, AGAIN = Control(HAND), Control("more", "Details"), Control("again", "Next game")


def tap(me, after, control, point=HERE, by_mouse=False):
    """Returns whether it presses the control."""
    return me.wait(after).app.press(Press(me.browser.time, control, point, by_mouse))


def enter(me, after, control):
    return tap(me, after, control, point=None)


@pytest.fixture
def ended(me):
    """The last card has just been played."""
    return me.start("deal=7").finish()


@pytest.mark.parametrize(
    ("x", "after", "by_mouse", "presses"),
    [
        (140, 399, False, False),
        (141, 0, False, True),
        (100, 400, False, True),
        (108, 399, True, False),
        (109, 0, True, True),
    ],
)
def test_a_double_tap_never_presses_a_second_control(me, x, after, by_mouse, presses):
    assert tap(me, 0, DETAILS)
    assert tap(me, after, AGAIN, (x, 100), by_mouse) == presses


@pytest.mark.parametrize("control", [A_HAND, DETAILS])
def test_a_run_goes_on_pressing_its_own_control_until_that_has_other_words(me, control):
    assert [tap(me, 60, control) for _ in range(3)] == [True] * 3
    assert not tap(me, 60, control._replace(words="Step 2"))


def test_a_run_presses_no_other_control_until_it_pauses(me):
    tap(me, 0, DETAILS)
    assert not any(tap(me, 399, AGAIN) for _ in range(10))
    assert tap(me, 400, AGAIN)


def test_a_swipe_holds_nothing_up(me):
    tap(me, 0, None)
    assert tap(me, 100, AGAIN)


@pytest.mark.parametrize("prompt", [A_HAND, Control("start"), Control("resume")])
def test_the_prompt_controls_refuse_only_the_rest_of_a_double_tap(me, prompt):
    tap(me, 0, DETAILS)
    assert [tap(me, 150, prompt) for _ in range(3)] == [False, False, True]


def test_a_tap_made_before_a_slow_page_answered_is_part_of_the_run(me):
    tap(me, 0, DETAILS)
    me.wait(600).send(Do.READ)
    assert [tap(me, 100, AGAIN), tap(me, 400, AGAIN)] == [False, True]


@pytest.mark.parametrize(("skipped_at", "pressed_after"), [(0, 800), (300, 500), (2_000, 500)])
def test_the_ending_is_skipped_and_the_next_tap_is_taken(ended, skipped_at, pressed_after):
    assert not tap(ended, skipped_at, None)
    assert not ended.model.celebrating
    assert tap(ended, pressed_after, AGAIN)


def test_a_tap_while_the_last_card_is_still_on_the_table_finishes_the_ending_too(me):
    *earlier, last = finished(7).moves
    assert me.start("deal=7").place(earlier).send(Place(Seat(last))).view == "play"
    assert not tap(me, 0, A_HAND)
    assert (me.view, me.model.celebrating) == ("result", False)
    assert not tap(me, 799, AGAIN)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_tap_soon_after_the_last_card_at_most_finishes_the_ending(ended, by_mouse):
    assert not tap(ended, 0, None, HERE, by_mouse)
    assert not tap(ended, 799, AGAIN, THERE, by_mouse)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_tapping_from_hand_to_hand_does_not_run_on_through_the_ending(ended, by_mouse):
    assert not any(tap(ended, 350, AGAIN, point, by_mouse) for point in (HERE, THERE) * 10)


@pytest.mark.parametrize(
    ("after", "by_mouse", "presses"), [(499, False, False), (500, False, True), (0, True, True)]
)
def test_the_buttons_that_come_by_themselves_are_not_seen_at_once(ended, after, by_mouse, presses):
    while ended.model.celebrating:
        ended.wait(1)
    assert tap(ended, after, AGAIN, by_mouse=by_mouse) == presses


def test_a_tap_after_a_key_is_aimed(me):
    tap(me, 0, DETAILS)
    me.app.key("x", "")
    assert tap(me, 0, AGAIN)


def test_enter_runs_on_from_a_hand_and_from_nothing_else(me):
    assert [enter(me, 0, DETAILS), enter(me, 0, AGAIN)] == [True, True]
    assert enter(me.start("deal=7"), 0, A_HAND)
    me.finish()
    assert [enter(me, after, None) for after in (500, 399, 400)] == [False, False, True]


@pytest.mark.parametrize("key", ["1", " ", "Escape", "m", "?", "x"])
def test_during_the_ending_any_key_but_enter_only_finishes_it(ended, key):
    ended.app.key(key, "")
    assert (ended.view, ended.model.celebrating, ended.table.muted) == ("result", False, False)
