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


def test_every_pause_stops_the_clock_and_hides_the_cards_and_the_computers_clock_changes_nothing(timed):
    ways = [
        lambda: timed.click("pause"),
        lambda: timed.press("p"),
        lambda: timed.press("Escape"),
        lambda: timed.hide_tab().hide_tab(False),
        lambda: timed.press("?").press("Escape"),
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

    timed.place(GAME.moves[3:-1]).page.clock.fast_forward(60_000 - 1_000 * len(ways))
    timed.page.clock.set_system_time("2099-06-01")
    assert timed["#clock"].text_content() == "1:00"
    timed.place(GAME.moves[-1]).wait("over").page.clock.fast_forward(9_000)
    assert (timed.final_score, timed.records()[0].milliseconds) == (GAME.score + 25, 60_000)
