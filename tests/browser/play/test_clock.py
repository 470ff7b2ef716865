import pytest
from playwright.sync_api import expect

from tests.games import finished

GAME = finished(7)


@pytest.fixture
def timed(me):
    """A game just begun, on a clock that moves only when told."""
    me.page.clock.install()
    me.open("deal=7").page.clock.pause_at("2099-01-01")
    return me.start()


@pytest.mark.parametrize(("time", "bonus", "face"), [(60_000, 25, "1:00"), (60_001, 0, "1:01")])
def test_the_bonus_on_both_sides_of_sixty_seconds(timed, time, bonus, face):
    timed.place(GAME.moves[:-1]).page.clock.fast_forward(time)
    timed.place(GAME.moves[-1]).wait("over").page.clock.fast_forward(9_000)
    assert (timed.final_score, timed["#clock"].text_content()) == (GAME.score + bonus, face)
    assert timed.records()[0].milliseconds == time


def test_every_way_to_pause_stops_the_clock_and_hides_the_cards(timed):
    ways = [
        lambda: timed.click("pause"),
        lambda: timed.press("p"),
        lambda: timed.press("Escape"),
        lambda: timed.hide_tab().hide_tab(False),
        lambda: timed.press("?").press("Escape"),
        lambda: timed.click("table-rules", "close-rules"),
        lambda: timed.page.go_back(),
    ]
    table = timed.place(GAME.moves[:3]).table
    for seconds, pause in enumerate(ways, 1):
        timed.page.clock.fast_forward(1_000)
        pause()
        timed.wait("paused").press("1").page.clock.fast_forward(30_000)
        expect(timed["#table .card:visible"]).to_have_count(0)
        expect(timed["#resume, #new-game, #pause-rules"].locator("visible=true")).to_have_count(3)
        timed.click("resume").wait("playing")
        assert (timed["#clock"].text_content(), timed.table) == (f"0:0{seconds}", table)


def test_changing_the_computers_clock_does_not_change_the_games(timed):
    timed.page.clock.set_system_time("2099-06-01")
    assert timed.place(GAME.moves).final_score == GAME.score + 25


def test_the_opening_deal_takes_under_a_second_and_is_not_timed(me):
    me.page.clock.install()
    me.open("deal=7").page.clock.pause_at("2099-01-01")
    me.click("start").page.clock.run_for(900)
    me.wait("ready").page.clock.run_for(100)
    assert me.wait("playing").press("p").records("playing")[0].milliseconds < 100
