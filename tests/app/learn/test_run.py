import json
from datetime import timedelta

import pytest

from game import Rules, Seat
from game.app.shell.commands import Do
from game.app.shell.routes import Open, ToLearn, ToLesson, ToRun
from game.coach import advise, explain
from game.coach.appraisal import Appraisal
from game.coach.drills import difficulty
from game.coach.slices import finish
from game.coach.thumb import Theme
from game.engine.rules import write_rules
from game.player.backup import writing_backup
from game.text import reasons
from tests.app.visitor import Browser
from tests.player.device import write_backup

DAY = timedelta(days=1)
REPEAT = "You missed this one before."


def appraisal(me):
    return Appraisal.of(me.game, advise(me.game))


def answer(me, right):
    judged = appraisal(me)
    return me.place(judged.best if right else max(Seat, key=judged.cost))


def run(me):
    """The run in hand, or a new one, from the start screen."""
    return me.open("deal=1").back().send(Open(ToRun()))


def run_score(me):
    return int(me.model.panel.run_score.figure), me.model.panel.run_score.lives


def whole_run(me, right):
    """So many right answers and then three misses. Returns the positions that were missed."""
    run(me)
    for _ in range(right):
        answer(me, right=True).click("onward")
    missed = []
    for _ in range(3):
        missed.append(answer(me, right=False).game)
        me.click("onward")
    assert me.view == "run_end"
    return missed


def repeats(me, length):
    """Which positions of a faultless run are repeats, by their places in it."""
    found = {}
    for place in range(1, length + 1):
        if REPEAT in me.text:
            found[place] = me.game
        answer(me, right=True).click("onward")
    return found


def test_a_run_starts_easy_gets_harder_and_gives_each_answer_its_reason(browser, me):
    me.click("open-rules", "rules-learn", "drill")
    levels = []
    for number in range(13):
        game, judged = me.wait(200).sees("Where does").game, appraisal(me)
        wrong = [seat for seat in Seat if not judged.is_as_good(seat)]
        levels.append(difficulty(game, judged))
        assert min(map(judged.cost, wrong)) >= 3 * judged.allowance
        assert (me.table.unseen, me.table.milliseconds, me.table.tags) == (game.unseen, None, {})
        assert run_score(me) == (number, 3)
        me.place(judged.best).sees("Yes! ").send(Do.GO)
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5]
    game, worst = me.game, max(Seat, key=appraisal(me).cost)
    me.place(worst).sees("Not there. " + reasons.sentence(explain(game, worst)))
    assert run_score(me) == (13, 2)
    assert "2 lives left" in me.heard
    assert (me.reload().sees("Not there.").game, run_score(me)) == (game, (13, 2))
    assert browser.records() == browser.records("playing") == []


def test_the_third_miss_ends_a_run_and_the_best_is_there_to_beat(me):
    whole_run(me, 4)
    assert me.reload().sees("Your first run. Now beat it!").model.figure == "4"
    assert run_score(me.click("run-again").sees("Best: 4")) == (0, 3)
    whole_run(me, 1)
    assert [bar.figure for bar in me.sees("3 short of your best").model.bars] == ["1", "4"]
    whole_run(me, 4)
    assert not me.sees("You matched your best!").model.is_record
    whole_run(me, 5)
    assert me.sees("New best!").model.is_record
    assert (
        me.click("done").send(Open(ToLearn())).sees("Your best run", "Start a run").model.run_score.figure
        == "5"
    )


def test_neither_a_reload_nor_leaving_nor_a_new_tab_loses_a_run_or_gives_another_try(browser, me):
    game = answer(run(me), right=True).click("onward").game
    assert (me.reload().game, run_score(me)) == (game, (1, 3))
    answer(me, right=False)
    for again in (me.reload, lambda: run(me), lambda: run(browser.tab())):
        tab = answer(again(), right=True).sees("Not there.")
        assert (tab.game, run_score(tab)) == (game, (1, 2))
    me.back().send(Open(ToLearn())).sees("Go on with your run").click("drill")
    for _ in range(2):
        answer(me.click("onward"), right=False)
    assert run_score(me.reload().sees("Not there.")) == (1, 0)
    assert run_score(me.back().sees("Start a run").click("drill")) == (0, 3)


def test_a_second_tab_on_the_same_position_follows_the_first(browser, me):
    other = run(browser.tab())
    assert run(me).game == other.game
    answer(me, right=False)
    assert run_score(answer(other, right=True).sees("Not there.")) == (0, 2)
    answer(me.click("onward"), right=True)
    assert (run_score(other.click("onward")), other.game) == ((1, 2), me.game)


