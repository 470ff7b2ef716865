import sys
from itertools import islice

import pytest

from game import Game, Rules
from game.coach import advise, network, shapes
from game.coach.advice import advising
from game.coach.review import reviewing
from game.coach.search import EXACT_CARDS, searching
from game.coach.slices import finish, portion

# Calls are counted, since time would depend on the machine. CPython makes this many in about 2 ms.
MOST_CALLS_IN_A_SLICE = 8_000

JOBS = {
    "advice": lambda opening, moves: advising(opening),
    "endgame": lambda opening, moves: advising(
        next(g for g in opening.line(moves) if g.cards_left <= EXACT_CARDS)
    ),
    "house advice": lambda opening, moves: advising(Game.deal(opening.deck, Rules(12, 10, 4, 1, True))),
    "review": reviewing,
    "hindsight": lambda opening, moves: searching(opening),
}


@pytest.fixture
def first_use(monkeypatch):
    monkeypatch.setattr(network, "_shipped", {})
    monkeypatch.setattr(shapes, "_tables", {})


@pytest.fixture(params=JOBS)
def work(request, first_use, solved):
    return JOBS[request.param](Game.deal(solved[0]["deck"]), solved[0]["moves"])


def test_a_portion_rescales_progress_and_keeps_the_result():
    def halves():
        yield from (0.0, 0.5, 1.0)
        return "done"

    assert list(portion(halves(), 0.5, 0.75)) == [0.5, 0.625, 0.75]
    assert finish(portion(halves(), 0.5, 0.75)) == "done"


def test_progress_stays_in_bounds_and_never_falls(work):
    progress = list(work)
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1


def test_every_slice_is_short_even_on_first_use(work):
    calls = [0]

    def count(frame, event, argument):
        calls[-1] += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        for _ in work:
            calls.append(0)
    finally:
        sys.setprofile(None)
    assert max(calls) <= MOST_CALLS_IN_A_SLICE


def test_work_dropped_at_any_slice_of_first_use_spoils_nothing(first_use, solved):
    game = Game.deal(solved[0]["deck"])
    values = solved[0]["values"][0]
    for slices in range(1, 100):
        list(islice(advising(game), slices))
    assert list(advise(game).values()) == pytest.approx(values, abs=0.3)
