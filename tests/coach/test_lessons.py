"""Each lesson's positions are small, real, and clearly decided by its rule, under any points that show it."""

from itertools import product

import pytest

from game import Game, Rules
from game.coach import advise, can_advise, explain
from game.coach.appraisal import Appraisal
from game.coach.drills import lessons
from game.coach.thumb import Theme, choices, theme_of
from game.engine.deals import numbered_deck
from game.engine.game import SEATS
from game.text.lessons import lesson_title, teaching

CORNERS = [
    Rules(quick_seven, 28, bust, *dealt_bust)
    for quick_seven, bust, dealt_bust in product(
        (28, 168), (0, 1, 7, 14), ((0, False), (14, False), (14, True))
    )
]


def positions(lesson, rules):
    return [Game.deal(numbered_deck(deal), rules).line(moves)[-1] for deal, moves in lesson.positions]


@pytest.mark.parametrize("rules", [Rules(), *filter(can_advise, CORNERS)], ids=str)
def test_each_position_has_one_best_move_which_its_theme_finds(rules):
    assert len(lessons(rules)) >= 3
    for lesson in lessons(rules):
        for game in positions(lesson, rules):
            appraisal = Appraisal.of(game, advise(game))
            wrong = [seat for seat in SEATS if seat is not appraisal.best]
            assert min(map(appraisal.cost, wrong)) > 2 * appraisal.allowance, (lesson.theme, str(game))
            assert lesson.theme in {theme_of(game, seat, appraisal.best) for seat in wrong}
            assert (choices(game) == [appraisal.best]) == (lesson.theme is not Theme.COUNTING)


def test_the_standard_game_has_every_lesson_and_each_reason_given_in_one_has_been_taught():
    taught = []
    for lesson in lessons(Rules()):
        taught.append(lesson.theme)
        assert len(lesson.positions) in (2, 3)
        games = positions(lesson, Rules())
        assert len({Appraisal.of(game, advise(game)).best for game in games}) > 1
        for game in games:
            assert sum(len(hand.cards) for hand in game.hands) <= 4
            themes = {reason.theme for seat in SEATS if (reason := explain(game, seat))}
            assert {lesson.theme} <= themes <= {*taught}
    assert taught == list(Theme)


def test_points_that_the_coach_does_not_know_have_no_lessons():
    assert lessons(Rules(bust=999)) == ()


def test_the_words_take_their_figures_from_the_points():
    assert len({lesson_title(theme) for theme in Theme}) == len(Theme)
    assert "a bust of up to −3," in teaching(Theme.LEAST_LOSS, Rules())
    assert "a bust of up to −10," in teaching(Theme.LEAST_LOSS, Rules(50, 10, 5))
    assert teaching(Theme.SEVEN, Rules(50, 10)).endswith("+10, and the new hand may be a Quick Seven, +50.")
