from datetime import timedelta

import pytest

from game import Rules, Seat
from game.app.shell.commands import Do, Fill, Place
from game.coach import OPPONENTS
from game.coach.review import reviewing
from game.coach.slices import finish
from game.engine.deals import daily_deck
from game.engine.hands import Kind
from game.player.games.match import Match
from game.text import common
from game.text.friends import winner
from tests.app.start.test_ladder import lose, put_at, standing, win
from tests.app.visitor import SITE, Browser, challenge
from tests.games import finished, read_offer, sent_game
from tests.player.device import TODAY

GAME = finished(7)
FLAWED = finished(13)


def test_it_has_two_scores_that_mark_the_bonus_and_its_game_is_graded(browser, me):
    opening = me.start("deal=13").game
    result = me.finish().model
    assert result.final == FLAWED.score + 25
    assert [side[1:3] for side in result.sides] == [
        (result.final, "with +25 for speed"),
        (OPPONENTS[0].play(opening).score, ""),
    ]
    assert browser.records()[0].given_away == round(finish(reviewing(opening, FLAWED.moves)).given_away * 100)
    assert me.start("deal=7").wait(70_000).finish().model.sides[0][1:3] == (GAME.score, "")


def test_a_raced_daily_has_one_verdict_and_three_buttons_and_its_message_has_no_stars(me):
    me.start(challenge(TODAY, name="Ann", first="LLL")).finish()
    assert list(me.buttons) == ["share", "again", "review", "menu"]
    mine, theirs = me.model.sides
    assert me.model.verdict == winner(mine.score - theirs.score, "Ann")
    assert "You beat" not in me.text
    assert not {"★", "☆"} & set(me.click("share", "name-done").model.message)


def test_the_fan_holds_the_cards_that_made_seven(me):
    cards = me.start("deal=1").finish().model.cards
    kinds = [event.kind for game in me.table.games for event in game.events]
    assert sum(card.value for card in cards) == 7 * (kinds.count(Kind.SEVEN) + kinds.count(Kind.QUICK_SEVEN))


def test_a_game_that_lost_an_earlier_match_says_nothing_of_matches(browser):
    put_at(browser, 0, 0, 0, 0, 3)
    me = browser.tab().start().place("L").send(Do.HINT).click("confirm-yes").wait().menu()
    helped = me.buttons["resume"].command
    win(win(me.click("open-ladder").start(button="play-match")).start(button="again"))
    me.back().send(helped).finish().sees("Practice: you used a hint")
    assert (me.model.match, "match" in me.text) == (None, False)
    assert standing(browser) == Match(lost=1, wins=2)


def test_an_old_game_says_nothing_of_its_match(browser):
    put_at(browser, 0, 0, 0, 2, 0)
    me = win(browser.tab().start()).sees("One more win takes the match")
    me.back().click("open-records", "past-game-0").wait()
    assert (me.view, me.model.match, me.model.note) == ("result", None, "")


def test_a_result_lets_go_of_its_match_once_another_tab_has_played_on(browser, me):
    assert win(me.start()).model.match.score == "1–0"
    lose(browser.tab().start())
    assert me.refresh().model.match is None


def test_a_tie_with_a_friend_on_a_match_games_deal_is_no_tie_in_the_match(browser, me):
    me.start().menu()
    [begun] = browser.records("playing")
    me.open(challenge(begun.deal)).send(Do.GO, Do.TOUCH).wait(41_700).finish().sees("It is a tie")
    assert (me.model.match.score, me.model.scored_for, me.model.note) == ("1–0", "mine", "")
    assert standing(browser) == Match(wins=1)


@pytest.mark.parametrize(
    ("beaten", "way", "lesson"),
    [(0, "Never misses a Seven", "Take a Seven"), (1, "keeps busts small", "Lose as little as you can")],
)
def test_a_promotion_says_how_the_next_opponent_plays_and_offers_that_lesson(browser, beaten, way, lesson):
    put_at(browser, beaten, 0, 0, 3, 0)
    me = win(browser.tab().start()).sees(way)
    assert lesson in me.click("lesson-link").model.panel.title
    assert me.back().model.promotion.coming == beaten + 1


def test_a_daily_left_open_overnight_offers_the_new_days_deal(browser, me):
    assert me.start(button="daily").finish().model.ways.obvious.id == "share"
    browser.today += timedelta(1)
    assert me.wait(30_000).model.ways.obvious.label == "Play today’s deal"
    assert me.send(Do.GO).game.deck == daily_deck(browser.today)


def test_a_reload_keeps_the_result_and_does_not_play_its_ending_again(me):
    before = win(me.start()).model
    after = me.reload().wait().model
    assert after._replace(table=before.table) == before
    assert (after.celebrating, after.table.muted) == (False, True)
    me.start(challenge(7)).finish().start(button="again").finish().reload()
    assert me.model.ways.obvious.label == "Send the rematch"
    assert me.back().reload().view == "start"


def test_points_of_nothing_are_put_in_words():
    rules = Rules(bust=0, dealt_bust=0, time_bonus=0)
    assert common.rules_in_force(rules, Rules()) == "House rules · A Bust costs nothing · No time bonus"
    assert "A Dealt Bust costs nothing" in common.points_of(Rules(dealt_bust=0))


def test_a_win_is_never_explained_and_a_slow_loss_is_told_of_the_bonus(browser):
    assert browser.tab().start("deal=7").finish().model.note == ""
    worse = next(
        "M" * moves for moves in range(20) if 0 < GAME.score - sent_game(7, first="M" * moves).score < 25
    )
    Browser().tab().start(challenge(7, first=worse)).wait(70_000).finish().sees(
        "The time bonus would have won it."
    )


def test_the_game_is_graded_between_moves(browser, me, monkeypatch):
    me.start("deal=13")
    for seat in FLAWED.moves[:-1]:
        me.wait(400).place(seat)
    me.wait(400)
    monkeypatch.setattr("game.app.shell.coaching.advising", None)
    me.finish()
    assert browser.records()[0].given_away > 0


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
    assert (f"{mine.score + 25} points" in me.model.message, me.model.is_copied) == (True, False)
    friend = Browser().tab(me.model.message.partition("#")[2]).sees(f"Your friend scored {mine.score + 25}")
    assert friend.start().table.rival.title == "A friend"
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
    assert me.click("share").model.is_copied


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
