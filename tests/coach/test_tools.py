"""The solver and the trainer, on decks small enough to solve in a moment."""

from functools import cache
from io import BytesIO

import numpy as np
import pytest

from game import Game, Rules
from game.coach.network import Matrix, by_kind, decoding, layers_of
from game.coach.prices import HIGHEST, LOWEST, STANDARD_PRICES, Prices, prices_of, scale_of
from game.coach.shapes import CLEARED, VALUES, tabulating
from game.coach.slices import finish
from tools.coach import cache as answers
from tools.coach.anchors import prices_at, shares_at, solved_at_anchors
from tools.coach.examples import house_examples, standard_examples, standard_positions
from tools.coach.gradients import estimate
from tools.coach.model import LAYOUTS, deck_counts, positions_of, priced
from tools.coach.solver import Solution, solve
from tools.coach.trainer import encoded, initial_weights, train

pytestmark = pytest.mark.exhaustive

DECK = (3, 1, 1, 1, 1, 1, 1, 3)
LAYERS = layers_of(16, 24, 16, 8)


def within(positions, deck):
    return np.flatnonzero((deck_counts(positions.decks) <= deck).all(axis=1))


@pytest.fixture(scope="module")
def positions():
    played = standard_positions(10_000, np.random.default_rng(1))
    return played.rows(within(played, DECK))


def losses(estimates, solved):
    return solved.max(axis=1) - solved[np.arange(len(solved)), estimates.argmax(axis=1)]


@pytest.mark.parametrize("name", ["solved", "solved_house"])
def test_the_solver_agrees_with_an_independent_one(request, name):
    records = request.getfixturevalue(name)
    rules, deck = Rules(**records[0].get("rules", {})), (4, 2, 1, 1, 1, 1, 2, 4)
    games = [game for each in records for game in Game.deal(each["deck"], rules).line(each["moves"])[:-1]]
    positions = positions_of(games)
    rows = within(positions, deck)
    values = solve(positions.rows(rows), prices_of(rules), deck).values * scale_of(rules)
    assert len(rows) > 100
    assert values == pytest.approx(np.vstack([each["values"] for each in records])[rows], abs=0.001)


@pytest.mark.parametrize("rules", [Rules(), Rules(12, 2, 1, 1, True), Rules(3, 3, 0, 1)])
def test_par_is_that_of_a_plain_search_under_the_rules_own_table(positions, rules):
    table = finish(tabulating(rules))

    @cache
    def expected(shapes, cards):
        total = 0
        for at, card in enumerate(cards):
            rest = cards[:at] + cards[at + 1 :]
            for value in (values := (8, 9, 10) if card > 7 else (card,)):
                moves = (table.give(shapes, place, value) for place in table.takers(shapes))
                best = max(points + expected(tuple(sorted(after)), rest) for after, points in moves)
                total += best / len(values) / len(cards)
        return total

    cards = (1, 1, 5, 6, 7, 8, 8, 8)
    par = solve(positions.rows([]), prices_of(rules), by_kind({v: cards.count(v) for v in VALUES})).par
    assert par * scale_of(rules) == pytest.approx(expected((CLEARED,) * 3, cards), abs=1e-4)


def test_the_solver_refuses_a_position_that_its_deck_cannot_reach(positions):
    with pytest.raises(ValueError, match="lacks"):
        solve(positions, STANDARD_PRICES, (1,) * 8)


def test_each_question_is_solved_once(positions, tmp_path, monkeypatch):
    asked = []

    def count(positions, prices, rough):
        asked.append(prices)
        return Solution(len(asked), positions.points)

    monkeypatch.setattr(answers, "solve", count)
    questions = [(positions, LOWEST, False), (positions, HIGHEST, False), (positions, LOWEST, True)]
    questions.append((positions.rows([0]), LOWEST, False))
    pars = [answers.solved(*question, tmp_path, rough).par for *question, rough in questions * 2]
    assert pars == [1, 2, 3, 4] * 2


@pytest.fixture(scope="module")
def anchored(positions):
    return solved_at_anchors(lambda prices, rough: solve(positions, prices, DECK, rough))


@pytest.mark.parametrize("place", [(1, 1, 1), (-1, -1, -1), (0.3, -0.5, -0.9)])
def test_values_between_the_anchors_are_close_to_solved_ones(positions, anchored, place):
    places = np.array([place], np.float32)
    par, values = solve(positions, Prices(*prices_at(places)[0]), DECK)
    pars, between = (each @ shares_at(places)[0] for each in anchored)
    assert pars == pytest.approx(par, abs=0.3)
    assert np.abs(between - values).mean() < 0.2
    assert losses(between, values).mean() < 0.01


def test_the_gradients_are_the_slopes_of_the_estimates(positions, anchored):
    random = np.random.default_rng(1)
    batch = house_examples(positions, anchored[1])(8, random)
    weights = {name: matrix.astype(float) for name, matrix in initial_weights(LAYERS, random).items()}
    slopes = random.normal(size=(8, 3))
    estimates, gradients = estimate(weights, batch.positions, batch.prices)
    found = gradients(slopes)
    for name, matrix in weights.items():
        nudge = random.normal(0, 1e-7, matrix.shape)
        nudged, _ = estimate(weights | {name: matrix + nudge}, batch.positions, batch.prices)
        assert (found[name] * nudge).sum() == pytest.approx((slopes * (nudged - estimates)).sum(), rel=1e-3)


def test_the_game_computes_what_the_trainer_does(positions, anchored):
    random = np.random.default_rng(1)
    weights = initial_weights(LAYERS, random)
    network = finish(decoding(encoded(weights), LAYERS))
    batch, prices, _ = house_examples(positions, anchored[1])(20, random)
    later = estimate(weights, batch, prices)[0] - priced(batch.points, prices[:, 1:2])
    for row, counts in enumerate(deck_counts(batch.decks).tolist()):
        tables = [LAYOUTS[layout] for layout in batch.layouts[row]]
        work = network.estimating(tables, dict(enumerate(counts, 1)), Prices(*prices[row].tolist()))
        assert finish(work) == pytest.approx(later[row], abs=0.005)


def test_a_matrix_keeps_large_sums_of_either_sign_apart():
    weights = np.array([[9, -9, 0, 0.5], [9, -9, 0, -0.5], [1, -1, 0, -2]], np.float32)
    matrix = Matrix(BytesIO(encoded({"only": weights})), 2, 4)
    assert matrix.apply([1e5, 1e5]) == pytest.approx([1_800_001, -1_800_001, 0, -2], abs=0.1)


def test_training_is_seeded_and_learns_to_choose_in_positions_that_it_never_met(positions):
    values = solve(positions, STANDARD_PRICES, DECK).values
    taught, kept = np.split(np.random.default_rng(1).permutation(len(values)), [len(values) * 3 // 4])
    examples = standard_examples(positions.rows(taught), values[taught])
    weights = train(LAYERS, examples, 800, seed=1, batch=128)
    estimates, _ = estimate(weights, positions.rows(kept), np.float32([STANDARD_PRICES] * len(kept)))
    assert losses(estimates, values[kept]).mean() < losses(positions.points, values)[kept].mean() / 4
    resumed = train(LAYERS, examples, 1, seed=2, start=encoded(weights))
    assert all(np.allclose(resumed[name], weights[name], atol=0.001) for name in LAYERS)
    assert len({encoded(train(LAYERS, examples, 3, seed)) for seed in (1, 1, 2)}) == 2
