"""The page without sight, without a mouse, and with the system's accessibility settings."""

import re

import pytest
from playwright.sync_api import expect

from game import Game
from game.engine.deals import numbered_deck
from tests.browser.screens.tour import tour
from tests.games import finished

GAME = finished(11)

AXE = """async () => (await axe.run({rules: {"target-size": {enabled: true}}})).violations
    .flatMap(found => found.nodes.map(node => `${found.id}: ${node.html} ${node.failureSummary}`))"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, textarea")]
    .filter(control => control.checkVisibility({visibilityProperty: true}))
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44).map(control => control.id)"""
TOO_WIDE = """() => [...document.querySelectorAll("main, #panel, #review-body, .sheet-body, .button")]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.id)"""
FOCUS = """() => {
    const focused = document.activeElement, style = getComputedStyle(focused);
    // The hole card and the ending hold the focus for the keys' sake, and are no controls.
    const isMarked = style.outlineStyle != "none" || focused.matches("#hole, #result");
    const seen = focused.checkVisibility({visibilityProperty: true}) && isMarked;
    if (focused == document.body) return "nothing";
    return seen ? focused.id || focused.className : `unseen ${focused.id}`;
}"""


@pytest.mark.parametrize(
    ("width", "height", "options"),
    [
        pytest.param(320, 568, {"color_scheme": "light"}, id="light, small phone"),
        pytest.param(720, 450, {"color_scheme": "dark"}, id="dark, laptop at 200%"),
        pytest.param(1440, 900, {"forced_colors": "active"}, id="forced colours"),
    ],
)
def test_axe_finds_nothing_and_targets_are_large_on_every_screen(visit, axe_source, width, height, options):
    me = visit(viewport={"width": width, "height": height}, reduced_motion="reduce", **options)
    me.page.add_init_script(axe_source)
    faults = {
        screen: [fault for check in (AXE, SMALL_TARGETS, TOO_WIDE) for fault in me.page.evaluate(check)]
        for screen in tour(me, me.click)
    }
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_every_screen_works_by_keyboard_and_the_focus_is_never_lost(me):
    def focus_is_seen():
        me.page.wait_for_function(f"() => !/^(nothing|unseen)/.test(({FOCUS})())")

    def go(*ids):
        for id_ in ids:
            for _ in range(60):
                if me.press("Tab").page.evaluate(FOCUS) == id_:
                    break
                assert not me.page.evaluate(FOCUS).startswith("unseen")
            else:
                pytest.fail(f"Tab never reaches #{id_}")
            me.press("Enter")
            focus_is_seen()

    for _screen in tour(me, go):
        me.press("Shift")
        focus_is_seen()


def test_a_whole_game_from_the_accessibility_tree_and_the_live_region_alone(me):
    page = me.open("deal=11").page
    heard = page.get_by_role("status").filter(has_text=re.compile("Dealt:|is now|Hole card"))
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    expect(heard).to_contain_text("Next card")
    moves = ""
    while "Final score" not in heard.text_content():
        hands = re.findall(r'button "(\w)\w+ hand: .*? Would (.*)"', page.locator("main").aria_snapshot())
        assert len(hands) == 3

        def worth(hand):
            points = re.search(r"(plus|minus) (\d+)", hand[1])
            return int(points[2]) * (
                1 if points[1] == "plus" else -1
            ) if points else 0, "discard" not in hand[1]

        moves += max(hands, key=worth)[0]
        me.place(moves[-1])
        assert re.search(r"is now \d+\. (Next card|Last card|The deck is finished)", heard.text_content())
        if len(moves) == 5:
            assert re.fullmatch(
                r"Hole card \w+\. (\w+ hand: .*){3}Score \d+\. \d+ cards left\.",
                me.press("t") and heard.text_content(),
            )
    score = Game.deal(numbered_deck(11)).line(moves)[-1].score
    assert score == GAME.score
    expect(heard).to_contain_text(f"Final score {score + 25}.")


def test_reduced_motion_leaves_nothing_moving_and_no_stray_cards(visit):
    me = visit(reduced_motion="reduce").start("deal=11")
    for seat in GAME.moves[:8]:
        assert me.place(seat).page.evaluate("document.getAnimations().length") == 0
        assert me[".round .card:visible, .points:visible"].count() == 0


def test_a_chosen_theme_outlasts_the_systems_and_a_reload(visit):
    me = visit(color_scheme="dark").open()
    cloth = "getComputedStyle(document.documentElement).backgroundColor"
    dark = me.page.evaluate(cloth)
    light = me.click("open-settings", "theme-light").reload("ready").page.evaluate(cloth)
    assert light == "rgb(15, 74, 54)" != dark
    assert me.click("open-settings", "theme-system").page.evaluate(cloth) == dark


def test_sound_and_vibration_until_muted_for_good(me):
    me.page.clock.install()
    me.page.add_init_script(
        """window.made = new Set();
        navigator.vibrate = () => made.add("buzz");
        OscillatorNode.prototype.start = () => made.add("tone");
        OscillatorNode.prototype.stop = () => {};"""
    )

    def effects(moves):
        for seat in moves:
            me.place(seat).page.clock.run_for(100)
        return me.page.evaluate("[...made].sort()")

    me.start("deal=11")
    assert effects(GAME.moves[:10]) == ["buzz", "tone"]
    me.press("m").reload("paused").click("resume")
    assert effects(GAME.moves[10:20]) == []


def test_back_closes_one_layer_at_a_time_and_only_then_leaves(me):
    def back_to(screen, sheets=0):
        me.page.evaluate("history.back()")
        expect(me["dialog[open]"]).to_have_count(sheets)
        expect(me["html"]).to_have_attribute("data-screen", screen)

    me.open().click("open-settings", "open-house-rules")
    back_to("start", sheets=1)
    back_to("start")
    me.start("deal=11").finish(GAME.moves).click("review").sees("#review-action", "Try").click(
        "review-action"
    ).reload("playing")
    back_to("review")
    back_to("result")
    back_to("start")
    me.page.evaluate("setTimeout(() => history.back())")
    expect(me.page).to_have_url("about:blank")
