"""The limits of time and place. `tests/browser/screens/test_taps.py` tries them on real screens."""

import pytest

from game.app.shell.commands import Do
from game.app.shell.presses import Box, Control, Press, PressFilter

HERE, THERE = Box(0, 0, 200, 200), Box(0, 300, 200, 500)
HAND, DETAILS, AGAIN = Control("hand-left"), Control("more", "Details"), Control("again", "Play again")


class Glass:
    """Controls in boxes, and someone who presses whatever is at a point."""

    def __init__(self, sight):
        self.sight, self.time = sight, 0
        self.filter = PressFilter(lambda: self.sight)

    def show(self, sight, by_itself=False):
        if by_itself:
            self.filter.glance(self.time)
        self.sight = sight
        return self

    def tap(self, after=0, point=(100, 100), by_mouse=False):
        self.time += after
        under = next((pair for pair in self.sight.items() if pair[1].holds(point)), (None, None))
        return self.filter.admits(Press(self.time, *under, point, by_mouse))

    def enter(self, after, control):
        self.time += after
        return self.filter.admits(Press(self.time, control, self.sight.get(control)))


def tapped(control):
    glass = Glass({control: HERE, AGAIN: THERE})
    assert glass.tap()
    return glass


@pytest.mark.parametrize(
    ("x", "after", "by_mouse", "admitted"),
    [
        (140, 349, False, False),
        (141, 0, False, True),
        (100, 350, False, True),
        (108, 349, True, False),
        (109, 0, True, True),
    ],
)
def test_a_control_that_has_moved_in_refuses_only_a_tap_that_is_near_and_soon(x, after, by_mouse, admitted):
    assert tapped(DETAILS).show({AGAIN: HERE}).tap(after, (x, 100), by_mouse) == admitted


@pytest.mark.parametrize("control", [HAND, DETAILS])
def test_a_control_that_stays_takes_every_tap(control):
    glass = tapped(control)
    assert [glass.tap(60) for _ in range(3)] == [True] * 3


@pytest.mark.parametrize("control", [HAND, DETAILS])
def test_with_other_words_it_is_another_control(control):
    assert not tapped(control).show({control._replace(words="Step 2"): HERE}).tap(120)


@pytest.mark.parametrize("prompt", [HAND, Control("start"), Control("resume")])
def test_the_prompt_controls_refuse_only_the_rest_of_a_double_tap(prompt):
    assert Glass({}).show({prompt: HERE}, by_itself=True).tap()
    glass = tapped(DETAILS).show({prompt: HERE})
    assert [glass.tap(120) for _ in range(3)] == [False, False, True]


def test_the_time_to_see_starts_when_a_slow_page_has_drawn():
    glass = tapped(DETAILS).show({AGAIN: HERE})
    glass.filter.note_answer(600)
    assert [glass.tap(900), glass.tap(350)] == [False, True]


@pytest.mark.parametrize(
    ("after", "by_mouse", "admitted"), [(349, False, False), (350, False, True), (0, True, True)]
)
def test_a_control_that_appears_by_itself_is_not_seen_at_once(after, by_mouse, admitted):
    assert Glass({}).show({AGAIN: HERE}, by_itself=True).tap(after, by_mouse=by_mouse) == admitted


def test_a_change_elsewhere_holds_nothing_up():
    assert Glass({AGAIN: HERE}).show({AGAIN: HERE, DETAILS: THERE}, by_itself=True).tap()


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("gap", [100, 500, 1_000])
@pytest.mark.parametrize("first", [{HAND: HERE}, {}], ids=["from the game", "from the ending"])
def test_steady_tapping_does_not_run_on_through_an_ending(first, gap, by_mouse):
    glass = Glass(first)
    glass.tap(by_mouse=by_mouse)
    glass.show({}).tap(gap, by_mouse=by_mouse)
    glass.show({AGAIN: HERE})
    assert not any(glass.tap(gap, by_mouse=by_mouse) for _ in range(20))
    assert glass.tap(1_100, by_mouse=by_mouse)


def test_a_tap_in_a_new_place_or_after_a_key_is_aimed():
    assert tapped(HAND).show({DETAILS: THERE}).tap(0, (100, 400))
    glass = tapped(HAND).show({DETAILS: HERE})
    glass.filter.note_key()
    assert glass.tap()


def test_enter_runs_on_from_a_hand_and_from_nothing_else():
    for first, admitted in ((HAND, False), (DETAILS, True)):
        glass = Glass({first: HERE})
        glass.enter(0, first)
        assert [glass.show({}).enter(500, None), glass.show({AGAIN: HERE}).enter(500, AGAIN)] == [
            admitted
        ] * 2
    assert tapped(HAND).show({AGAIN: HERE}).enter(0, AGAIN)


@pytest.mark.parametrize("key", ["1", " ", "Escape", "m", "?", "x"])
def test_during_the_ending_any_key_but_enter_only_finishes_it(me, key):
    ending = me.start("deal=7").finish().model
    me.app.key(key, "")
    finished = me.model
    assert (me.view, finished != ending, me.table.muted) == ("result", True, False)
    assert me.send(Do.TOUCH).model == finished


def test_during_the_ending_a_tap_only_finishes_it(me):
    ending = me.start("deal=7").finish().model
    assert not me.app.press(Press(me.browser.time, AGAIN, HERE, (100, 100)))
    assert me.model != ending
    assert me.wait(5_000).app.press(Press(me.browser.time, AGAIN, HERE, (100, 100)))
