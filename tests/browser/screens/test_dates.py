"""The browser's time zone reaches the daily deal. `tests/app/records/test_daily.py` has the rest."""

from datetime import date

from game import Game
from game.engine.deals import daily_deck
from tests.games import played_out


def at(visit, zone, moment):
    me = visit(timezone_id=zone)
    me.page.clock.install(time=moment)
    return me.open()


def test_the_players_own_date_chooses_the_deck(visit):
    me = at(visit, "Pacific/Kiritimati", "2026-03-01T10:30:00Z").start(button="daily")
    assert me.table == str(Game.deal(daily_deck(date(2026, 3, 2))))
    assert me.records("playing")[0].texts().get("zone") == str(14 * 60)


def test_streaks_across_days_of_23_and_25_hours_in_a_tab_left_open(visit):
    spring = ["2026-03-07T23:30-05:00", "2026-03-08T23:30-04:00", "2026-03-09T00:10-04:00"]
    autumn = ["2026-10-31T00:10-04:00", "2026-11-01T23:30-05:00", "2026-11-02T23:30-05:00"]
    me = at(visit, "America/New_York", spring[0])
    for streak, moment in [*enumerate(spring, 1), *enumerate(autumn, 1)]:
        day = date.fromisoformat(moment[:10])
        me.page.clock.set_system_time(moment)
        me.page.clock.fast_forward(31_000)
        me.sees("#daily", f"{day.day} {day:%b} 2026").start(button="daily")
        me.finish(played_out(Game.deal(daily_deck(day))).moves).sees("#streak", f"{streak}-day streak")
        me.click("menu").sees("#daily", "You beat")
