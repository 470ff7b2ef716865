from game import Rules
from game.app.shell.commands import Do, Fill
from game.coach import advise
from game.coach.review import reviewing
from game.coach.slices import finish
from game.player.sharing.links import read_offer
from tests.app.visitor import SITE, Browser, challenge
from tests.games import finished

GAME = finished(7)
# It gives away about 12 points, far enough from a star's limit to outlast a retrained coach.
TWO_STARS = finished(13)


def test_it_has_one_score_stars_for_the_play_and_the_move_that_cost_most(browser, me):
    opening = me.start("deal=13").game
    review = finish(reviewing(opening, TWO_STARS.moves))
    result = me.finish().model
    assert result.score[:3] == (TWO_STARS.score + 25, TWO_STARS.score, "+25")
    assert (6 < review.given_away <= 15, result.grading.stars, result.details) == (True, 2, None)
    assert browser.records()[0].given_away == round(review.given_away * 100)
    worst = max(range(len(TWO_STARS.moves)), key=lambda at: review.moves[at].cost)
    assert me.click("retry").game.moves == TWO_STARS.moves[:worst]


def test_the_coachs_own_game_has_three_stars_and_nothing_to_try_again(me):
    me.start("deal=7")
    while me.view == "play":
        values = advise(me.game)
        me.place(max(values, key=values.get))
    assert (me.wait().sees("would not change").model.grading.stars, "retry" in me.buttons) == (3, False)


def test_the_details_add_up_and_have_no_row_of_zeros(me):
    items = me.start("deal=1").wait(61_000).finish().click("more").model.details.items
    points = [int(item.points.replace("−", "-")) for item in items]
    assert (sum(points), 0 in points, "Time bonus" in me.text) == (finished(1).score, False, False)


def test_the_game_is_graded_between_moves(me, monkeypatch):
    me.start("deal=13")
    for seat in TWO_STARS.moves[:-1]:
        me.wait(400).place(seat)
    me.wait(400)
    monkeypatch.setattr("game.app.shell.coaching.advising", None)
    assert me.finish().model.grading.stars == 2


def test_the_celebration_ends_by_itself_or_on_any_input_but_more_placing(me):
    assert me.start("deal=7").finish().place("LMR").wait(1_999).model.celebrating
    assert not me.wait(1).model.celebrating
    assert not me.start("deal=8").finish().send(Do.TOUCH).model.celebrating
    assert me.start("deal=9").finish().send(Do.GO).table.opening


def test_a_score_is_set_against_the_best_and_the_mean_before_it(me):
    low, middle, high = sorted((1, 4, 7), key=lambda number: finished(number).score)
    first, second, third = (finished(deal).score + 25 for deal in (middle, low, high))
    assert me.start(f"deal={middle}").finish().model.comparison == (
        "",
        "This is your first score. Now beat it!",
    )
    assert me.start(f"deal={low}").finish().model.comparison == (
        "",
        f"Your average is {(first + second) / 2:.0f}, and your best {first}.",
    )
    assert me.start(f"deal={high}").finish().model.comparison == (
        "New best!",
        f"It beats your {first}. Your average is {(first + second + third) / 3:.0f}.",
    )


def test_a_friend_takes_a_challenge_under_its_rules_and_steps_through_the_other_game(browser, me):
    mine = finished(7, Rules(seven=9))
    me.click("open-settings", "open-house-rules").send(Fill("seven", "9")).start("deal=7").finish().click(
        "share", "name-done"
    )
    assert f"{mine.score + 25} points" in me.sees("Copy this").model.message
    friend = Browser().tab(me.model.message.partition("#")[2]).sees(f"Your friend scored {mine.score + 25}")
    assert friend.start().table.gap.text == "Level with your friend"
    friend.place("LLLL").reload().click("resume").place("L" * 50).wait()
    friend.sees(f"Your friend wins by {mine.score - friend.game.score} points.").click(
        "review", "line-friend"
    )
    assert friend.place("R" * 50).game == mine


def test_a_challenge_on_a_deal_already_played_compares_the_two(me):
    me.start("deal=7").finish().open(challenge(7)).sees("Practise").click("compare").wait().sees(
        "It is a tie."
    )
    assert me.scene.link == ""


def test_sharing_prefers_the_systems_sheet_and_then_the_clipboard(browser, me):
    browser.can_share = browser.can_copy = True
    assert me.start("deal=7").finish().click("share", "name-done").view == "result"
    assert [what for what, _ in browser.asked] == ["share"]
    browser.can_share = False
    me.click("share").sees("Copied")


def test_any_past_game_opens_on_its_result_and_can_be_shared_or_dealt_again(me):
    me.start("deal=7").finish()
    for deal in (8, 9):
        me.wait(1).start(f"deal={deal}").place("LL").menu().start().finish()
    me.back().click("open-records")
    rows = {row.button.label: row.button.id for row in me.model.rows}
    assert read_offer(me.click(rows["Deal 7"], "share", "name-done").model.message).rival.moves == GAME.moves
    me.back().back().click(rows["Deal 8"]).wait().sees("Given up after 2 moves")
    assert me.click("share").model.message.endswith(f"{SITE}#deal=8")
    me.back().click("review").click("review-action").wait(5_000).sees("given up here").back()
    assert me.click("more").start(button="deal-again").table.caption == "Practice"
