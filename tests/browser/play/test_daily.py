from datetime import date

import pytest

from game import Game
from game.engine.deals import daily_deck
from tests.games import played_out


def daily(day):
    return played_out(Game.deal(daily_deck(day)))


def at(visit, zone, moment):
    me = visit(timezone_id=zone)
    me.page.clock.install(time=moment)
    return me.open()


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", date(2026, 3, 2)), ("Pacific/Pago_Pago", date(2026, 2, 28))]
)
def test_the_players_own_date_chooses_the_deck(visit, zone, day):
    me = at(visit, zone, "2026-03-01T10:30:00Z").start(button="daily")
    assert me.table == str(Game.deal(daily_deck(day)))


@pytest.mark.parametrize(
    "moments",
    [
        pytest.param(
            ["2026-03-07T23:30-05:00", "2026-03-08T23:30-04:00", "2026-03-09T00:10-04:00"], id="23 hours"
        ),
        pytest.param(
            ["2026-10-31T00:10-04:00", "2026-11-01T23:30-05:00", "2026-11-02T23:30-05:00"], id="25 hours"
        ),
    ],
)
def test_a_streak_across_a_daylight_saving_change_in_a_tab_left_open(visit, moments):
    me = at(visit, "America/New_York", moments[0])
    for streak, moment in enumerate(moments, 1):
        day = date.fromisoformat(moment[:10])
        me.page.clock.set_system_time(moment)
        me.page.clock.run_for(31_000)
        me.sees("#daily", f"{day.day} {day:%b} 2026").start(button="daily").finish(daily(day).moves)
        me.sees("#about", f"{streak}-day streak").click("menu").sees("#daily", "Scored")


def test_a_game_across_midnight_keeps_its_day(visit):
    game = daily(date(2026, 5, 1))
    me = at(visit, "Europe/Berlin", "2026-05-01T23:58:00+02:00").start(button="daily").place(game.moves[:5])
    me.page.clock.fast_forward("05:00")
    me.reload("paused").click("resume").finish(game.moves[5:]).sees(
        "#about", "Daily 1 May 2026 · 1-day streak"
    )
    assert me.table == str(game)
    me.click("menu").sees("#daily", "2 May 2026 · 1-day streak")


def test_there_is_one_attempt_and_past_days_are_practice(visit):
    me = at(visit, "UTC", "2026-05-01T12:00:00Z").start(button="daily").place("LL")
    table = me.table
    assert me.press("p").click("menu", "daily").wait("playing").table == table
    me.press("p").click("menu", "start").sees("#confirm", "Give up the daily deal?").click(
        "confirm-no", "resume"
    )
    me.press("p").click("new-game").start(button="confirm-yes").press("p").click("menu")
    me.sees("#daily", "Given up").click("daily").sees("#offer", "Practice: a deal you have seen")
    me.open("daily=2026-04-30", "paused").sees("#offer", "Practice: a past day")
    me.open("daily=2026-05-02", "paused").sees("#offer", "not out yet")
