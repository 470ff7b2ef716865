import json
from datetime import timedelta

import pytest

from game import Rules
from game.app.shell.commands import Do, Load
from game.player.games import daily
from game.player.games.record import Offer
from tests.app.visitor import Browser, challenge
from tests.games import DATA
from tests.player.device import TODAY, write_backup

DAY = timedelta(days=1)


def play_days(me, days):
    """Leaves the player on the start screen, on the day after the last one played."""
    for _ in range(days):
        me.start(button="daily").finish().back()
        me.browser.today += DAY
        me.wait(30_000)
    return me


def status(me):
    return me.refresh().buttons["daily"].detail


def test_a_streak_grows_in_a_tab_left_open_and_ends_with_a_missed_day(browser, me):
    assert play_days(me, 2).buttons["daily"].detail == "27 Dec 2026\n2-day streak"
    me.start(button="daily").finish().sees("3-day streak").back()
    assert status(me).startswith("You beat")
    assert me.click("daily", "today").view == "result"
    me.back()
    browser.today += 2 * DAY
    assert status(me.back()) == "29 Dec 2026"


def test_a_game_across_midnight_keeps_its_day_and_the_streak_meanwhile(browser, me):
    play_days(me, 1).start(button="daily").place("LL").menu()
    browser.today += DAY
    assert status(me) == "27 Dec 2026\n1-day streak"
    assert status(me.click("resume").finish().back()) == "27 Dec 2026\n2-day streak"


def test_an_attempt_finished_days_later_revives_no_streak(browser, me):
    play_days(me, 1).start(button="daily").place("LL").menu()
    for _ in range(2):
        browser.today += DAY
        me.start(button="daily").finish().back()
    assert status(me).endswith("2-day streak")
    assert status(me.click("resume").finish().back()).endswith("2-day streak")


def test_an_attempt_finished_two_days_late_is_practice_everywhere(browser, me):
    me.start(button="daily").place("LL").menu()
    browser.today += 2 * DAY
    assert me.refresh().buttons["resume"].detail == "Daily 25 Dec 2026"
    me.click("resume").finish().wait(3_000).sees("too late for its day")
    assert "Daily 25 Dec 2026 · Practice" in me.click("share", "name-done").model.message
    me = browser.tab().click("open-records").sees("Real games (0)", "Practice (1)")
    assert "Practice score" in me.click("records-calendar").buttons["day-25"].detail
    me.click("day-25").wait().sees("too late for its day")
    [stored] = (line.split() for key, line in browser.storage.data.items() if ":game:" in key)
    assert (stored[7], "missed=late" in stored) == ("-", True)


def test_a_challenge_under_other_rules_warns_and_does_not_count(me):
    play_days(me, 1).open(challenge(TODAY + DAY, Rules(seven=99))).sees("will not count for your streak")
    assert status(me.start().finish().back()) == "Practice only"
    me.click("daily", "today").sees("Practice: you had already seen this deal.")


def test_a_challenge_under_the_sites_rules_is_the_days_attempt(me):
    assert status(me.start(challenge(TODAY)).finish().back()).endswith("1-day streak")


def test_giving_up_asks_first_and_ends_the_streak_and_the_attempt(me):
    game = play_days(me, 2).start(button="daily").place("LL").game
    assert status(me.menu()) == "In progress\n2-day streak"
    assert me.click("start").sees("Give up the daily deal?").click("confirm-no", "daily").game == game
    me.send(Do.PAUSE).click("new-game").start(button="confirm-yes").menu()
    assert (status(me), "take-up" in me.buttons) == ("Given up", False)
    me.click("daily", "today").sees("Practice: you had already seen this deal.")


def test_a_hinted_attempt_resumes_from_its_button_and_is_practice(me):
    game = play_days(me, 1).start(button="daily").place("LL").send(Do.HINT).sees("or your streak").game
    assert me.click("confirm-yes").menu().reload().click("daily").game == game
    assert status(me.finish().back()) == f"Practice score {me.browser.records()[-1].final_score}"


