from random import Random

import pytest
from game.coach.rank import Rank, form, rank_of

from game import Game, Rules
from game.coach.thumb import follow
from game.engine.deals import numbered_deck
from game.player.games.grading import is_graded
from game.player.games.record import Record


def store_games(browser, games, rules_known, given_away=None):
    history, random, first = browser.player().history, Random(1), len(browser.records()) + 1
    for deal in range(first, first + games):
        game = Game.deal(numbered_deck(deal))
        while not game.is_over:
            game = game.place(follow(game, rules_known, random))
        history.file(
            Record(f"{deal:x}", deal, deal, Rules(), game.moves, 1, None, None, game.score, given_away)
        )


@pytest.mark.parametrize(
    ("rules_known", "rank", "habit"),
    [
        (0, "Beginner", "seven"),
        (1, "Learner", "least-loss"),
        (2, "Steady", "highest-total"),
        (5, "Sharp", "counting"),
    ],
)
def test_a_player_is_ranked_by_the_rules_they_know_and_drilled_on_the_next(browser, rules_known, rank, habit):
    store_games(browser, 8, rules_known)
    me = browser.tab().click("open-records").sees("The coach is going through").wait()
    assert me.model.skill.rank == rank
    assert me.click("drill-habit").sees("Where does").back().view == "records"


def test_a_rank_takes_three_counted_games(me):
    for deal in (7, 7, 8):
        me.start(f"deal={deal}").finish()
    assert me.back().click("open-records").sees("Play 1 more game to get a rank.").model.skill.rank == ""
    assert me.start("deal=9").finish().back().click("open-records").sees("Lately your moves").model.skill.rank


def test_only_the_latest_games_are_graded_and_any_other_when_it_is_opened(browser, monkeypatch):
    monkeypatch.setattr("game.app.records.records.GAMES_GRADED", 2)
    store_games(browser, 4, 5, given_away=9_999)
    me = browser.tab().click("open-records").wait()
    assert [is_graded(game) for game in browser.records()] == [False, False, True, True]
    me.click("past-game-3").wait()
    assert [game.given_away == 9_999 for game in browser.records()] == [False, True, False, False]


def test_form_is_the_mean_of_the_last_twenty_games():
    assert form([3, 6]) == []
    assert form([30] * 3 + [0] * 20)[::10] == [30, pytest.approx(90 / 13), 0]
    assert [rank_of(points) for points in (74, 45, 19, 10, 3.5, 1, 0)] == [*Rank, Rank.MASTER]
