import re

import pytest

from game import Game
from game.app.shell.commands import Browse, Do, Toggle
from game.app.shell.dealer import Against
from game.app.shell.routes import Open
from game.coach import OPPONENTS, best_possible, explain
from game.coach.appraisal import Grade
from game.coach.review import reviewing
from game.coach.slices import finish
from game.coach.thumb import RULES, Theme
from game.engine.deals import numbered_deck
from game.player.storage.settings import Switch
from tests.app.visitor import challenge
from tests.games import finished, sent_game

GAME = finished(7)
LINE = Game.deal(numbered_deck(7)).line(GAME.moves)
BEGINNER = (21, "MMLRRMLMRMMLLMRMMRRRMRRMRMMRMM")
BY_THE_BOOK = (20, "LLMLLLLMMLLRRMMMMRRRRMRMLLLRM")


@pytest.fixture(scope="module")
def review():
    return finish(reviewing(LINE[0], GAME.moves))


def reviewed(me, deal=7, moves=GAME.moves):
    return me.start(f"deal={deal}").place(moves).click("review").wait()


def costs(deal, moves):
    """Of each move that cost a point or more, with the theme of its reason."""
    games = Game.deal(numbered_deck(deal)).line(moves)
    reviewed = enumerate(finish(reviewing(games[0], moves)).moves)
    return {at: (move.cost, explain(games[at], move.seat).theme) for at, move in reviewed if move.cost >= 1}


def test_it_opens_on_the_costliest_move_that_a_rule_of_thumb_explains(me):
    deal, moves = BEGINNER
    mistakes = costs(deal, moves)
    worst = max(mistakes, key=mistakes.get)
    taught = max((at for at in mistakes if mistakes[at][1] in RULES), key=mistakes.get)
    assert reviewed(me, deal, moves).sees("points better", "Try again").model.at == taught != worst
    assert "Costliest" not in me.text
    me.send(Browse(worst)).sees("Costliest")


def test_with_no_rule_broken_it_opens_on_the_costliest_move(me):
    deal, moves = BY_THE_BOOK
    mistakes = costs(deal, moves)
    assert {theme for _, theme in mistakes.values()} == {Theme.COUNTING}
    assert reviewed(me, deal, moves).sees("Costliest", "Try again").model.at == max(
        mistakes, key=mistakes.get
    )


def test_each_move_is_graded_and_next_stops_only_at_those_that_cost_a_point(me):
    deal, moves = BY_THE_BOOK
    games, marked = Game.deal(numbered_deck(deal)).line(moves), list(costs(deal, moves))
    reviewed(me, deal, moves)
    assert sorted(me.click("next-mistake").model.at for _ in marked) == marked
    figures = set()
    for at, move in enumerate(finish(reviewing(games[0], moves)).moves):
        assert me.send(Browse(at)).game == games[at]
        assert me.table.tags[move.best].best
        assert bool(me.model.move.reason) == (move.grade is not Grade.BEST)
        assert ("Try again" in me.text) == (at in marked)
        figures |= set() if at in marked else {me.table.tags[move.seat].figure}
    assert figures == {"best", "almost"}


def test_its_stars_are_for_the_points_given_away(me, review):
    assert review.given_away <= 6
    assert reviewed(me).sees("3 stars out of 3").model.course.stars == 3
    reviewed(me, 8, sent_game(8, first="L" * 20).moves).sees("0 stars out of 3")


def test_every_figure_is_whole_and_a_hand_shows_what_the_sentence_says(me, review):
    reviewed(me)
    for at, move in enumerate(review.moves):
        assert not re.search(r"\d\.\d|\bPar\b", me.send(Browse(at)).text)
        said = re.search(r"(\d+) points? better", me.model.move.judgement)
        expected = f"−{said[1]}" if said else "best" if move.grade is Grade.BEST else "almost"
        assert me.table.tags[move.seat].figure == expected
        assert not said or abs(int(said[1]) - move.cost) <= 0.5


def test_alone_the_picture_is_the_score_with_a_dot_for_each_mistake(me):
    game = me.send(Against(None), Do.TOUCH).finish().game
    course, opening = me.click("review").wait().model.course, Game.deal(game.deck)
    moves = finish(reviewing(opening, game.moves)).moves
    costs = {at: move.cost for at, move in enumerate(moves) if move.cost >= 1}
    assert course.rows == (("You", str(game.score + 25)),)
    assert list(course.heights) == [each.score for each in opening.line(game.moves)]
    assert [at for at, _ in course.marks] == list(costs)
    assert f"about {round(sum(costs.values()))} points" in course.summary


