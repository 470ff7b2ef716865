import pytest

from game.coach.advice import advising
from game.coach.search import searching
from tests.app.visitor import Browser


def remembered(work):
    """The same slices and the same answer, but worked out only once for each position."""
    known = {}

    def again(game):
        position = game.deck, game.rules, game.moves
        if position not in known:
            slices = []

            def noted():
                known[position] = slices, (yield from work(game))

            slices.extend(noted())
        slices, answer = known[position]
        yield from slices
        return answer

    return again


SLOW_WORK = {
    "game.app.shell.coaching.advising": remembered(advising),
    "game.app.review.review.searching": remembered(searching),
}


@pytest.fixture(autouse=True)
def _coach_with_a_memory(monkeypatch):
    """Most flows play the same few deals, and would spend half of their time on the coach's sums."""
    for name, work in SLOW_WORK.items():
        monkeypatch.setattr(name, work)


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def me(browser):
    return browser.tab()
