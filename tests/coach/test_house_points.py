from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Game, Rules, Seat
from game.coach import advise, can_advise
from game.coach.advice import PAR, par_of
from game.coach.appraisal import (
    Appraisal,
    Cards,
    Grade,
    Play,
    allowance,
    grade_of,
    hundredths,
    stars_for,
    verdict_of,
)
from game.coach.prices import scale_of
from game.coach.review import reviewing
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from game.text.reasons import worth

TENFOLD = Rules(210, 70, 10, 10)


@st.composite
def covered_rules(draw):
    seven = draw(st.integers(1, 999))
    busts = st.integers(0, seven // 2)
    quick_seven = draw(st.integers(seven, min(6 * seven, 999)))
    return Rules(quick_seven, seven, draw(busts), draw(busts), draw(st.booleans()))


def test_the_coach_is_close_to_an_independent_solver(solved_house):
    rules = Rules(**solved_house[0]["rules"])
    compared = [
        (list(advise(game).values()), values, allowance(game.cards_left, rules))
        for record in solved_house
        for game, values in zip(
            Game.deal(record["deck"], rules).line(record["moves"])[:-1], record["values"], strict=True
        )
    ]
    loss = sum(max(true) - true[ours.index(max(ours))] for ours, true, _ in compared) / len(solved_house)
    error = fmean(abs(a - b) for ours, true, _ in compared for a, b in zip(ours, true, strict=True))
    assert loss <= 0.05 * rules.seven
    assert error <= 0.15 * rules.seven
    blamed = [max(ours) - ours[true.index(max(true))] > forgiven for ours, true, forgiven in compared]
    assert fmean(blamed) <= 0.005
    assert par_of(rules) == pytest.approx(solved_house[0]["par"], abs=0.15 * rules.seven)


@settings(max_examples=15, deadline=None)
@given(rules=covered_rules(), number=st.integers(1, 10**6))
def test_a_review_adds_up_under_any_covered_points(random_game, rules, number):
    game = random_game(number, rules=rules)
    review = finish(reviewing(Game.deal(game.deck, rules), game.moves))
    assert review.par == par_of(rules)
    assert (
        hundredths(review.par) + hundredths(review.luck) - hundredths(review.given_away) == 100 * game.score
    )


@pytest.mark.parametrize("rules", [Rules(1, 1, 0, 0), Rules(12, 2, 1, 1, True), Rules(10, 10, 5, 0)])
def test_par_is_what_the_openings_expect(rules):
    openings = [Game.deal(numbered_deck(number), rules) for number in range(1, 301)]
    outlooks = [game.score + max(advise(game).values()) for game in openings]
    assert fmean(outlooks) == pytest.approx(par_of(rules), abs=0.3 * rules.seven)


@pytest.mark.parametrize(
    ("small", "large"), [(Rules(), TENFOLD), (Rules(5, 2, 1, 0, True), Rules(50, 20, 10, 0, False))]
)
def test_points_in_the_same_ratios_get_the_same_advice(random_game, small, large):
    for unseen in (40, 10, 4):
        tenfold = {seat: 10 * value for seat, value in advise(random_game(1, unseen, small)).items()}
        assert advise(random_game(1, unseen, large)) == pytest.approx(tenfold)
    assert par_of(large) == pytest.approx(10 * par_of(small), abs=0.06)


def test_the_standard_points_have_the_standard_scale_and_par():
    rules = Rules(time_bonus=0)
    assert (scale_of(rules), par_of(rules)) == (1, PAR)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(9, 10),
        Rules(61, 10),
        Rules(21, 9, 5, 0),
        Rules(21, 9, 0, 5),
        Rules(0, 0, 0, 0),
        Rules(seven=999),
    ],
)
def test_there_is_no_advice_or_par_just_outside_the_range(rules):
    assert not can_advise(rules)
    with pytest.raises(ValueError, match="can advise only"):
        advise(Game.deal(numbered_deck(1), rules))
    with pytest.raises(ValueError, match="can advise only"):
        par_of(rules)


def test_every_limit_scales_with_a_seven():
    assert allowance(10, TENFOLD) == pytest.approx(10 * allowance(10))
    assert [grade_of(cost, 40, TENFOLD) for cost in (2, 10, 30, 30.01)] == list(Grade)
    assert [stars_for(points, TENFOLD) for points in (60, 150, 350, 350.01)] == [3, 2, 1, 0]
    assert verdict_of({Grade.SLIP}, 60, 100, TENFOLD) == (Play.GOOD, Cards.ORDINARY)
    assert verdict_of({Grade.SLIP}, 60.01, 100.01, TENFOLD) == (Play.FAIR, Cards.GOOD)


@pytest.mark.parametrize("seven", [1, 2, 3, 4, 7, 999])
def test_a_move_that_is_blamed_never_seems_to_cost_nothing(seven):
    game = Game.deal(numbered_deck(1), Rules(seven, seven, 0, 0))
    appraisal = Appraisal.of(game, {Seat.LEFT: 0, Seat.RIGHT: -Appraisal.of(game, {}).allowance - 0.01})
    assert worth(appraisal, Seat.RIGHT) == "almost"