@pytest.mark.parametrize("delay", [0, 61_000])
def test_against_a_rival_the_picture_ends_on_the_margin_of_the_result(me, delay):
    me.start(challenge(7, first="MMMM")).wait(delay).finish().click("review").wait()
    for switch in ("line-friend", "line-you"):
        course = me.model.course
        upper, lower = (int(score) for _, score in course.rows)
        assert course.heights[-1] == upper - lower != 0
        assert me.click(switch).model.course.rows == course.rows[::-1]


@pytest.mark.parametrize("with_bonus", [True, False])
def test_against_an_opponent_it_is_the_same_picture_with_the_bonus_only_if_that_counted(
    browser, me, with_bonus
):
    if not with_bonus:
        me.click("open-settings").send(Toggle(Switch.MATCHES_WITHOUT_BONUS)).back()
    own = me.start().finish().game.score + 25 * with_bonus
    theirs = OPPONENTS[0].play(Game.deal(me.game.deck))
    course = me.click("review").wait().model.course
    assert course.rows == (("You", str(own)), ("The Rookie", str(theirs.score)))
    assert course.heights[-1] == own - theirs.score
    assert me.click("line-friend").send(Browse(99)).game == theirs


def test_the_end_offers_the_best_line_which_plays_itself_to_its_score(me):
    reviewed(me).send(Browse(99)).sees("The time bonus added 25", "best possible game: 165")
    me.click("line-best").sees("knew the order").wait(60_000)
    assert (me.game.score, me.game.moves) == (140, best_possible(LINE[0]).moves)
    assert [tag.caption for tag in me.click("previous-move").table.tags.values()] == ["played"]
    assert me.click("line-you").model.course.rows[0][0] == "You"


@pytest.mark.parametrize(
    ("deal", "moves", "at", "said"),
    [
        (372, "RMLLRRRRRRLRLLLMLMRMMRLMLRM", 26, "the right scores +7 and the middle −3"),
        (20021, "LLMLMMRMLMLMLRMLMLLRMRRRLMLMMR", 29, "Spend the left hand’s discard rather than lose 3"),
    ],
)
def test_a_reason_at_the_very_end_speaks_only_of_what_is_there(me, deal, moves, at, said):
    reviewed(me, deal, moves).send(Browse(at)).sees(said)


def test_a_retry_judges_each_move_and_stops_only_for_the_first(me):
    better = next(seat for seat, tag in reviewed(me).table.tags.items() if tag.best)
    me.click("review-action").place(better).sees("Yes, that is")
    verdicts = set()
    while not me.game.is_over:
        is_best = explain(me.game, "L") is None
        said = me.place("L").model.panel.text
        assert ("Yes" in said, "better" in said) == (False, not is_best)
        verdicts.add(is_best)
    assert verdicts == {True, False}


def test_a_retry_that_misses_invites_no_further_move(me):
    reviewed(me, 8, sent_game(8, first="L" * 20).moves).click("review-action")
    assert me.table.previews
    first_try = next(iter(me.table.tags))
    table = me.place(first_try).sees("See why, and try again").table
    assert (table.playable, table.previews, table.note) == (False, False, "")


def test_a_retry_takes_a_close_move(me):
    reviewed(me, 3, finished(3).moves).send(Browse(1))
    figures = {tag.figure: seat for seat, tag in me.table.tags.items()}
    me.click("review-action").place(figures["almost"]).sees("a little better", "You can play on")


def test_a_move_is_judged_alike_in_a_review_a_retry_and_a_hint(me):
    moves = "LLLLMLMLRRMLRRLMMLLRLLRLMLLRRLM"
    figures = [tag.figure for tag in reviewed(me, 112, moves).send(Browse(9)).table.tags.values()]
    retry = me.click("next-mistake").buttons["review-action"].command.route.but(at=9)
    me.send(Open(retry)).wait(200).place("M").sees("as good as the best")
    me.start("deal=112").place(moves[:9]).send(Do.HINT).wait()
    assert [tag.figure for tag in me.table.tags.values()] == figures
    me.place("M").finish().click("review").wait().send(Browse(9)).sees("as good as the best")


def test_a_hints_lesson_stops_the_clock_and_leads_back_to_the_game(me):
    game = me.start("deal=7").send(Do.HINT).click("confirm-yes").wait().wait(1_000).game
    me.click("lesson-link").sees("Take a Seven").wait(30_000).reload().back().click("resume")
    assert (me.phase, me.game, me.table.milliseconds) == ("playing", game, 1_000)
