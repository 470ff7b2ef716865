"""A failure of something that play does not need."""

import pytest

from game.app.shell import coaching
from game.app.shell.scheduler import SetbackError
from tests.games import finished


def broken(*_):
    yield 0
    raise OSError("broken")


def test_a_game_is_played_and_kept_though_the_coach_and_the_warming_up_fail(browser, me, monkeypatch):
    monkeypatch.setattr(coaching, "advising", broken)
    game = finished(7)
    me.app.prepare(broken())
    for step in (lambda: me, lambda: me.start("deal=7"), lambda: me.place(game.moves)):
        with pytest.raises(SetbackError):
            step().wait(500)
    assert (me.wait(5_000).model.final, browser.records()[0].score) == (game.score + 25, game.score)
