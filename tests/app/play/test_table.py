"""What the table says is at stake, and the moment between the last card and the result."""

import pytest

from game.app.shell.commands import Do, Place
from game.coach.opponents import OPPONENTS
from game.engine.hands import Seat
from tests.app.start.test_ladder import put_at
from tests.app.visitor import challenge
from tests.games import finished, played_out

GAME = finished(7)
QUICK_OPPONENT = 3


def tools(me):
    return {button.id for button in me.table.buttons}


def place_last_card(me):
    *moves, last = played_out(me.game).moves[len(me.game.moves) :]
    return me.place(moves).send(Place(Seat(last)))


def test_each_kind_of_game_is_named(me):
    assert me.start().table.title == "Match 0–0"
    tally = me.finish().model.match.score
    assert (me.start(button="again").table.title, tally != "0–0") == (f"Match {tally}", True)
    assert me.finish().back().start(button="daily").table.title == "Daily deal"
    assert me.start("deal=7").table.title == "For fun"
    assert me.start(challenge(8)).table.title == "Challenge"
    table = me.send(Do.HINT).click("confirm-yes").table
    assert (table.title, table.caption) == ("", "Practice")


def test_the_bonus_is_marked_on_whoever_still_stands_to_get_it(browser):
    def bonuses():
        return me.table.countdown and me.table.countdown.points, me.table.rival.bonus

    put_at(browser, QUICK_OPPONENT)
    me = browser.tab().start("deal=7").wait(200)
    assert bonuses() == (25, 25)
    me.wait(61_000)
    assert bonuses() == (None, 25)
    me.menu().click("open-ladder").start(button="play-0").wait(200)
    assert bonuses() == (25, 0)


def test_the_rivals_score_moves_by_what_is_shown_of_its_game_and_ends_on_its_result(browser):
    put_at(browser, QUICK_OPPONENT)
    me = browser.tab().start("deal=7").wait(200)
    theirs, score = OPPONENTS[QUICK_OPPONENT].play(me.game), me.table.rival.score
    assert (score, me.table.rival.news) == (me.game.score, ())
    for seat in GAME.moves:
        rival = me.send(Place(Seat(seat))).table.rival
        score += sum(event.points for event in rival.news)
        assert rival.score == score
        assert all(event.card in me.game.deck[: me.game.played] for event in rival.news)
        assert ("The Hustler has" in me.heard) == bool(rival.news)
    assert score == theirs.score


def test_help_waits_in_the_pause_panel_until_the_game_is_practice(me):
    assert tools(me.start("deal=7").place("L")) == set()
    assert me.send(Do.PAUSE).click("undo", "confirm-no").phase == "paused"
    assert (me.click("undo", "confirm-yes").phase, me.game.moves) == ("playing", "")
    assert tools(me) == {"undo", "hint", "redo"}
    assert me.send(Do.PAUSE).model.pause.help == ()


def test_a_hint_from_the_pause_panel_resumes_the_game(me):
    me.start().send(Do.PAUSE).click("hint").sees("lose this game").click("confirm-yes").wait()
    assert (me.phase, len(me.table.tags)) == ("playing", 3)


def test_the_last_card_is_drawn_and_filed_before_the_result_is_built(browser, me):
    place_last_card(me.start("deal=7"))
    assert (me.view, me.game, me.phase, me.model.final) == ("play", GAME, "over", GAME.score + 25)
    assert [record.score for record in browser.records()] == [GAME.score]
    assert (me.wait(300).view, me.model.celebrating) == ("result", True)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda me: me.reload(),
        lambda me: me.app.key("1", "Digit1"),
        lambda me: me.app.key("Enter", "Enter"),
        lambda me: me.back(),
        lambda me: me.refresh().wait(300),
        lambda me: (me.app.hide(), me.wait(300)),
    ],
)
def test_whatever_happens_in_that_moment_leads_to_the_result(browser, me, interrupt):
    interrupt(place_last_card(me.start("deal=7")))
    assert (me.view, me.model.final, me.scene.notices) == ("result", GAME.score + 25, ())
    assert (len(browser.records()), browser.records("playing")) == (1, [])
