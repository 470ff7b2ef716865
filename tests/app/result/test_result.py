from game import Rules, Seat
from game.app.shell.commands import Do, Fill, Place
from game.coach import advise
from game.coach.review import reviewing
from game.coach.slices import finish
from game.player.sharing.links import read_offer
from tests.app.visitor import SITE, Browser, challenge
from tests.games import finished, sent_game

GAME = finished(7)
# It gives away about 12 points, far enough from a star's limit to outlast a retrained coach.
TWO_STARS = finished(13)


def test_it_has_one_score_stars_for_the_play_and_the_move_that_cost_most(browser, me):
    opening = me.start("deal=13").game
    review = finish(reviewing(opening, TWO_STARS.moves))
    result = me.finish().model
    assert result.final == result.sides[0].score == TWO_STARS.score + 25
    assert (6 < review.given_away <= 15, result.stars) == (True, 2)
    assert browser.records()[0].given_away == round(review.given_away * 100)
    worst = max(range(len(TWO_STARS.moves)), key=lambda at: review.moves[at].cost)
    assert me.click("retry").game.moves == TWO_STARS.moves[:worst]


def test_the_coachs_own_game_has_three_stars_and_nothing_to_try_again(me):
    me.start("deal=7")
    while me.view == "play":
        values = advise(me.game)
        me.place(max(values, key=values.get))
    assert (me.wait().model.stars, "retry" in me.buttons) == (3, False)


def test_the_count_adds_up_and_the_fan_holds_the_cards_that_made_seven(me):
    result = me.start("deal=1").wait(70_000).finish().model
    points = [int(item.points.replace("−", "-") or 0) for item in result.items]
    assert (sum(points), points[-1]) == (finished(1).score, 0)
    sevens = sum(int(item.times[1:]) for item in result.items[:2])
    assert sum(card.value for card in result.cards) == 7 * sevens


def test_the_costliest_move_is_offered_only_from_two_points(me, monkeypatch):
    review = finish(reviewing(me.start("deal=13").game, TWO_STARS.moves))
    assert "retry" in me.finish().buttons
    monkeypatch.setattr(
        "game.app.result.onward._WORTH_RETRYING", max(move.cost for move in review.moves) + 0.1
    )
    assert "retry" not in me.refresh().buttons


def test_a_win_is_never_explained_and_a_slow_loss_is_told_of_the_bonus(browser):
    assert browser.tab().start("deal=7").finish().model.note == ""
    worse = next(
        "M" * moves for moves in range(20) if 0 < GAME.score - sent_game(7, first="M" * moves).score < 25
    )
    Browser().tab().start(challenge(7, first=worse)).wait(70_000).finish().sees(
        "The time bonus would have won it."
    )


def test_the_game_is_graded_between_moves(me, monkeypatch):
    me.start("deal=13")
    for seat in TWO_STARS.moves[:-1]:
        me.wait(400).place(seat)
    me.wait(400)
    monkeypatch.setattr("game.app.shell.coaching.advising", None)
    assert me.finish().model.stars == 2


def test_the_ending_stops_by_itself_and_any_input_but_enter_only_finishes_it(me):
    assert me.start("deal=7").finish().wait(2_499).model.celebrating
    assert not me.wait(1).model.celebrating
    for deal, command in enumerate((Do.TOUCH, Do.ESCAPE, Place(Seat.LEFT)), 10):
        assert not me.start(f"deal={deal}").finish().send(command).model.celebrating
    assert me.start("deal=9").finish().send(Do.GO).table.opening


def test_a_game_played_alone_is_set_against_the_best_before_it(me):
    me.click("open-ladder").start(button="play-alone")
    scores = [me.finish().model.final]
    assert me.model.sides[1] is None
    for _game in range(4):
        result = me.start(button="again").finish().model
        assert result.sides[1].score == max(scores)
        assert (result.verdict == "New best!") == (result.final > max(scores))
        scores.append(result.final)


def test_a_friend_takes_a_challenge_under_its_rules_and_steps_through_the_other_game(browser, me):
    mine = finished(7, Rules(seven=9))
    me.click("open-settings", "open-house-rules").send(Fill("seven", "9")).start("deal=7").finish().click(
        "share", "name-done"
    )
    assert f"{mine.score + 25} points" in me.sees("Copy this").model.message
    friend = Browser().tab(me.model.message.partition("#")[2]).sees(f"Your friend scored {mine.score + 25}")
    assert friend.start().table.gap.text == "Level with your friend"
    friend.place("LLLL").reload().click("resume").place("L" * 50).wait()
    friend.sees(f"Your friend wins by {mine.score - friend.game.score}").click("review", "line-friend")
    assert friend.place("R" * 50).game == mine


def test_a_challenge_on_a_deal_already_played_compares_the_two(me):
    me.start("deal=7").finish().open(challenge(7)).sees("Practise").click("compare").wait().sees(
        "It is a tie"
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
    assert me.start(button="deal-again").table.caption == "Practice"
