"""The week's table, a friend's page, and the order of the deals. Today is a Friday."""

from datetime import timedelta

from game import Rules
from game.app.shell.commands import Do, Fill
from game.player.games.record import Fact, Practice
from game.player.sharing.friends import Friends
from game.player.sharing.links import challenge_link
from game.player.sharing.results import as_result
from tests.app.visitor import SITE, Browser, challenge
from tests.games import sent_game
from tests.player.device import TODAY

MONDAY = TODAY - timedelta(4)
BADLY = "M" * 14


def day(weekday):
    return MONDAY + timedelta(weekday)


def score(weekday, **how):
    return sent_game(day(weekday), **how).final_score


def plain(text):
    return text.translate({0x2068: "", 0x2069: ""})


def marked(deal, name, mark, **how):
    return challenge_link(sent_game(deal, **how).with_field(Fact.MARK, mark), "", name)


def read(me, *links):
    return me.click("open-friends", "add-results").give(" ".join(links)).wait().back().wait()


def totals(me):
    return [(row.place, plain(row.name), row.total) for row in me.model.week.rows]


def test_the_best_five_days_from_monday_make_the_total_and_missing_days_name_no_leader(browser, me):
    browser.today = day(6)
    ann = [challenge(day(each), name="Ann") for each in range(-1, 8)]
    bo = [challenge(day(each), name="Bo", first=BADLY) for each in (-1, 2)]
    read(me.refresh(), *ann, *bo)
    best, bos = sum(sorted(map(score, range(7)))[2:]), score(2, first=BADLY)
    assert totals(me) == [("", "Ann", str(best)), ("", "Bo", str(bos)), ("", "You", "")]
    assert [each.state for each in me.model.week.rows[0].days].count("dropped") == 2
    assert "start-group" in me.sees("only the results that were opened", "Who will win").buttons
    assert totals(me.click("other-week"))[0] == ("", "Bo", str(score(-1, first=BADLY)))
    assert me.click("other-week").model.week.today == 6


def test_only_real_attempts_under_the_sites_rules_enter_the_week(browser, me):
    guest = as_result(sent_game(day(4), milliseconds=5).with_field(Fact.PARTNER, True))
    Friends(browser.player()).keep(guest._replace(name="Dee"))
    me.start(f"daily={day(0)}").finish().back()
    read(
        me,
        challenge(day(1), name="Ann", practice=Practice.SEEN),
        challenge(day(2), Rules(seven=9), name="Bo"),
        challenge(7, name="Cy"),
        challenge(day(3)),
    )
    assert totals(me) == [("", "You", "")]
    assert me.click("week-daily").send(Do.TOUCH).table.caption == ""


def test_two_devices_show_the_same_week_even_after_a_daily_deal_is_finished_late():
    def sent(visitor, name):
        friends = Friends(visitor.browser.player())
        friends.choose_name(name)
        return [friends.link(record, "") for record in visitor.browser.records()]

    ann, bo = Browser(1).tab(), Browser(2).tab()
    ann.browser.today = day(0)
    ann.refresh().start(button="daily").menu().browser.today = TODAY
    ann.refresh().click("resume").finish().back().start(button="daily").wait(9).finish().back()
    bo.start(button="daily").place(BADLY).finish().back()
    from_ann, from_bo = sent(ann, "Ann"), sent(bo, "Bo")
    texts = [each.click("copy-week").model.message for each in (read(ann, *from_bo), read(bo, *from_ann))]
    assert all(f"“Ann” · {score(4)}" in plain(text) for text in texts)
    assert plain(texts[0]).splitlines()[1:3] == [f"“Ann” · {score(4)}", f"    – – – – {score(4)}"]
    assert texts[0].endswith(SITE)


def test_a_large_group_is_folded_but_for_the_players_own_row(me):
    read(me, *(challenge(TODAY, name=f"P{each}", milliseconds=each + 1) for each in range(12)))
    assert (len(totals(me)), totals(me)[-1][1], len(totals(me.click("more-week")))) == (9, "You", 13)


def test_deals_are_listed_by_their_own_date(me):
    read(me, challenge(day(3)), challenge(day(-9)), challenge(day(4))).back()
    read(me, challenge(day(0)))
    assert [button.command.route.deal for button in me.model.deals.rows] == [
        str(day(each)) for each in (4, 3, 0, -9)
    ]


def test_a_friends_page_has_the_record_and_the_deals_that_wait(me):
    for deal, first in ((7, ""), (9, ""), (13, BADLY)):
        me.start(f"deal={deal}").place(first).finish().back()
    played = [challenge(7, name="Ann", first=BADLY), challenge(9, name="Ann", first=BADLY)]
    again = challenge(9, name="Ann", first="L" * 14, practice=Practice.SEEN)
    read(me, *played, again, *(challenge(deal, name="Ann") for deal in (13, 14, day(5))))
    waiting, met = me.sees("You 2–1").click("friend-0").wait().model.parts
    assert ([row.button.detail for row in waiting.rows], len(met.rows)) == (["Not out yet", ""], 3)
    assert [side.wins for side in me.model.sides] == ["2", "1"]
    me.click("answer").sees("Deal 14", "Ann scored")


def test_namesakes_are_told_apart_and_can_be_joined_and_parted(me):
    read(me, marked(day(0), "Ann", "AAAAAA"), marked(day(1), "Ann", "BBBBBB"))
    assert {name for _, name, _ in totals(me)} == {"Ann", "Ann (2)", "You"}
    me.click("week-0").wait().click("join").wait().click("join-0").wait().back()
    assert totals(me)[0] == ("", "Ann", str(score(0) + score(1)))
    assert len(totals(me.click("week-0").wait().click("separate").back())) == 3


def test_both_sides_are_told_the_outcome_of_the_game_that_was_raced():
    def sent(visitor, name):
        visitor.click("share").send(Fill("name", name), Do.SUBMIT)
        return visitor.model.message.partition("#")[2]

    ann, bo = Browser(1).tab(), Browser(2).tab()
    ann.start("deal=9").place(BADLY).finish().start("deal=9").wait(5).finish()
    lead = ann.model.final - bo.start(sent(ann, "Ann")).place("MM").finish().model.final
    assert 0 < lead < sent_game(9).score - sent_game(9, first=BADLY).score
    bo.sees(f"Ann wins by {lead}\n")
    ann.open(sent(bo, "Bo")).click("compare").wait().sees(f"You win by {lead}\n")


def test_a_leader_is_named_once_no_day_of_the_others_is_missing(browser, me):
    browser.today = day(0)
    me.refresh().start(button="daily").place(BADLY).finish().back()
    assert totals(read(me, challenge(day(0), name="Ann")).sees("Ann leads so far"))[0][0] == "1"
