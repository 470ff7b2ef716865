"""Points beyond the coach are told which limit they break, and the nearest way back."""

from dataclasses import replace
from itertools import product

from game import Rules
from game.coach import can_advise
from game.coach.prices import CoachLimit, breaches, nearest_seven

GRID = [
    Rules(*points) for points in product((0, 1, 6, 21, 43, 999), (0, 1, 7, 999), (0, 3, 4, 999), (0, 1, 5))
]


def test_a_bust_of_five_needs_a_bust_of_three_or_a_seven_of_ten():
    assert breaches(Rules(bust=5)) == [(CoachLimit.DEAR_BUST, "bust", 3)]
    assert nearest_seven(Rules(bust=5)) == 10


def test_the_limits_are_those_that_the_coach_was_trained_within():
    for rules in GRID:
        is_within = 0 < rules.seven <= rules.quick_seven <= 6 * rules.seven
        assert (not breaches(rules)) == (is_within and 2 * max(rules.bust, rules.dealt_bust) <= rules.seven)


def test_the_nearest_values_bring_the_coach_back_and_none_nearer_would():
    for rules in GRID:
        mended = replace(rules, **{breach.setting: breach.nearest for breach in breaches(rules)})
        assert can_advise(mended)
        for _, setting, nearest in breaches(rules):
            nearer = nearest + (1 if getattr(rules, setting) > nearest else -1)
            assert not can_advise(replace(mended, **{setting: nearer}))


def test_the_nearest_seven_is_the_nearest_that_would_do_alone():
    for rules in GRID[::7]:
        sevens = [seven for seven in range(rules.quick_seven + 1) if can_advise(replace(rules, seven=seven))]
        assert nearest_seven(rules) == min(sevens, key=lambda seven: abs(seven - rules.seven), default=None)
