"""Three tours of every screen: one for all that can be seen, one in Japanese, one in Arabic by keyboard."""

from itertools import product

import pytest
from playwright.sync_api import expect

from game import Rules
from tests.browser.screens.checks import LAYOUT, inaccessible, misplaced, miswritten
from tests.browser.screens.tour import tour
from tests.conftest import level
from tests.games import finished
from tests.languages import speaking

WINDOWS = [(320, 568), (568, 320), (390, 664), (1280, 800)]
MATRIX = list(product(WINDOWS, (32, 16), ("plain", "stretched", "right to left")))
HARDEST = [((320, 568), 32, "stretched"), ((568, 320), 16, "right to left")]
HARDEST_WINDOWS = [(window, font, "plain") for window, font, _ in HARDEST]
# A small phone, a laptop at 200%, and a desktop.
LOOKS = {
    (320, 568): {"color_scheme": "light"},
    (720, 450): {"color_scheme": "dark"},
    (1440, 900): {"forced_colors": "active"},
}
LARGE_POINTS = Rules(999, 999, 1, 1, False, 999, 3_600)
FOCUS = """() => {
    const focused = document.activeElement, style = getComputedStyle(focused);
    // The hole card and the ending hold the focus for the keys' sake, and are no controls.
    const isMarked = style.outlineStyle != "none" || focused.matches("#hole, #result");
    const seen = focused.checkVisibility({visibilityProperty: true}) && isMarked;
    if (focused == document.body) return "nothing";
    return seen ? focused.id || focused.className : `unseen ${focused.id}`;
}"""


@pytest.fixture
def is_thorough(pytestconfig):
    """The five-minute check has room for only the hardest cases."""
    return level(pytestconfig) != "essential"


def large_scores(me, go):
    game = finished(7, LARGE_POINTS)
    assert game.score > 9_999
    me.store({"quick-seven:settings": '{"version": 1, "rules": "999,999,1,1,0,999,3600"}'})
    me.start("deal=7").place(game.moves[:-1])
    yield "the table"
    go("pause")
    yield "paused"
    go("resume")
    me.finish(game.moves[-1]).sees("#about", "House rules")
    yield "the result"
    go("review")
    me.sees("#review-title", "Move")
    yield "the review"
    go("close-review", "menu")
    yield "the start screen"
    go("open-records")
    yield "Records"


def expect_no_faults(stops, check):
    """If the walk fails, what was found until then is still shown."""
    faults = []
    for screen in stops:
        found = [f"{screen}: {fault}" for fault in check()]
        print(*found, sep="\n", end="\n" if found else "")
        faults += found
    assert not faults, f"{len(faults)} faults, which are listed in the output."


@pytest.mark.essential
@pytest.mark.longest
def test_every_screen_is_whole_and_accessible_and_its_figures_are_well_written(me, axe_source, is_thorough):
    def check():
        yield from miswritten(me)
        for window, media in LOOKS.items() if is_thorough else ():
            yield from inaccessible(me, window, **media)
        # The tour goes on from the last of these, so its presses are made in the hardest case too.
        yield from misplaced(me, [case for case in MATRIX if is_thorough and case not in HARDEST] + HARDEST)

    me.page.add_init_script(axe_source)
    expect_no_faults(tour(me, me.click), check)


def test_large_scores_are_whole(me):
    expect_no_faults(large_scores(me, me.click), lambda: misplaced(me, MATRIX))


def test_every_screen_is_whole_in_japanese(visit):
    with speaking("ja"):
        me = visit(locale="ja")
        expect_no_faults(tour(me, me.click), lambda: misplaced(me, HARDEST_WINDOWS))


def test_every_screen_is_whole_in_arabic_and_works_by_keyboard_with_the_focus_never_lost(visit):
    def focus_is_seen():
        me.page.wait_for_function(f"() => !/^(nothing|unseen)/.test(({FOCUS})())")

    def go(*ids):
        for id_ in ids:
            for _ in range(60):
                if (focused := me.press("Tab").page.evaluate(FOCUS)) == id_:
                    break
                assert not focused.startswith("unseen")
            else:
                pytest.fail(f"Tab never reaches #{id_}")
            me.press("Enter")
            focus_is_seen()

    def check():
        me.press("Shift")
        focus_is_seen()
        return misplaced(me, HARDEST_WINDOWS)

    with speaking("ar"):
        me = visit(locale="ar")
        expect_no_faults(tour(me, go), check)


def test_the_check_finds_each_kind_of_fault_and_a_result_opens_on_its_score(me):
    me.resize(390, 664).set_font(32)
    me.start("deal=7").finish(finished(7).moves).sees("#verdict", "You")
    expect(me["#again"]).to_be_focused()
    expect(me["#final-score"]).to_be_in_viewport(ratio=1)
    me.page.evaluate(
        """() => {
            Object.assign(again.style, {width: "40px", overflow: "hidden", whiteSpace: "nowrap"});
            Object.assign(share.style, {pointerEvents: "none", fontSize: "9px"});
            Object.assign(verdict.style, {width: "5em", lineHeight: 0});
        }"""
    )
    kinds = {fault.split()[0] for fault in me.page.evaluate(LAYOUT, {"words": "plain", "leastPixels": 16})}
    assert kinds >= {"clipped:", "overlap:", "out", "only"}
