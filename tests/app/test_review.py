import re

import pytest

from game import Game
from game.app.commands import Browse, Do
from game.coach import best_possible
from game.coach.grades import Grade
from game.coach.review import reviewing
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from tests.games import finished

GAME = finished(7)
LINE = Game.deal(numbered_deck(7)).line(GAME.moves)


@pytest.fixture(scope="module")
def review():
    return finish(reviewing(LINE[0], GAME.moves))


def reviewed(me, deal=7, moves=GAME.moves):
    return me.start(f"deal={deal}").place(moves).click("review").wait()


def line_scores(me):
    return [int(button.detail) for button in me.model.lines]


def test_it_opens_on_the_move_that_cost_most_with_the_rest_folded_away(me, review):
    model = reviewed(me).sees("points better", "Costliest").model
    assert review.moves[model.at].cost == max(move.cost for move in review.moves)
    assert (model.account, model.lines) == (None, ())


def test_each_move_is_graded_and_next_reaches_every_marked_one(me, review):
    marked = [at for at, move in enumerate(review.moves) if move.grade is not Grade.BEST]
    assert Grade.SLIP in {review.moves[at].grade for at in marked}
    reviewed(me)
    assert sorted(me.click("next-mistake").model.at for _ in marked) == marked
    for at, move in enumerate(review.moves):
        assert me.send(Browse(at)).game == LINE[at]
        assert [seat for seat, tag in me.table.tags.items() if tag.best] == (
            [move.best] if at in marked else []
        )
        assert ("better" in me.model.move.judgement) == (at in marked)


def test_the_sum_adds_up_as_it_is_written(me, review):
    account = reviewed(me).click("more").model.account
    par, luck, given, score = (
        round(100 * float(term.figure.lstrip("= ").replace("−", "-")))
        for term in (*account.terms, account.score)
    )
    assert (par, given, par + luck + given) == (11_325, round(-100 * review.given_away), score)
    assert (score, account.with_bonus) == (
        100 * GAME.score,
        f"The time bonus of 25 then made it {GAME.score + 25}.",
    )


def test_the_best_line_plays_itself_to_the_score_that_it_is_named_by(me):
    assert line_scores(reviewed(me).click("more")) == [GAME.score, 140]
    me.click("line-best").sees("nobody can expect it").wait(60_000)
    assert (me.game.score, me.game.moves) == (140, best_possible(LINE[0]).moves)
    assert [tag.caption for tag in me.click("previous-move").table.tags.values()] == ["played"]


def test_no_friend_beats_the_best_possible_however_slowly_the_challenge_is_played(me):
    me.start("challenge=Q71DVGEF3VG90RGK2RZDR090XFVH63").wait(61_000).finish().click("review", "more").wait()
    assert line_scores(me)[1:] == [150, 167]


def test_a_gap_is_the_difference_of_the_figures_on_the_hands(me):
    moves, gaps = "MLMMLMLRRMRLRLRLMLMLMLMLMMLRL", {}
    reviewed(me, 103, moves)
    for at, seat in enumerate(moves):
        if said := re.search(r"([\d.]+) points better", me.send(Browse(at)).model.move.judgement):
            figures = {option: float(tag.figure) for option, tag in me.table.tags.items()}
            gaps[at + 1] = said[1]
            assert said[1] == f"{max(figures.values()) - figures[seat]:.1f}"
    assert 18 in gaps


def test_a_move_is_judged_alike_in_a_review_a_retry_and_a_hint(me):
    moves = "LLLLMLMLRRMLRRLMMLLRLLRLMLLRRLM"
    figures = [tag.figure for tag in reviewed(me, 112, moves).send(Browse(9)).table.tags.values()]
    me.click("review-action").wait(200).place("M").sees("as good as the best")
    me.start("deal=112").place(moves[:9]).send(Do.HINT).wait()
    assert [tag.figure for tag in me.table.tags.values()] == figures
    me.place("M").finish().click("review").wait().send(Browse(9)).sees("as good as the best")
