from playwright.sync_api import expect

from game import Game
from tests.app.visitor import challenge
from tests.browser.visitor import DIGITS, MOVING, NO_TIPS, READ_TABLE, SIZES
from tests.games import SIX_THEN_CHAIN, finished, played_out, stacked

DECK = stacked(SIX_THEN_CHAIN)
LINK = "deck=" + "".join(DECK)
PLACES = """() => [...table.querySelectorAll(".hand, #hole, #deck, #pause, #hint, #race, .clock")].map(e => {
    const {left, top, right, bottom} = e.getBoundingClientRect();
    return [left, top, right, bottom];
})"""
# Words that leave their own box, or whose box leaves its hand.
SPILLED = """() => [...document.querySelectorAll(".total, .preview, .trace")].filter(part => {
    const range = document.createRange();
    range.selectNodeContents(part);
    const [text, box, hand] = [range, part, part.closest(".hand")].map(each => each.getBoundingClientRect());
    const leaves = (a, b) => a.left < b.left - 1 || a.right > b.right + 1 || a.bottom > b.bottom + 3;
    return box.width && (leaves(box, hand) || (!part.matches(".total") && leaves(text, box)));
}).map(part => part.textContent)"""
TOOLS = """() => Object.fromEntries([...document.querySelectorAll(".tools button")]
    .map(tool => [tool.id, tool.getBoundingClientRect().toJSON()]))"""
SCROLLS = "[...document.querySelectorAll('html, main')].some(e => e.scrollHeight > e.clientHeight + 1)"
# Whether each card of a hand is whole within it, smaller than the hole card, and clear of the one before.
PILE = """hand => {
    const [box, next] = [hand, hole].map(each => each.getBoundingClientRect());
    const cards = [...hand.querySelectorAll(".pile > [data-step]")].map(card => card.getBoundingClientRect());
    return cards.map((card, place) => card.left >= box.left && card.right <= box.right
        && card.bottom <= box.bottom && card.width < next.width
        && (!place || card.x + card.y > cards[place - 1].x + cards[place - 1].y + 4));
}"""
PLACE_AND_READ = """key => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    const {phase, screen} = document.documentElement.dataset;
    return [phase, screen, score.textContent, document.getElementById("final-score").textContent];
}"""
# Presses a key, and reads what can be seen every 25 ms of the show, leaving out repeats.
WATCH = f"""async key => {{
    document.body.dispatchEvent(new KeyboardEvent("keydown", {{key, bubbles: true}}));
    const first = [score.textContent, hole.firstChild.dataset.card];
    await ({READ_TABLE})();
    const seen = selector => [...document.querySelectorAll(selector)]
        .filter(part => part.checkVisibility({{opacityProperty: true}}))
        .map(part => part.textContent || part.dataset.card).join(" ");
    const animations = document.getAnimations(), frames = [];
    for (let time = 1; time < 2000; time += 25) {{
        for (const animation of animations) {{
            animation.pause();
            animation.currentTime = time;
        }}
        const parts = ["#hand-middle .total", "#hand-middle .card", ".points", "#score, .passing.score"];
        const frame = parts.map(seen).join(" | ");
        if (frame != frames.at(-1)) frames.push(frame);
    }}
    for (const animation of animations) animation.currentTime = 200;
    return [first, frames];
}}"""


def link_to(top):
    return "deck=" + "".join(stacked(top))


def test_nothing_scrolls_shifts_or_spills_at_any_size(me):
    me.open()
    for width, height in [*SIZES, (740, 300)]:
        me.resize(width, height)
        places = me.start(LINK).page.evaluate(PLACES)
        assert all(0 <= box[0] < box[2] <= width and 0 <= box[1] < box[3] <= height for box in places)
        for seat in "LLLLLM":
            assert me.place(seat).drawn().page.evaluate(PLACES) == places
            assert (me.page.evaluate(SPILLED), me.page.evaluate(SCROLLS)) == ([], False), (width, height)
        assert me["#hand-left"].evaluate(PILE) == [True] * 6, (width, height)
        me.finish(played_out(Game.deal(DECK).line("LLLLLM")[-1]).moves[6:])
        expect(me["#final-score"]).to_be_in_viewport(ratio=1)
        me.click("menu")


def test_both_scores_are_shown_the_result_comes_with_the_last_card_and_a_minus_is_read_in_ascii(visit):
    me, game = visit(**MOVING), finished(7)
    me.start(challenge(7, name="Ann")).sees("#race", "Ann").sees("#stake", "Challenge")
    at_once = me.place(game.moves[:-1]).page.evaluate(PLACE_AND_READ, DIGITS[game.moves[-1]])
    assert at_once == ["over", "play", str(game.score), str(me.records()[0].final_score)]
    expect(me["#result #final-score"]).to_have_text(at_once[-1])
    expect(me["#final-score"]).to_have_count(1)
    expect(me["#rival-score"]).to_have_text(str(game.score))

    two_busts = "8C 2C 3C 9C 4C 5C"
    me.start(link_to(two_busts))
    assert (Game.deal(stacked(two_busts)).score, me["#score"].text_content()) == (-2, "-2")
    expect(me[".score-now .score"]).to_have_text("−2")
    expect(me["#score"]).to_have_css("opacity", "0")


