from playwright.sync_api import expect

from game import Game, Rules
from tests.browser.play.visitor import SIZES, Visitor
from tests.games import SIX_THEN_CHAIN, finished, played_out, stacked

DECK = stacked(SIX_THEN_CHAIN)
LINK = "deck=" + "".join(DECK)
PLACES = """() => [...document.querySelectorAll(".hand, #hole, #deck, #pause, #hint")].map(element => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return [left, top, right, bottom];
})"""
SPILLED = """() => [...document.querySelectorAll(".pile > .card:not([data-marked]), .head > *")]
.filter(part => {
    const inner = part.getBoundingClientRect(), outer = part.closest(".hand").getBoundingClientRect();
    if (!inner.width) return false;
    return inner.left < outer.left || inner.right > outer.right || inner.top < outer.top - 3
        || inner.bottom > outer.bottom;
}).length"""
CLIPPED = "[...document.querySelectorAll('.trace')].some(e => e.scrollWidth > e.clientWidth)"
SCROLLS = "[...document.querySelectorAll('html, main')].some(e => e.scrollHeight > e.clientHeight + 1)"


def test_nothing_scrolls_shifts_or_spills_at_any_size(visit):
    me = visit(reduced_motion="reduce").open()
    for width, height in SIZES:
        me.resize(width, height)
        places = me.start(LINK).page.evaluate(PLACES)
        assert all(0 <= box[0] < box[2] <= width and 0 <= box[1] < box[3] <= height for box in places)
        for seat in "LLLLLM":
            assert me.place(seat).page.evaluate(PLACES) == places
            assert (me.page.evaluate(SPILLED), me.page.evaluate(SCROLLS)) == (0, False), (width, height)
        me.finish(played_out(Game.deal(DECK).line("LLLLLM")[-1]).moves[6:])
        expect(me["#hand-left .total"]).to_be_in_viewport(ratio=1)
        expect(me["#final-score"]).to_be_in_viewport(ratio=1)
        me.click("menu")


def test_a_trace_is_never_cut_short(visit):
    me = visit(reduced_motion="reduce").start("deck=" + "".join(stacked("2C 5H 4S 2D 7H 3C")))
    me.place("M").sees("#hand-middle .trace", "Quick Seven +21")
    assert [size for size in SIZES if me.resize(*size).page.evaluate(CLIPPED)] == []


def test_previews_marks_and_traces(me):
    me.start(LINK).place("LLLLL")
    assert me[".preview"].all_text_contents() == ["+7", "+7", "→ 5"]
    assert me[".card[data-marked]"].get_attribute("data-card") == "KS"
    me.place("M").sees("#note", "Not Quick: the discard was used")
    chain = ["Seven +7", "Quick Seven +21", "Dealt Bust −2", "Quick Seven +21", "Seven +7"]
    assert me.place("R")[".trace b"].all_text_contents() == chain
    assert me.place("M")["#hand-middle .trace"].count() == 0


def test_cards_travel_and_every_hole_card_flips(me):
    running = "document.getAnimations().map(animation => animation.animationName)"
    key = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: '2', bubbles: true}))"
    names = me.start(LINK).place("LLLLL").page.evaluate(f"{key}, {running}")
    assert {"flip", "from-hole", "from-deck", "settle", "rise", "rays"} <= set(names)


def test_the_last_five_cards_are_signalled(me):
    me.start(LINK)
    for game in Game.deal(DECK).line(played_out(Game.deal(DECK)).moves)[1:-1]:
        me.place(game.moves[-1])
        assert (me["#deck"].get_attribute("data-left") != "many") == (game.cards_left <= 5)


def test_previews_can_be_turned_off(me):
    me.open().click("open-settings", "setting-previews", "close-settings").reload("ready")
    me.start(LINK).place("LLLLL")
    assert me[".preview"].all_text_contents() == ["", "", ""]
    assert (me[".card[data-marked]"].count(), "Would" in me["#hand-left"].text_content()) == (0, False)


def test_house_rules_are_remembered_shown_and_apply_from_the_next_game(me):
    rules = Rules(30, 10, 2, 3, True, 50, 1_200)
    me.start("deal=7").press("p").click("pause-settings", "open-house-rules", "rule-dealt_bust_counts_both")
    typed = {"quick_seven": "30", "seven": " 10 ", "bust": "2", "dealt_bust": "03", "time_bonus": "50"}
    for name, text in (typed | {"bonus_seconds": "1,200"}).items():
        me[f"#rule-{name}"].fill(text)
    me.reload("paused").click("resume").finish(finished(7).moves)
    assert me.final_score == finished(7).score + 25

    me.click("menu", "open-rules").sees("#rules", "both cards together are over 7")
    assert me["#rules .chip"].all_text_contents() == ["+10", "+10", "−4", "+30", "−30"]
    me.click("close-rules").start("deal=7").sees("#note", "Seven\u00a0+10").sees("#bonus", "+50")
    me.finish(finished(7, rules).moves).sees("#about", "+50 within 1200")
    assert me.final_score == finished(7, rules).score + 50


def test_a_bad_house_rule_says_why_and_reset_restores_the_defaults(me):
    me.open().click("open-settings", "open-house-rules")
    me["#rule-bust"].fill("5")
    me["#rule-seven"].fill("")
    me["#rule-seven"].press_sequentially("1000")
    me.sees("#rule-seven-problem", "from 0 to 999. It stays at 7")
    assert '"21,7,5,1,0,25,60"' in me.storage["quick-seven:settings"]
    me.click("reset-rules")
    expect(me["#rule-bust"]).to_have_value("1")
    assert "rules" not in me.storage["quick-seven:settings"]


def test_a_host_changes_the_defaults_in_one_place(new_page, build_site):
    me = Visitor(new_page(), build_site("Rules(seven=10)").as_uri())
    game = finished(7, Rules(seven=10))
    assert me.start("deal=7").finish(game.moves).final_score == game.score + 25
    me.click("menu", "open-records").sees("#shelf-counted", "1")
