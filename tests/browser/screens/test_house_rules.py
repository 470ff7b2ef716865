from playwright.sync_api import expect

from game import Rules
from tests.browser.visitor import Visitor
from tests.games import finished


def expect_done_to_go_to_a_bad_rule_and_reset_to_restore_the_defaults(me):
    me.click("open-house-rules")["#rule-bust"].fill("5")
    me.sees("#rule-bust-caution", "make it 3, or make a Seven worth 10")
    me["#rule-seven"].fill("")
    me.click("rules-done").sees("#rule-seven-problem", "from 0 to 999. It stays at 7")
    expect(me["#rule-seven"]).to_be_focused()
    me.click("reset-rules")
    expect(me["#rule-bust"]).to_have_value("1")
    assert me.click("rules-done")["#house-rules"].count() == 0


def expect_enter_to_be_done(me):
    me.click("open-house-rules")["#house-rules input"].first.fill("9")
    expect(me.press("Enter")["#house-rules"]).to_have_count(0)
    expect(me.click("open-house-rules")["#house-rules input"].first).to_have_value("9")


def test_house_rules_are_typed_checked_remembered_and_shown_in_the_rules(me):
    expect_done_to_go_to_a_bad_rule_and_reset_to_restore_the_defaults(me.open().click("open-settings"))
    expect_enter_to_be_done(me)
    me.click("rule-dealt_bust_counts_both")
    typed = {"quick_seven": "30", "seven": " 10 ", "bust": "2", "dealt_bust": "03", "time_bonus": "50"}
    for name, text in (typed | {"bonus_seconds": "1,200"}).items():
        me[f"#rule-{name}"].fill(text)
    me.reload("ready").click("open-rules").sees("#rules", "both cards together are over 7")
    assert me["#rules .chip"].all_text_contents() == ["+10", "+10", "−4", "+30", "−30"]
    game = finished(7, Rules(30, 10, 2, 3, True, 50, 1_200))
    assert me.click("close-rules").start("deal=7").sees("#bonus", "+50").finish(game.moves).table == str(game)


def test_a_host_changes_the_defaults_in_one_place(new_page, ten_for_a_seven):
    me = Visitor(new_page(), ten_for_a_seven.as_uri())
    game = finished(7, Rules(seven=10))
    assert me.start("deal=7").finish(game.moves).final_score == game.score + 25
    me.click("menu", "open-records").sees("#filter", "Real games (1)")