def test_previews_marks_traces_and_the_last_five_cards(me):
    me.store(NO_TIPS).start(LINK).place("LLLLL").drawn()
    assert me[".preview"].all_text_contents() == ["Seven +7", "Seven +7", "Makes 5"]
    assert me[".card[data-marked]"].get_attribute("data-card") == "KS"
    me.place("M").sees("#note", "That 7 came after a discard, so it was not a Quick Seven")
    assert me.place("R").drawn()[".trace b"].all_text_contents() == ["+7", "+21", "−2", "+21", "+7"]
    assert me.place("M").drawn()["#hand-middle .trace"].count() == 0
    game = Game.deal(DECK).line("LLLLLMRM")[-1]
    for seat in played_out(game).moves[8:-1]:
        me.place(seat)
        game = game.place(seat)
        assert (me["#deck"].get_attribute("data-left") != "many") == (game.cards_left <= 5)


def test_a_seven_is_seen_to_happen_in_order_and_any_key_cuts_it_short(visit):
    me = visit(**MOVING).start(link_to("6C 3H 2S 4D 2C 5H"))
    at_once, frames = me.page.evaluate(WATCH, "2")
    assert at_once == ["7", "5H"]
    assert frames == [
        "3 | 3H 4D |  | 0",
        "7 | 3H 4D | +7 | 0",
        "7 | 3H 4D | +7 | 7",
        " | 3H 4D 2C | +7 | 7",
        "2 | 2C | +7 | 7",
        "2 | 2C |  | 7",
    ]
    expect(me[".points"]).to_be_visible()
    me.press("x")
    assert (me[".passing:visible"].count(), me["#score"].evaluate("e => e.getAnimations().length")) == (0, 0)


def test_the_cards_to_come_can_be_turned_on_and_the_previews_off_and_muting_shows(me):
    me.store(NO_TIPS).open().click("open-settings", "setting-previews", "close-settings").reload("ready")
    expect(me.start(LINK)["#unseen"]).to_be_hidden()
    expect(me.click("pause", "pause-cards-to-come", "resume")["#unseen"]).to_be_visible()
    for game in Game.deal(DECK).line("LLLLL")[1:]:
        counts = [f"×{count}" for count in game.unseen.values()]
        expect(me.place(game.moves[-1]).drawn()["#unseen b + span"]).to_have_text(counts)
    assert me[".preview:visible, .card[data-marked], #unmute, #redo"].count() == 0
    assert "Would" not in me["#hand-left"].text_content()
    me.press("m").click("unmute")
    expect(me["#unmute"]).to_have_count(0)


def test_help_is_asked_about_on_a_bare_table_and_a_tool_that_goes_leaves_its_place_empty(me):
    me.store(NO_TIPS).start("deal=7").place("L").press("u")
    expect(me["#confirm-yes"]).to_be_visible()
    expect(me[".hand:visible"]).to_have_count(3)
    expect(me["#resume, #table .card:visible, .total:visible, .preview:visible"]).to_have_count(0)
    assert me.press("Enter").wait("playing").records("playing")[0].practice is None
    me.press("m").click("pause", "undo", "confirm-yes").wait("playing")
    for size in SIZES:
        boxes = me.resize(*size).page.evaluate(TOOLS)
        assert len({(box["x"], box["y"]) for box in boxes.values()}) == len(boxes) == 3
    places = me.page.evaluate(TOOLS)
    me.click("redo", "unmute")
    assert me.page.evaluate(TOOLS) == {tool: places[tool] for tool in ("undo", "hint")}


def test_the_clock_counts_the_bonus_down_and_then_shows_the_time(me):
    me.page.clock.install()
    me.store(NO_TIPS).open(LINK).page.clock.pause_at("2099-01-01")
    me.start().page.clock.run_for(59_500)
    expect(me["#bonus-left"]).to_have_text("1")
    expect(me["#clock"]).to_be_hidden()
    me.page.clock.run_for(1_000)
    expect(me["#bonus-left"]).to_be_hidden()
    expect(me["#clock"]).to_be_visible()
    expect(me["#clock"]).to_have_text("1:01")


def test_a_tip_the_pause_panel_and_in_large_text_the_price_of_a_discard_fit_at_any_size(me):
    me.start(link_to("7H 9S 4C KC 3C 9D")).sees("#note", "Put this card")
    for selector, key in (("#note", "x"), ("#panel", "p")):
        me.press(key)
        for size in [*SIZES, (740, 300)]:
            hidden = me.resize(*size)[selector].evaluate("box => box.scrollHeight - box.clientHeight")
            assert hidden <= 1, (selector, size)
    me.open(link_to("2C 5H 3D 6S"), "paused").start().sees("#hand-middle .preview", "Makes 6Uses discard")
    for size in SIZES:
        assert me.set_font(32).resize(*size).page.evaluate(SPILLED) == [], size
