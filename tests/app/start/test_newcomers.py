"""The guide is the one introduction. It is offered until it or a game has been finished."""

import pytest

from game.app.learn.guide import STEPS
from game.app.shell.commands import Do
from game.app.start.start import Front
from tests.app.visitor import challenge
from tests.player.device import TODAY

GUIDED = [step.seat for step in STEPS]
ANN = challenge(7, name="Ann")
WAYS_IN = {
    "a challenge": (lambda me: me.open(ANN), 7, "Take the challenge"),
    "a challenge on the daily": (lambda me: me.open(challenge(TODAY)), TODAY, "Take the challenge"),
    "the daily's link": (lambda me: me.open(f"daily={TODAY}"), TODAY, "Play the daily deal"),
    "the daily's button": (lambda me: me.click("daily"), TODAY, "Play the daily deal"),
    "the calendar": (
        lambda me: me.click("open-records", "records-calendar", "today"),
        TODAY,
        "Play the daily deal",
    ),
}


@pytest.mark.parametrize(("arrive", "deal", "onward"), WAYS_IN.values(), ids=WAYS_IN)
class TestWithSomethingAtStake:
    def test_the_guide_comes_first_and_leads_straight_to_that_game(self, browser, me, arrive, deal, onward):
        assert arrive(me).buttons["learn"].style == "primary"
        me.send(Do.GO).place(GUIDED[:3]).reload().place(GUIDED[3:]).reload()
        assert (me.buttons["onward"].label, browser.records("playing")) == (onward, [])
        me.click("onward").send(Do.TOUCH)
        (game,) = browser.records("playing")
        assert (me.phase, game.deal, game.practice) == ("playing", deal, None)
        assert bool(game.rival) == ("challenge" in onward)

    def test_skipping_it_deals_nothing_and_start_starts_at_once(self, browser, me, arrive, deal, onward):
        arrive(me).click("learn").place(GUIDED[:2]).click("leave")
        assert (me.model.front, browser.records("playing")) == (Front.OFFER, [])
        assert (me.start().phase, browser.records("playing")[0].deal) == ("playing", deal)


def test_with_nothing_at_stake_play_comes_first_and_the_guide_still_leads_to_that_deal(browser, me):
    assert me.open("deal=7").buttons["start"].style == "primary"
    me.click("learn").place(GUIDED).click("onward")
    assert [game.deal for game in browser.records("playing")] == [7]


def test_a_challenge_that_has_been_begun_simply_goes_on(me):
    assert "learn" not in me.start(ANN).place("L").open(ANN).sees("Continue this deal").buttons


def test_after_a_game_the_pitch_and_the_guide_give_way_to_what_can_be_played_today(me):
    assert (me.model.front, me.model.guide.id) == (Front.PITCH, "learn")
    me.start().finish().back()
    assert (me.model.front, me.model.guide) == (Front.TODAY, None)
    assert "learn" not in me.open(ANN).buttons
    assert me.back().click("daily").view == "play"
