"""The page without sight, without a mouse, and with the system's accessibility settings."""

import re

from playwright.sync_api import expect

from game import Game
from game.engine.deals import numbered_deck
from tests.games import finished

GAME = finished(11)
CLOTH = "getComputedStyle(document.documentElement).backgroundColor"


def test_a_whole_game_from_the_accessibility_tree_and_the_live_region_alone_and_with_nothing_moving(me):
    page = me.open("deal=11").page
    heard = page.get_by_role("status").filter(has_text=re.compile("Dealt:|is now|Hole card"))
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    expect(heard).to_contain_text("Next card")
    moves = ""
    while "The deck is finished" not in heard.text_content():
        hands = re.findall(r'button "(\w)\w+ hand: .*? Would (.*)"', page.locator("main").aria_snapshot())
        assert len(hands) == 3

        def worth(hand):
            points = re.search(r"(plus|minus) (\d+)", hand[1])
            return int(points[2]) * (
                1 if points[1] == "plus" else -1
            ) if points else 0, "discard" not in hand[1]

        moves += max(hands, key=worth)[0]
        assert me.place(moves[-1]).page.evaluate("document.getAnimations().length") == 0
        assert me[".round .card:visible, .points:visible"].count() == 0
        assert re.search(r"is now \d+\. (Next card|Last card|The deck is finished)", heard.text_content())
        if len(moves) == 5:
            assert re.fullmatch(
                r"Hole card \w+\. (\w+ hand: .*){3}Score \d+\. \d+ cards left\.",
                me.press("t") and heard.text_content(),
            )
    score = Game.deal(numbered_deck(11)).line(moves)[-1].score
    assert score == GAME.score
    expect(heard).to_contain_text(f"Final score {score + 25}.")


def test_sound_and_vibration_until_muted_and_that_and_a_chosen_theme_outlast_a_reload(visit):
    me = visit(color_scheme="dark")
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
    dark = me.page.evaluate(CLOTH)
    me.press("m").click("pause", "pause-settings", "theme-light").reload("paused")
    assert me.page.evaluate(CLOTH) == "rgb(15, 74, 54)" != dark
    assert me.click("pause-settings", "theme-system").page.evaluate(CLOTH) == dark
    me.click("close-settings", "resume")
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
