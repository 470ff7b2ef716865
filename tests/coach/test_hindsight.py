import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Game, Rules, Seat
from game.coach import best_possible
from game.engine.deals import numbered_deck

points = st.sampled_from([0, 1, 2, 7, 21, 999])
house_rules = st.builds(Rules, points, points, points, points, st.booleans())


def best_of_every_line(game):
    return game.score if game.is_over else max(best_of_every_line(game.place(seat)) for seat in Seat)


def assert_reached(game, best):
    end = game.line(best.moves)[-1]
    assert (end.is_over, end.score) == (True, best.score)


@pytest.mark.parametrize("index", range(10))
def test_whole_deals_match_the_independent_solver(solved, index):
    game = Game.deal(solved[index]["deck"])
    best = best_possible(game)
    assert best.score == solved[index]["best_possible"]
    assert_reached(game, best)


@settings(max_examples=40)
@given(number=st.integers(1, 10**6), rules=house_rules)
def test_late_positions_match_trying_every_line_under_any_rules(random_game, number, rules):
    game = random_game(number, 8, rules)
    best = best_possible(game)
    assert best.score == best_of_every_line(game)
    assert_reached(game, best)


def test_a_whole_deal_under_house_rules_reaches_its_score():
    game = Game.deal(
        numbered_deck(7), Rules(quick_seven=0, seven=1, dealt_bust=9, dealt_bust_counts_both=True)
    )
    assert_reached(game, best_possible(game))


def test_a_finished_game_has_its_own_score_and_no_moves(random_game):
    game = random_game(1)
    assert best_possible(game) == (game.score, "")
