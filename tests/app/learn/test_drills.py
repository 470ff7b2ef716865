import json
from datetime import timedelta

import pytest

from game import Rules, Seat
from game.app.shell.commands import Do, Fill, Load
from game.app.shell.routes import Open, ToDrill
from game.coach import advise, explain
from game.coach.appraisal import Appraisal
from game.coach.thumb import Theme, choices, theme_of
from game.player.backup import write_backup
from game.text import reasons
from tests.app.visitor import Browser
from tests.games import finished

DAY = timedelta(days=1)


def appraisal(me):
    return Appraisal.of(me.game, advise(me.game))


def answer(me, right):
    judged = appraisal(me)
    return me.place(judged.best if right else max(Seat, key=judged.cost))


def drill(me):
    return me.open("deal=1").back().send(Open(ToDrill()))


def test_a_new_player_gets_a_minute_of_fair_questions_each_answered_at_once_with_its_reason(browser, me):
    me.click("open-rules", "rules-learn", "drill")
    for number in range(8):
        game, judged = me.wait(200).sees(f"{number + 1} of 8", "Where does").game, appraisal(me)
        wrong = [seat for seat in Seat if not judged.is_as_good(seat)]
        assert min(map(judged.cost, wrong)) >= 3 * judged.allowance
        assert (me.table.unseen, me.table.milliseconds, me.table.tags) == (game.unseen, None, {})
        if number % 4:
            me.place(judged.best).sees("Yes! " + reasons.sentence(explain(game, min(wrong, key=judged.cost))))
        else:
            me.place(wrong[0]).sees("Not there. " + reasons.sentence(explain(game, wrong[0])))
        assert me.place("L").reload().game == game
        me.send(Do.GO)
    me.sees("You got 6 of 8 right. The 2 you missed will come back tomorrow.")
    assert list(browser.storage.data) == ["quick-seven:drills"]
    assert me.click("onward").sees("1 of 8").back().sees("Get better").view == "learn"


def test_every_move_that_is_as_good_is_accepted(me):
    accepted = 0
    for _ in range(40):
        judged, route = appraisal(drill(me)), me.top.key.route
        for seat in filter(judged.is_as_good, Seat):
            me.back().send(Open(route)).place(seat).sees("Yes!")
            accepted += 1
    assert accepted > 40


def test_ones_own_mistakes_come_first_and_each_only_once(browser, me):
    paused = me.start("deal=104").place("RLLRRLLMMLMMLRRMMLLRLLLLRMMM").wait().start("deal=8").place("L").game
    games = dict(browser.storage.data)
    me.menu().click("get-better", "drill")
    asked = []
    while "From your game" in me.text:
        asked.append(len(me.game.moves) + 1)
        answer(me, right=True).click("onward")
    assert (asked[0], len(set(asked)), len(asked)) == (20, 3, 3)
    assert "From your game" not in me.back().click("drill").text
    assert {key: text for key, text in browser.storage.data.items() if "drills" not in key} == games
    assert me.back().back().click("resume").game == paused


def test_a_missed_position_returns_on_later_days_until_it_is_learnt(browser, me):
    missed = answer(drill(me), right=False).game
    returns = []
    for day, right in enumerate([True, False, True, True, True, True, True, True, True, True]):
        if "Repeat" in drill(me).text:
            assert answer(me, right).game == missed
            returns.append(day)
        browser.today += DAY
    assert returns == [1, 2, 5]


def test_answers_travel_in_a_backup_are_merged_and_are_erased(browser, me):
    elsewhere = Browser(seed=1)
    missed = {answer(drill(tab), right=False).game for tab in (me, elsewhere.tab())}
    backup = write_backup(elsewhere.player()).encode()
    me.back().click("open-settings", "open-backup").send(Load(len(backup), lambda done: done(backup))).wait()
    browser.today += DAY
    assert {answer(drill(me), right=True).game for _ in missed} == missed
    me.back().click("open-settings", "open-backup", "erase", "confirm-yes").wait()
    assert "quick-seven:drills" not in browser.storage.data


@pytest.mark.parametrize(
    "stored", ["[", "{}", '{"version": 1, "answers": [["x 21,7,1,1,0,25,60 L", "2020-01-01", 0]]}']
)
def test_a_spoiled_list_of_answers_stops_no_drill(browser, me, stored):
    browser.storage.data["quick-seven:drills"] = stored
    assert "Repeat" not in answer(drill(me), right=False).sees("Not there.").text


def test_a_list_of_answers_from_a_newer_version_is_left_alone(browser, me):
    browser.storage.data["quick-seven:drills"] = newer = json.dumps({"version": 2})
    answer(drill(me), right=False)
    assert browser.storage.data["quick-seven:drills"] == newer


@pytest.mark.parametrize("theme", [*list(Theme)[:3], Theme.COUNTING])
def test_a_drill_on_a_theme_asks_about_that_theme(me, theme):
    judged = appraisal(me.send(Open(ToDrill(theme))))
    tempting = min((seat for seat in Seat if not judged.is_as_good(seat)), key=judged.cost)
    assert theme_of(me.game, tempting, judged.best) is theme
    assert ("rules of thumb go wrong" in me.text) == (not any(map(judged.is_as_good, choices(me.game))))
    assert explain(me.game, tempting).kind != "other"


def test_the_lessons_run_in_order_and_end_in_a_drill(me):
    titles = [button.label for button in me.click("open-rules", "rules-learn").model.lessons]
    me.click("lesson-seven")
    taught = []
    while "of 8" not in me.text:
        taught.append(me.model.panel.title.partition(" · ")[0])
        answer(me, right=True).reload().sees("Yes!").click("onward")
    assert list(dict.fromkeys(taught)) == titles
    assert me.back().view == "learn"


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
    assert me.click("lesson-link").back().phase == "paused"
    game = me.click("resume").finish().click("retry").game
    worst = max(Seat, key=appraisal(me).cost)
    assert me.place(worst).click("onward").sees(reasons.sentence(explain(game, worst))).game == game


def test_under_points_that_the_coach_does_not_know_there_is_only_the_guide(me):
    me.click("open-settings", "open-house-rules").send(Fill("seven", "999")).back().back()
    assert set(me.click("open-rules", "rules-learn").sees("cannot advise").buttons) == {"guide"}


def test_hints_stars_reviews_and_drills_work_under_house_points(me):
    rules = Rules(120, 100, 40, 10, True)
    me.browser.player().settings.choose_rules(rules)
    assert me.refresh().start("deal=7").send(Do.HINT).click("confirm-yes").wait().table.tags
    assert me.finish().model.grading.stars > 0
    assert me.click("review").wait().click("more").model.account.score.value == finished(7, rules).score
    assert answer(drill(me), right=True).sees("Yes!").game.rules == rules
