"""Failures, of things that play does not need and of whole screens."""

import pytest

from game.app.records.records import RecordsScreen
from game.app.shell import coaching
from game.app.shell.commands import Do
from game.app.shell.routes import Open, ToQuestion
from game.app.shell.scheduler import SetbackError
from game.app.start.start import StartScreen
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


@pytest.mark.parametrize("part", ["model", "enter"])
def test_the_player_goes_on_from_a_screen_that_fails(me, monkeypatch, part):
    me.start("deal=7").place("RL").menu()
    monkeypatch.setattr(RecordsScreen, part, None)
    with pytest.raises(TypeError):
        me.click("open-records")
    me.app.crash("A traceback")
    assert (me.view, me.session.data["quick-seven:trail"]) == ("crash", "[]")
    assert me.back().click("resume").place("M").game.moves == "RLM"


def test_an_error_is_told_even_if_the_start_screen_fails(me, monkeypatch):
    monkeypatch.setattr(StartScreen, "model", None)
    me.app.crash("A traceback")
    assert me.sees("A traceback").view == "crash"


def test_a_second_question_takes_the_place_of_the_first_and_is_answered_to_the_screen_that_asked(me):
    me.start("deal=7").place("RL").send(Do.HINT)
    me.app.send(Open(ToQuestion("Go on?", "", "Yes", Do.GO)))
    assert len(me.scene.sheets) == 1
    assert me.click("confirm-yes").phase == "playing"