def test_every_move_that_is_as_good_is_accepted(me):
    run(me)
    shared = 0
    for _ in range(12):
        good = list(filter(appraisal(me).is_as_good, Seat))
        shared += len(good) > 1
        me.place(max(good, key=appraisal(me).cost)).sees("Yes!").click("onward")
    assert shared


@pytest.mark.parametrize("rules", [Rules(), Rules(time_bonus=0, bonus_seconds=90)])
def test_ones_own_mistakes_are_asked_and_each_only_once(browser, me, rules):
    paused = me.start("deal=104").place("RLLRRLLMMLMMLRRMMLLRLLLLRMMM").wait().start("deal=8").place("L").game
    browser.player().settings.choose_rules(rules)
    games = browser.records(), browser.records("playing")
    me.refresh().menu().click("get-better", "drill")
    asked = []
    for _ in range(18):
        if "from your own game" in me.text:
            asked.append(len(me.game.moves) + 1)
        answer(me, right=True).click("onward")
    assert (20 in asked, len(set(asked)), len(asked)) == (True, 3, 3)
    assert (browser.records(), browser.records("playing")) == games
    assert me.back().back().click("resume").game == paused


def test_a_missed_position_returns_on_later_days_until_it_is_learnt(browser, me):
    missed = answer(run(me), right=False).game
    returns = []
    for day, right in enumerate([True, False, True, True, True, True, True, True, True, True]):
        del browser.storage.data["quick-seven:run"]
        if REPEAT in run(me).text:
            assert answer(me, right).game == missed
            returns.append(day)
        browser.today += DAY
    assert returns == [1, 2, 5]


def test_hard_repeats_take_every_third_place_so_that_a_run_still_starts_easy(browser, me):
    missed = whole_run(me, 12)
    browser.today += DAY
    found = repeats(run(me), 9)
    assert (list(found), {game.deck for game in found.values()}) == (
        [3, 6, 9],
        {game.deck for game in missed},
    )


@pytest.mark.parametrize(
    ("rules", "due"),
    [(Rules(time_bonus=0), 3), (Rules(bonus_seconds=90), 3), (Rules(bust=5), 3), (Rules(bust=2), 0)],
)
def test_only_other_points_hide_the_positions_that_are_due(browser, me, rules, due):
    whole_run(me, 0)
    browser.today += DAY
    browser.player().settings.choose_rules(rules)
    assert ("3 positions to repeat" in me.click("done").refresh().send(Open(ToLearn())).text) == bool(due)
    assert len(repeats(me.click("drill"), 4)) == due


def test_answers_to_the_first_releases_drills_carry_over(browser, me):
    rows = [["333 21,7,1,1,0,25,60 M", "2020-01-01", 0], ["87 21,7,1,1,0,25,60 ", "2020-01-02", 2]]
    browser.storage.data["quick-seven:drills"] = json.dumps({"version": 1, "answers": rows})
    assert [game.moves for game in repeats(run(me), 3).values()] == ["M"]
    stored = json.loads(browser.storage.data["quick-seven:drills"])
    assert stored == {"version": 1, "answers": [rows[1], [rows[0][0], browser.today.isoformat(), 1]]}


@pytest.mark.parametrize(("here", "there"), [(1, 2), (2, 1)])
def test_answers_and_the_best_run_travel_in_a_backup_are_merged_and_are_erased(browser, me, here, there):
    elsewhere = Browser(seed=1)
    missed = {game.deck for game in whole_run(me, here) + whole_run(elsewhere.tab(), there)}
    backup = write_backup(elsewhere.player())
    assert set(json.loads(backup)["entries"]) == {"drills", "best-run"}
    me.back().click("open-settings", "open-backup").give(backup).wait()
    browser.today += DAY
    assert {game.deck for game in repeats(run(me).sees("Best: 2"), 6).values()} == missed
    me.back().click("open-settings", "open-backup", "erase", "confirm-yes").wait()
    assert not [key for key in browser.storage.data if "drills" in key or "run" in key]


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("drills", "["),
        ("drills", "{}"),
        ("drills", '{"version": 1, "answers": [["x 21,7,1,1,0,25,60 L", "2020-01-01", 0]]}'),
        ("drills", '{"version": 1, "answers": [["x", "2020-01-01", 0]]}'),
        ("run", "["),
        ("run", '["x", "new", 0, 0, 0, ""]'),
        ("run", '["1 21,7,1,1,0,25,60 L", "new", 0, 0, 3, ""]'),
        ("run", '["1 21,7,1,1,0,25,60 L", "new", 0, 0, 0, "Q"]'),
        ("run", '["1 21,7,5,1,0,25,60 L", "new", 0, 0, 0, ""]'),
        ("best-run", "-4"),
    ],
)
def test_a_spoiled_entry_stops_no_run(browser, me, name, stored):
    browser.storage.data[f"quick-seven:{name}"] = stored
    assert run_score(answer(run(me), right=False).sees("Not there.")) == (0, 2)
    assert "to repeat" not in me.back().send(Open(ToLearn())).text


