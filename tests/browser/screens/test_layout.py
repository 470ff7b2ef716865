"""Every screen, at every size of window and of text: nothing is clipped, overlapping or out of reach."""

from itertools import groupby, product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import Rules
from tests.browser.screens.tour import tour
from tests.games import finished
from tests.languages import speaking

CHECK = Path(__file__).with_name("layout.js").read_text("utf-8")
WINDOWS = [(320, 568), (568, 320), (390, 664), (1280, 800)]
WORDS = ["plain", "stretched", "right to left"]
MATRIX = list(product(WINDOWS, (32, 16), WORDS))
HARDEST = [((320, 568), 32, "stretched"), ((568, 320), 16, "right to left")]
LARGE_POINTS = Rules(999, 999, 1, 1, False, 999, 3_600)


def set_font(me, pixels):
    me.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})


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


def faults_on(me, stops, cases):
    found = {}
    for screen in stops(me, me.click):
        for (window, font), group in groupby(cases, key=lambda case: case[:2]):
            set_font(me.resize(*window), font)
            for *_, words in group:
                for fault in me.page.evaluate(
                    CHECK, {"words": words, "leastPixels": 16 if font == 32 else 11}
                ):
                    found.setdefault(f"{screen}: {fault}", []).append(
                        f"{window[0]}×{window[1]}/{font}/{words}"
                    )
    return [f"{fault} at {', '.join(places)}" for fault, places in found.items()]


@pytest.mark.parametrize("stops", [pytest.param(tour, marks=pytest.mark.essential), large_scores])
@pytest.mark.parametrize(
    "cases",
    [
        pytest.param(HARDEST, id="the hardest cases"),
        pytest.param(
            [case for case in MATRIX if case not in HARDEST], id="the rest", marks=pytest.mark.exhaustive
        ),
    ],
)
def test_nothing_is_clipped_overlapping_or_out_of_reach(visit, stops, cases):
    faults = faults_on(visit(reduced_motion="reduce"), stops, cases)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tag", ["ar", "ja"])
def test_nor_in_a_real_language(visit, tag):
    with speaking(tag):
        me = visit(reduced_motion="reduce", locale=tag)
        faults = faults_on(me, tour, [(window, font, "plain") for window, font, _ in HARDEST])
    assert not faults, "\n".join(faults)


def test_the_check_finds_each_kind_of_fault_and_a_result_opens_on_its_score(visit):
    me = visit(reduced_motion="reduce").resize(390, 664)
    set_font(me, 32)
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
    kinds = {fault.split()[0] for fault in me.page.evaluate(CHECK, {"words": "plain", "leastPixels": 16})}
    assert kinds >= {"clipped:", "overlap:", "out", "only"}
