"""Positions are found at the difficulty asked for, and the opponents do worse as it rises."""

from random import Random

import pytest

from game import Game, Rules, Seat
from game.coach import OPPONENTS, advise
from game.coach.appraisal import Appraisal
from game.coach.drills import LEVELS, difficulty, judging_fair, level_after, posing
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from game.text.reasons import worth


def posed(level, rules, random):
    deal, moves = finish(posing(level, rules, random.randrange))
    game = Game.deal(numbered_deck(deal), rules).line(moves)[-1]
    return game, Appraisal.of(game, advise(game))


def test_positions_are_fair_and_harder_for_the_opponents_as_the_level_rises():
    random, right = Random(1), []
    for level in LEVELS:
        positions = [posed(level, Rules(), random) for _ in range(12)]
        assert all(difficulty(*each) == level and finish(judging_fair(*each)) for each in positions)
        answers = (a.is_as_good(finish(each.choosing(game))) for game, a in positions for each in OPPONENTS)
        right.append(sum(answers))
    assert right[0] > right[1] > right[2] > right[4]


@pytest.mark.parametrize("rules", [Rules(7, 7, 0, 0), Rules(12, 2, 1, 1, True)])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_fair_position_under_house_points(rules, level):
    game, appraisal = posed(level, rules, Random(level))
    assert finish(judging_fair(game, appraisal))
    assert abs(difficulty(game, appraisal) - level) <= 1


@pytest.mark.parametrize("rules", [Rules(), Rules(3, 1, 0, 0), Rules(300, 100, 5, 20)], ids=str)
def test_no_answer_in_a_run_is_one_that_a_review_calls_close(rules):
    random = Random(2)
    for level in [*LEVELS] * 3:
        _, appraisal = posed(level, rules, random)
        assert "almost" not in [worth(appraisal, seat) for seat in Seat]


def test_a_run_starts_easy_and_stays_at_the_hardest():
    assert [level_after(answers) for answers in (0, 2, 3, 11, 12, 500)] == [1, 1, 2, 4, 5, 5]


def test_a_level_or_points_beyond_the_coach_are_refused():
    with pytest.raises(ValueError, match="from 1 to 5"):
        posed(6, Rules(), Random(1))
    with pytest.raises(ValueError, match="coach"):
        posed(1, Rules(bust=5), Random(1))