def test_a_list_of_answers_from_a_newer_version_is_left_alone(browser, me):
    browser.storage.data["quick-seven:drills"] = newer = json.dumps({"version": 2})
    answer(run(me), right=False)
    assert browser.storage.data["quick-seven:drills"] == newer


def test_the_lessons_run_in_order_and_end_in_a_run(me):
    titles = [button.label for button in me.click("open-rules", "rules-learn").model.lessons]
    me.click("lesson-seven")
    taught = []
    while not me.model.panel.run_score:
        taught.append(me.model.panel.title.partition(" · ")[0])
        answer(me, right=True).reload().sees("Yes!").click("onward")
    assert list(dict.fromkeys(taught)) == titles
    assert me.back().view == "learn"


def lessons_done(me):
    return [
        lesson.id for lesson in me.open("deal=1").back().send(Open(ToLearn())).model.lessons if lesson.detail
    ]


def take_lesson(me, theme, positions):
    me.open("deal=1").back().send(Open(ToLearn())).click(f"lesson-{theme}")
    for _ in range(positions):
        answer(me, right=False).click("onward")
    return me


def test_a_finished_lesson_is_marked_and_that_is_kept_backed_up_merged_and_erased(me):
    assert lessons_done(take_lesson(me, "seven", 2)) == []
    assert lessons_done(take_lesson(me, "seven", 3).load()) == ["lesson-seven"]
    elsewhere = take_lesson(Browser().tab(), "lowest-hand", 2).browser.player()
    me.back().click("open-settings", "open-backup").give(finish(writing_backup(elsewhere))).wait()
    assert lessons_done(me) == ["lesson-seven", "lesson-lowest-hand"]
    me.back().click("open-settings", "open-backup", "erase", "confirm-yes").wait()
    assert lessons_done(me) == []


def test_a_reason_leads_to_its_lesson_and_back(me):
    game = me.start("deal=104").place("RLLRRLLMMLMMLRRMMLLRLLLLRMMM").click("review").wait().game
    me.sees(reasons.sentence(explain(game, "R"))).click("lesson-link")
    while me.view == "play":
        answer(me, right=False).click("onward")
    assert (me.view, me.game) == ("review", game)


def test_a_hint_says_why_and_a_retry_gives_the_reason_after_a_miss(me):
    game = me.start("deal=7").send(Do.HINT).click("confirm-yes").wait().game
    tempting = sorted(Seat, key=appraisal(me).cost)[1]
    assert me.table.note == reasons.sentence(explain(game, tempting))
    game = me.finish().click("review").wait().click("review-action").game
    worst = max(Seat, key=appraisal(me).cost)
    assert me.place(worst).click("onward").sees(reasons.sentence(explain(game, worst))).game == game


@pytest.mark.parametrize("rules", [Rules(bust=5), Rules(seven=999), Rules(seven=0)])
def test_under_points_beyond_the_coach_runs_and_lessons_use_the_standard_ones(browser, me, rules):
    browser.player().settings.choose_rules(rules)
    me.refresh().click("open-rules", "rules-learn").sees("use the standard points")
    assert answer(me.click("drill"), right=True).sees("Yes!").game.rules == Rules()
    assert me.back().send(Open(ToLesson(Theme.SEVEN, write_rules(rules)))).game.rules == Rules()


def test_hints_stars_reviews_and_runs_work_under_house_points(me):
    rules = Rules(120, 100, 40, 10, True)
    me.browser.player().settings.choose_rules(rules)
    assert me.refresh().start("deal=7").send(Do.HINT).click("confirm-yes").wait().table.tags
    assert me.finish().click("review").wait().view == "review"
    assert answer(run(me), right=True).sees("Yes!").game.rules == rules
