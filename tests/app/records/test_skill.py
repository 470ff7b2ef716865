from random import Random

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


def test_records_says_what_mistakes_cost_and_offers_a_run(browser):
    store_games(browser, 4, 1)
    me = browser.tab().click("open-records").wait()
    lost = sum(game.given_away for game in browser.records()) / 400
    assert me.sees(f"your mistakes cost {lost:.1f} points").click("drill-habit").view == "play"


def test_only_the_latest_games_are_graded_and_any_other_when_it_is_opened(browser, monkeypatch):
    monkeypatch.setattr("game.app.records.records.GAMES_GRADED", 2)
    store_games(browser, 4, 5, given_away=9_999)
    me = browser.tab().click("open-records").wait()
    assert [is_graded(game) for game in browser.records()] == [False, False, True, True]
    me.click("past-game-3").wait()
    assert [game.given_away == 9_999 for game in browser.records()] == [False, True, False, False]


def test_the_chart_of_points_lost_is_the_mean_of_the_last_twenty_games(browser):
    store_games(browser, 5, 0, given_away=7_000)
    store_games(browser, 20, 5, given_away=500)
    lost = browser.tab().click("open-records", "charts").model.charts.trends[0]
    assert (lost.points[0], lost.points[9], lost.points[-1]) == (70, 37.5, 5)
