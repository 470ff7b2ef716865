from dataclasses import replace
from itertools import permutations
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game import Game, Rules, Seat
from game.coach import advise, can_advise
from game.coach.appraisal import allowance
from game.coach.network import HOUSE_FILE, HOUSE_LAYERS, LAYERS, PAR_FACTORS, STEP, WEIGHTS_FILE
from game.coach.search import EXACT_CARDS
from game.engine.deals import numbered_deck

SAMPLE = 40
deals = st.integers(1, 10**6)


@pytest.fixture(scope="module")
def compared(solved):
    """The coach's values, the solver's, and the cards unseen, for every position of the sample."""
    return [
        (list(advise(game).values()), values, game.cards_left)
        for record in solved[:SAMPLE]
        for game, values in zip(
            Game.deal(record["deck"]).line(record["moves"])[:-1], record["values"], strict=True
        )
    ]


def costs(values):
    return [max(values) - value for value in values]


def cost_errors(compared):
    return [
        (abs(a - b), unseen)
        for ours, true, unseen in compared
        for a, b in zip(costs(ours), costs(true), strict=True)
    ]


def test_following_the_coach_loses_at_most_a_tenth_of_a_point_a_game(compared):
    assert sum(costs(true)[ours.index(max(ours))] for ours, true, _ in compared) / SAMPLE <= 0.10


def test_costs_are_close_to_the_solved_ones(compared):
    assert fmean(error for error, _ in cost_errors(compared)) <= 0.15


def test_costs_are_rarely_out_by_more_than_the_error_that_is_forgiven(compared):
    assert fmean(error > allowance(unseen) for error, unseen in cost_errors(compared)) <= 0.02


def test_values_are_close_to_the_solved_ones(compared):
    assert fmean(abs(max(ours) - max(true)) for ours, true, _ in compared) <= 0.15


@settings(max_examples=40)
@given(number=deals, unseen=st.integers(2, 48), random=st.randoms())
def test_reordering_the_unseen_cards_changes_nothing(random_game, number, unseen, random):
    game = random_game(number, unseen)
    assume(not game.is_over)
    seen, hidden = game.deck[: game.played + 1], list(game.deck[game.played + 1 :])
    random.shuffle(hidden)
    assert advise(replace(game, deck=(*seen, *hidden))) == advise(game)


@settings(max_examples=30)
@given(number=deals, unseen=st.integers(0, 48))
def test_a_hand_is_worth_the_same_in_any_seat(random_game, number, unseen):
    game = random_game(number, unseen)
    assume(not game.is_over)
    mirrored = tuple(hand._replace(seat=seat) for hand, seat in zip(game.hands[::-1], Seat, strict=True))
    assert list(advise(replace(game, hands=mirrored)).values()) == list(advise(game).values())[::-1]


def expected_score(games, seat):
    """By the engine alone. The games are equally likely, and look the same to the player."""
    by_look = {}
    for game in games:
        after = game.place(seat)
        by_look.setdefault(after.deck[: after.played + 1], []).append(after)
    return sum(
        len(alike) * (alike[0].score if alike[0].is_over else max(expected_score(alike, s) for s in Seat))
        for alike in by_look.values()
    ) / len(games)


@pytest.mark.parametrize(("number", "unseen"), [(1, EXACT_CARDS), *((n, n % 5) for n in range(2, 22))])
def test_the_endgame_is_exact(random_game, number, unseen):
    rules = Rules() if number % 2 else Rules(12, 10, 4, 5, dealt_bust_counts_both=True)
    game = next(
        game
        for n in range(99)
        if (game := random_game(100 * number + n, unseen, rules)).played == 51 - unseen
    )
    seen, hidden = game.deck[: game.played + 1], game.deck[game.played + 1 :]
    by_value = {card.value: card for card in hidden}
    orders = dict.fromkeys(permutations(by_value[card.value] for card in hidden))
    games = [replace(game, deck=seen + order) for order in orders]
    assert advise(game) == pytest.approx({seat: expected_score(games, seat) - game.score for seat in Seat})


def test_there_is_no_advice_after_the_last_card(random_game):
    with pytest.raises(ValueError, match="over"):
        advise(random_game(1))


def test_the_time_settings_do_not_matter():
    rules = Rules(time_bonus=0, bonus_seconds=5)
    assert can_advise(rules)
    assert advise(Game.deal(numbered_deck(1), rules)) == advise(Game.deal(numbered_deck(1)))


def test_the_weights_fit_the_layers_and_their_allowance():
    def size(layers):
        return sum(STEP.size + 2 * (inputs + 1) * outputs for inputs, outputs in layers.values())

    sizes = [Path(file).stat().st_size for file in (WEIGHTS_FILE, HOUSE_FILE)]
    assert sizes == [size(LAYERS), PAR_FACTORS.size + size(HOUSE_LAYERS)]
    assert sum(sizes) < 250_000