@pytest.mark.parametrize("given_up", [False, True])
def test_a_restored_attempt_with_no_move_does_not_outrank_a_finished_one(browser, me, given_up):
    elsewhere = Browser(seed=1)
    glance = elsewhere.player().deal(Offer(TODAY))
    if given_up:
        glance.abandon()
    backup = write_backup(elsewhere.player()).encode()
    me.wait(5_000).start(button="daily").finish().back().click("open-records", "records-backup")
    me.send(Load(len(backup), lambda done: done(backup))).wait().back().sees("Real games (1)").back()
    assert status(me).startswith("You beat")
    assert status(me).endswith("1-day streak")


def test_flying_west_over_the_date_line_skips_a_day_and_keeps_the_streak(browser, me):
    browser.zone = -8 * 60
    play_days(me, 2)
    browser.today, browser.zone = browser.today + DAY, 11 * 60
    assert status(me) == "28 Dec 2026\n2-day streak"
    assert status(play_days(me, 2)).endswith("4-day streak")


def test_a_shorter_journey_excuses_no_missed_day(browser, me):
    play_days(me, 2)
    browser.today, browser.zone = browser.today + DAY, 9 * 60
    assert status(me) == "28 Dec 2026"


def test_flying_east_over_the_date_line_keeps_the_streak_too(browser, me):
    browser.zone = 14 * 60
    play_days(me, 1)
    browser.today, browser.zone = TODAY - DAY, -11 * 60
    assert status(me) == "24 Dec 2026\n1-day streak"


@pytest.mark.parametrize("link", ["deal=7", f"daily={TODAY}"])
def test_setting_the_clock_back_turns_no_counted_game_into_practice(browser, me, link):
    me.start(link).finish()
    browser.clock_error = -3_600_000
    me.start(link).finish().back()
    assert status(me).endswith("1-day streak") == ("daily" in link)
    me.click("open-records").sees("Real games (1)", "Practice (1)")


def test_past_days_are_practice_and_future_ones_are_refused(me):
    me.open(f"daily={TODAY - DAY}").sees("Practice: this is a past day’s deal.")
    me.open(f"daily={TODAY + DAY}").sees("26 Dec 2026 is not out yet")


def test_an_offer_that_midnight_has_made_practice_says_so_before_it_is_dealt(browser, me):
    me.open(f"daily={TODAY}")
    browser.today += DAY
    assert me.click("start").sees("past day’s deal").view == "start"
    assert me.start().phase == "playing"


def test_a_streak_stored_in_version_1_stands_and_goes_on(browser):
    """Its days include one played under other rules and one finished late, which both counted then."""
    browser.storage.data.update(json.loads((DATA / "formats/streak-1.json").read_text("utf-8")))
    me = browser.tab()
    assert status(me) == "25 Dec 2026\n5-day streak"
    assert status(play_days(me, 1)).endswith("6-day streak")


def test_a_slow_device_offers_play_before_it_has_counted_a_long_streak(browser, me, monkeypatch):
    play_days(me, 12)
    judge = daily.judge

    def slowly(*day):
        browser.time += 2
        return judge(*day)

    monkeypatch.setattr(daily, "judge", slowly)
    assert me.load().buttons["daily"].detail == "6 Jan 2027"
    assert me.buttons["start"].enabled
    assert me.wait(100).buttons["daily"].detail == "6 Jan 2027\n12-day streak"


def test_a_paused_attempt_is_practice_once_its_cards_are_played_under_other_rules(me):
    me.start(button="daily").place("LL").start(challenge(TODAY, Rules(seven=9))).finish().back()
    assert me.click("resume").table.caption == "Practice"
    assert status(me.finish().sees("already seen this deal").back()) == "Practice only"


def test_a_paused_attempt_is_practice_once_a_backup_shows_that_its_cards_were_played(browser, me):
    me.start(button="daily").place("LL").send(Do.PAUSE)
    elsewhere = Browser(seed=1)
    elsewhere.tab().wait(5_000).start(button="daily").finish()
    me.click("pause-settings", "open-backup").give(write_backup(elsewhere.player())).wait().back().back()
    assert me.click("resume").table.caption == "Practice"
    me.finish()
    assert browser.player().history.calendar()(TODAY).attempt.id == elsewhere.records()[0].id
