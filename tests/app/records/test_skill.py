from random import Random

from game import Game, Rules
from game.app.records.records import skill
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
    me.sees("Running average", "Practise with a run", "Your weak spot")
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
    lost = browser.tab().click("open-records").model.skill.chart
    assert (lost.points[0], lost.points[9], lost.points[-1]) == (70, 37.5, 5)


def judged(lost):
    return skill([Record("", 0, 1, Rules(), score=0, given_away=round(100 * each)) for each in lost])


def test_a_clear_gain_is_told_with_both_figures():
    told = judged([18, 22] * 5 + [4, 8] * 5)
    assert told.has_improved
    assert "20.0 points a game, and only 6.0 in your last 10 games" in told.text
    assert not any(judged(lost).has_improved for lost in ([20] * 4 + [2] * 4, [4] * 9 + [20] * 9, [0] * 20))


def test_a_player_who_stays_the_same_is_seldom_told_otherwise():
    random = Random(1)
    histories = ([random.gammavariate(2, 5) for _ in range(games)] for games in [10, 20, 40, 60] * 100)
    assert sum(judged(lost).has_improved for lost in histories) <= 8
