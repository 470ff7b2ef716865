"""Presses that must not misfire. `tests/app/shell/test_presses.py` has the limits of time and place."""

import pytest
from playwright.sync_api import expect

from game.app.learn import guide
from tests.browser.visitor import HANDS, MOVING, NO_TIPS, PHONE
from tests.games import finished

GAME = finished(7)
# Whatever the layout, one button comes to lie where another was pressed.
SWAP_ON_CLICK = """([first, second]) => document.getElementById(first).addEventListener("click", event => {
    const box = event.currentTarget.getBoundingClientRect();
    Object.assign(document.getElementById(second).style, {
        position: "fixed", zIndex: 99, margin: 0,
        left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px`,
    });
}, {once: true})"""

MOVE_TO = """(button, {x, y}) => Object.assign(button.style, {
    position: "fixed", zIndex: 98, left: `${x - 30}px`, top: `${y - 22}px`, width: "60px",
})"""
WITHHOLD = """for (const kind of ["pointerdown", "pointerup", "mousedown", "click"]) {
    addEventListener(kind, sent => window.withheld?.includes(kind) && sent.stopImmediatePropagation(), true);
}"""
BACK_WHEN_PLAYING = """addEventListener("popstate", () => setTimeout(() => console.log("back")));
new MutationObserver((_, observer) => {
    if (document.documentElement.dataset.phase != "playing") return;
    observer.disconnect();
    history.back();
}).observe(document, {subtree: true, attributeFilter: ["data-phase"]})"""


@pytest.fixture
def me(visit):
    """The clock moves only when a test moves it, however busy the machine is."""
    me = visit(**PHONE, **MOVING).store(NO_TIPS)
    me.page.add_init_script(WITHHOLD)
    me.page.clock.install()
    me.open().page.clock.pause_at("2099-01-01")
    return me


def tap(me, point, *lulls):
    for lull in lulls:
        me.page.clock.run_for(lull)
        me.page.touchscreen.tap(**point)
    return me


def at_rest(me, selector):
    me.page.clock.run_for(1_200)
    me[selector].scroll_into_view_if_needed()
    return me.centre(selector)


def double_tap(me, id_):
    return tap(me, at_rest(me, f"#{id_}"), 0, 120)


def still_on_the_result(me):
    return me["html"].get_attribute("data-screen") == "result" and not me["dialog[open]"].count()


def test_a_double_tap_does_one_thing(me):
    table = me.start("deal=7").place(GAME.moves[:3]).table
    assert double_tap(me.press("p"), "resume").wait("playing").table == table
    assert double_tap(me.press("h"), "confirm-no").wait("playing").table == table
    [before] = me.records("playing")
    double_tap(me.press("p"), "menu").wait("paused")
    assert me["dialog[open]"].count() == 0
    assert [record[:5] for record in me.records("playing")] == [before[:5]]
    double_tap(me.click("resume").press("m"), "unmute")
    assert me["dialog[open]"].count() == 0
    assert double_tap(me.press("h"), "confirm-yes").wait("playing").table == table
    me.finish(GAME.moves[3:]).press("x").page.clock.run_for(5_000)
    assert double_tap(me, "review")["html"].get_attribute("data-screen") == "review"
    assert still_on_the_result(double_tap(me, "close-review"))


def expect_a_button_to_be_guarded_whatever_moved_it(me):
    me.click("open-settings").page.evaluate(SWAP_ON_CLICK, ["theme-dark", "close-settings"])
    point = at_rest(me, "#theme-dark")
    assert tap(me, point, 0, 120)["#settings"].count() == 1
    expect(tap(me, point, 400)["#settings"]).to_have_count(0)


def test_two_quick_taps_are_two_moves_on_a_hand_but_one_on_a_button_or_in_the_guide(me):
    expect_a_button_to_be_guarded_whatever_moved_it(me)
    table = double_tap(me.start("deal=7"), "hand-left").table
    assert me.records("playing")[0].moves == "LL"
    double_tap(me.press("u").click("confirm-yes"), "redo")
    assert (me.table, me.records("playing")[0].texts().get("hint")) == (table, None)
    me.click("pause", "menu", "open-rules", "rules-learn", "guide")
    for done, step in enumerate(guide.STEPS, 1):
        double_tap(me, HANDS[step.seat].removeprefix("#"))
        moves = "".join(step.seat for step in guide.STEPS[:done])
        assert f'"{moves}"' in me.page.evaluate("sessionStorage['quick-seven:trail']")


