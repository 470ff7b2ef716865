"""The coach's models as they are drawn. `tests/app/review` has what they say."""

from playwright.sync_api import expect

from game import Game
from game.coach import advise
from game.coach.appraisal import Appraisal
from game.engine.deals import numbered_deck
from game.text.reasons import worth
from tests.browser.visitor import HANDS, MOVING, PHONE
from tests.games import finished, played_out

GAME = finished(7)
LINE = Game.deal(numbered_deck(7)).line(GAME.moves)


def test_a_hint_shows_each_hands_worth_and_the_cards_left_until_the_next_move(me):
    game = LINE[4]
    hint = Appraisal.of(game, advise(game))
    me.start("deal=7").place(game.moves).press("h").wait("paused").click("confirm-yes").wait("playing")
    for seat, hand in HANDS.items():
        me.sees(hand, worth(hint, seat))
    me.sees(f"{HANDS[hint.best]} [data-best]", "best").sees("#unseen", f"To come1×{game.unseen[1]}2")
    expect(me.place("L")[".hand [data-best]:visible, #unseen:visible"]).to_have_count(0)
    assert [me.click("undo").table, me.click("redo").table] == [str(game), str(game.place("L"))]


def test_the_longest_reason_is_whole_on_the_smallest_phone(me):
    def is_whole(selector):
        me.sees(selector, "can win it back. 13 cards worth 1 are still to come.")
        expect(me[selector]).to_be_in_viewport(ratio=1)
        return me[selector].evaluate("box => box.scrollHeight <= box.clientHeight")

    game = played_out(Game.deal(numbered_deck(1040)).line("LMMRMLML")[-1])
    me.resize(320, 568).start("deal=1040").place(game.moves[:7])
    me.press("h").wait("paused").click("confirm-yes").wait("playing")
    assert is_whole("#note")
    me.finish(game.moves[7:]).click("review").sees("#review-action", "Try again").click("previous-move")
    assert is_whole("#review-body")


def test_a_phone_shows_cards_that_can_be_read_and_the_chart_which_follows_a_finger_from_anywhere(visit):
    me = visit(**PHONE).resize(320, 568).start("deal=7").finish(GAME.moves).click("review")
    expect(me.sees("#move-chart", "cost about")["#move-chart"]).to_be_in_viewport(ratio=1)
    assert me[".pile > .card:not([data-slot=discard])"].first.bounding_box()["width"] >= 40
    box, screen = me["#moves"].bounding_box(), me.page.context.new_cdp_session(me.page)
    for kind, at in (("Start", 25), ("Move", 18), ("Move", 9)):
        point = {"x": box["x"] + box["width"] * (at + 0.5) / len(LINE), "y": box["y"] + 9}
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
        expect(me["#moves"]).to_have_attribute("aria-valuenow", str(at))
        assert me.table == str(LINE[at])
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    me["#moves"].press("ArrowRight")
    assert me.table == str(LINE[10])
    assert [me.press("End").table, me.press("Home").table] == [str(LINE[-1]), str(LINE[0])]


def test_the_ending_is_over_within_three_seconds_and_holds_the_true_score_throughout(visit):
    me = visit(**MOVING).start("deal=7").finish(GAME.moves)
    assert (me.final_score, int(me["#score"].text_content())) == (GAME.score + 25, GAME.score)
    me.page.clock.install()
    me.click("again").page.clock.pause_at("2099-01-01")
    me.open("deal=8", "paused").start().finish(finished(8).moves).page.clock.run_for(300)
    me.sees("#verdict", "You")
    ends = "panel.getAnimations({subtree: true}).map(part => part.effect.getComputedTiming().endTime)"
    assert 1_500 < max(me.page.evaluate(ends)) <= 3_000
    assert me.press("x").page.evaluate(ends) == []
