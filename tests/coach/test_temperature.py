"""The temperature map agrees with the coach's values, and near the end with the engine itself."""

import pytest

from game import Rules, Seat
from game.coach import advise
from game.coach.comparison import Fate
from game.coach.slices import finish
from game.coach.temperature import mapping
from game.text.card_map import outcome
from tests.coach.tables import table

LEFT, MIDDLE, RIGHT = Seat


@pytest.mark.parametrize("rules", [Rules(), Rules(12, 10, 4, 1, True), Rules(7, 7, 0, 0)])
@pytest.mark.parametrize(("unseen", "error"), [(1, 1e-9), (3, 1e-9), (6, 1e-9), (12, 1.0), (30, 0.6)])
def test_the_cards_leans_average_to_the_gap(random_game, rules, unseen, error):
    games = [random_game(deal, unseen, rules) for deal in range(1, 9)]
    for game in (game for game in games if game.cards_left):
        heats, values = finish(mapping(game, LEFT, RIGHT)), advise(game)
        assert {heat.value: heat.left for heat in heats} == {v: n for v, n in game.unseen.items() if n}
        mean = sum(heat.lean * heat.left for heat in heats) / game.cards_left
        assert mean == pytest.approx(values[RIGHT] - values[LEFT], abs=error)


def test_after_a_move_that_clears_a_hand_the_next_card_is_dealt():
    heats = {heat.value: heat for heat in finish(mapping(table("6/ 2 5/", "4"), MIDDLE, LEFT))}
    assert all(heat.after_better.is_dealt and not heat.after_played.is_dealt for heat in heats.values())
    assert (heats[7].after_better.fate, heats[7].favours, heats[7].weight) == (Fate.QUICK_SEVEN, LEFT, 3)
    assert (heats[1].after_played.fate, heats[1].favours) == (Fate.SEVEN, MIDDLE)
    assert heats[9].after_better.fate is Fate.DISCARD


@pytest.mark.parametrize(
    ("value", "after_left", "after_middle"),
    [
        (7, "a 7 comes next, it is a Quick Seven: +21.", "a 7 comes next, it uses up a discard."),
        (
            3,
            "a 3 comes next, it starts the new hand.",
            "a 3 comes next, it makes a Seven: +7. That takes a discard.",
        ),
        (8, "an 8 comes next, it uses up a discard.", "an 8 comes next, it uses up a discard."),
    ],
)
def test_each_card_is_told_after_both_moves(value, after_left, after_middle):
    heat = next(h for h in finish(mapping(table("6/ 2 5/", "4"), MIDDLE, LEFT)) if h.value == value)
    assert outcome(value, heat.after_better) == f"If {after_left}"
    assert outcome(value, heat.after_played) == f"If {after_middle}"


def test_swapping_the_moves_changes_no_direction_or_weight():
    game = table("A 2 5/", "3")
    one, other = (finish(mapping(game, *moves)) for moves in ((LEFT, MIDDLE), (MIDDLE, LEFT)))
    assert [(heat.favours, heat.weight) for heat in one] == [(heat.favours, heat.weight) for heat in other]


def test_like_moves_favour_neither_and_the_last_move_has_no_map():
    assert {(heat.favours, heat.weight) for heat in finish(mapping(table("2 2 5", "3"), LEFT, MIDDLE))} == {
        (None, 0)
    }
    assert finish(mapping(table("2 3 5", "3", ""), LEFT, MIDDLE)) == ()


def test_it_is_worked_out_in_slices():
    progress = list(mapping(table("6/ 2 5/", "4"), MIDDLE, LEFT))
    assert len(progress) > 20
    assert progress == sorted(progress)
    assert 0 <= progress[0] <= progress[-1] <= 1