def test_steady_tapping_never_runs_on_through_the_ending(me):
    me.start("deal=7").finish(GAME.moves).press("x")
    point = at_rest(me, "#again")
    for games, (deal, gap) in enumerate({8: 150, 9: 390}.items(), 2):
        me.start(f"deal={deal}").place(finished(deal).moves[:20])
        under = me.page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('.hand')?.id", point)
        if not under:
            me.finish(finished(deal).moves[20:])
        tap(me, point, *[gap] * 45)
        assert (still_on_the_result(me), len(me.records()), me.records("playing")) == (True, games, [])
    tap(me, at_rest(me, "#again"), 0).page.clock.run_for(1_000)
    me.wait("playing")


def test_a_tap_during_the_ending_or_as_it_ends_presses_nothing_but_one_soon_after_a_skip_or_a_swipe_does(me):
    me.start("deal=7").finish(GAME.moves).press("x")
    point = at_rest(me, "#again")
    assert still_on_the_result(tap(me.start("deal=8").finish(finished(8).moves), point, 1_000))
    me.start("deal=9").finish(finished(9).moves).page.clock.run_for(200)
    while me["[data-celebrating]"].count():
        me.page.clock.run_for(100)
    assert still_on_the_result(tap(me, point, 0))

    me.start("deal=10").finish(finished(10).moves)
    tap(me, {"x": 195, "y": 700}, 200)
    tap(me, me.centre("#again"), 800).page.clock.run_for(1_000)
    me.wait("playing").click("pause", "pause-rules")
    point = at_rest(me, "#close-rules")
    tap(me, {"x": point["x"], "y": point["y"] + 35}, 0)
    expect(tap(me, point, 100)["#rules"]).to_be_hidden()


@pytest.mark.parametrize(("lull", "theme"), [(1_200, "dark"), (0, "system")], ids=["meant", "refused"])
def test_a_double_tap_on_a_stalled_page_does_one_thing_at_most(me, lull, theme):
    """A stalled page gets both presses, and then both clicks."""
    point = at_rest(me, "#open-settings")
    tap(me, point, 0).page.clock.run_for(lull)
    me.page.evaluate(SWAP_ON_CLICK, ["theme-dark", "close-settings"])
    me.page.evaluate("document.getAnimations().forEach(each => each.cancel())")
    me["#theme-dark"].evaluate(MOVE_TO, point)
    for withheld in (["click"], ["pointerdown", "pointerup", "mousedown"]):
        me.page.evaluate("kinds => window.withheld = kinds", withheld)
        for _ in range(2):
            me.page.mouse.click(**point)
    assert (me["html"].get_attribute("data-theme"), me["#settings"].count()) == (theme, 1)


def test_after_a_reload_and_back_one_escape_closes_one_sheet(visit):
    me = visit().open().click("open-settings", "open-keys")
    me.page.evaluate("""sessionStorage["quick-seven:trail"] = '[["ToSettings"], ["ToKeys"], ["ToGuide"]]'""")
    # Playwright's own scripts count as a user's press, after which a browser keeps dialogs apart.
    me.page.add_init_script(BACK_WHEN_PLAYING)
    with me.page.expect_console_message(lambda said: said.text == "back"):
        me.page.reload()
    me.press("Escape")
    expect(me["#keys"]).to_have_count(0)
    expect(me.click("open-house-rules")["#settings"]).to_have_count(1)


def test_enter_belongs_to_an_input_method_until_its_word_is_done(visit):
    me = visit().start("deal=7").finish(GAME.moves).click("share")
    expect(me["#name-field"]).to_be_focused()
    me.devtools.send("Input.imeSetComposition", {"text": "さくら", "selectionStart": 3, "selectionEnd": 3})
    me.devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "code": "Enter"})
    assert me["#naming"].count() == 1
    me.devtools.send("Input.insertText", {"text": "桜"})
    expect(me.press("Enter")["#naming"]).to_have_count(0)
    assert any("桜" in text for text in me.storage.values())
