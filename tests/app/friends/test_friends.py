"""Names, shares, races and the group's table."""

import json
from datetime import timedelta

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.player.contest import results_in
from game.player.games.record import Practice, write_record
from game.player.sharing import friends
from game.player.storage.settings import Switch
from tests.app.visitor import SITE, Browser, challenge
from tests.games import DATA, finished, sent_game
from tests.player.device import TODAY, write_backup

ANN, BO = challenge(7, name="Ann"), challenge(7, name="Bo", first="M" * 14)
CHAT = "\n".join(
    f"18:00 {SITE}#{link}"
    for link in (
        BO,
        ANN,
        challenge(7, name="You", milliseconds=50_000),
        challenge(7, name="Ann", milliseconds=9, practice=Practice.SEEN),
        challenge(7, Rules(seven=9), name="Cy", milliseconds=30_000),
        challenge(8, name="Bo"),
        challenge(9, milliseconds=77_000)[:20],
    )
)


def load(me, text, encoding="utf-8"):
    return (me.click("add-results") if me.view == "friends" else me).give(text.encode(encoding)).wait()


def rows(me):
    return [
        [(row.place, row.button.label.strip("\u2068\u2069")) for row in part.rows]
        for part in me.model.sections
    ]


def row(me, name):
    return next(id_ for id_, button in me.buttons.items() if button.label == f"\u2068{name}\u2069")


def table(me, deal="Deal 7"):
    return me.click(next(button.id for button in me.wait().model.deals.rows if button.label == deal))


def shared(me, name=None):
    me.click("share")
    return (me if name is None else me.send(Fill("name", name), Do.SUBMIT)).model.message


def test_a_name_is_asked_for_once_and_travels_in_the_link(me):
    me.start("deal=7").wait(5).finish().click("share").send(Fill("name", "é" * 25), Do.SUBMIT).sees(
        "at most 24"
    )
    message = me.send(Fill("name", " Zoë\u202e "), Do.SUBMIT).model.message
    Browser().tab(message.partition("#")[2]).sees(f"Zoë scored {finished(7).score + 25}")
    assert shared(me.back()) == message
    me.back().back().click("open-friends", "own-name").send(Fill("name", ""), Do.SUBMIT)
    assert [
        result.name for result in results_in(shared(me.back().back().click("open-records", "past-game-0")))
    ] == [""]


def test_ones_own_link_is_known_and_is_no_rival(me):
    link = shared(me.start("deal=7").wait(5).finish(), "Zoë").partition("#")[2]
    me.open(link).sees("your own link").click("compare").wait().sees("The Rookie")
    assert (me.back().start().table.rival.opponent, me.browser.records("friend")) == (0, [])


def test_a_share_has_the_deal_score_time_and_no_card(me):
    me.click("open-settings", "open-house-rules").send(Fill("seven", "9")).start("deal=13").wait(
        41_700
    ).finish()
    title, outcome, rules, dare, link = shared(me, "").splitlines()
    assert (title, dare) == ("Quick Seven · Deal 13", "Can you beat it?")
    assert outcome == f"{me.back().model.final} points · 41.7\u00a0s"
    assert ("Seven\u00a0+9" in rules, link.startswith(f"{SITE}#challenge=Q71")) == (True, True)
    assert shared(me.start("deal=13").finish()).startswith("Quick Seven · Deal 13 · Practice\n")


@pytest.mark.parametrize("site", ["http://127.0.0.1:8000/", "http://localhost/", "http://[::1]:7/"])
def test_a_link_to_this_machine_warns_even_where_there_is_a_share_sheet(browser, me, site):
    browser.site, browser.can_share = site, True
    shared(me.start("deal=7").finish(), "")
    assert me.model.is_local


def test_a_race_shows_both_scores_and_ends_in_a_verdict_a_reply_and_a_rematch(me):
    table = me.start(BO).sees("Challenge", "Bo").place("R").reload().click("resume").table
    assert me.game.score - table.rival.score == 9
    gap = finished(7).score - sent_game(7, first="M" * 14).score
    me.wait(5).finish().sees(f"You win by {gap}", "Bo")
    assert me.model.ways.obvious.label == "Send back"
    assert "my answer" in shared(me, "Zoë")
    me.back().sees("Rematch").start(button="again").finish().sees("Send the rematch", "Can they beat it?")
    assert me.browser.records()[-1].opponent is None
    assert ("Rematch!" in shared(me), me.browser.records()[-1].deal != 7) == (True, True)


def test_the_challenger_is_offered_a_rematch_and_never_an_answer(me):
    link = shared(me.start("deal=7").wait(5).finish(), "Zoë").partition("#")[2]
    reply = shared(Browser(1).tab(link).start().place("M").wait(9).finish(), "Bo").partition("#")[2]
    ways = me.open(reply).click("compare").wait().model.ways
    assert (ways.obvious.label, me.buttons["share"].label) == ("Rematch", "Share")
    assert "my answer" not in shared(me)
    rematch = shared(me.back().start(button="again").wait(5).finish()).partition("#")[2]
    reply = shared(Browser(2).tab(rematch).start().place("M").wait(9).finish(), "Bo").partition("#")[2]
    assert "Send the rematch" not in me.open(reply).click("compare").wait().text


def test_a_second_friends_link_does_not_overwrite_the_first(me):
    me.start(ANN).wait(5).finish().sees("a tie").open(BO).click("compare").wait().sees("Bo")
    me.back().click("open-friends").wait().sees("Ann, Bo · 2 results")
    assert rows(table(me)) == [[("1", "You"), ("1", "Ann"), ("3", "Bo")]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_chat_is_ranked_deal_by_deal_and_only_its_results_are_kept(browser, me, encoding):
    load(me.click("open-friends"), CHAT, encoding).sees("Added 6 results. 1 link was cut short")
    load(me, CHAT).sees("6 results were here already")
    assert rows(table(me.back())) == [
        [("1", "Ann"), ("1", "You"), ("3", "Bo")],
        [("1", "Cy")],
        [("1", "Ann")],
    ]
    assert "18:00" not in json.dumps([browser.storage.data, me.session.data])
    me.wait().click("by-play").sees("lost to mistakes")
    assert {record.deal for record in browser.records("friend") if record.given_away is None} == {8}


def test_the_moves_of_a_deal_show_only_once_it_is_played(me):
    table(load(me.click("open-friends"), CHAT).back()).sees("Play this deal to join")
    me.click(row(me, "Bo")).sees("Bo scored").start().wait(5).finish()
    table(me.back().click("open-friends").wait())
    assert me.click(row(me, "Cy")).wait().place("R" * 50).game == finished(7, Rules(seven=9))
    me.back()
    me.click(row(me, "Bo")).wait().reload().wait()
    assert me.place("R" * 50).game.moves == sent_game(7, first="M" * 14).moves
    assert me.back().view == "standings"


def test_the_table_is_copied_as_text_in_which_a_name_cannot_pass_for_the_player(me):
    table(load(me.start("deal=7").wait(5).finish().back().click("open-friends"), CHAT).back()).wait()
    lines = me.click("copy-table").model.message.splitlines()
    assert [line.partition(" · ")[0] for line in lines[:5]] == [
        "Quick Seven", "1. Me", "1. “\u2068Ann\u2069”", "1. “\u2068You\u2069”", "4. “\u2068Bo\u2069”",
    ]  # fmt: skip


def test_a_friend_who_is_removed_leaves_every_table_and_result(me):
    load(me.start(BO).wait(5).finish().back().click("open-friends"), CHAT).back().wait()
    me.click("friend-1").wait().click("remove-friend").sees("from Bo").click("confirm-yes")
    assert [button.label for button in me.wait().model.deals.rows] == ["Deal 7"]
    assert "Bo" not in table(me).text + me.back().back().click("open-records", "past-game-0").wait().text


def test_rivals_stored_by_version_1_are_in_the_tables(browser):
    browser.storage.data.update(json.loads((DATA / "formats/storage-1.json").read_text("utf-8")))
    answered = {
        record.deal for kind in ("game", "playing") for record in browser.records(kind) if record.rival
    }
    me = browser.tab().click("open-friends").wait()
    assert len(me.model.deals.rows) == len(answered) > 0
    me.click("table-0").sees("A friend")


def test_names_and_results_are_backed_up_merged_and_erased(browser, me):
    shared(me.start(ANN).wait(5).finish(), "Zoë")
    contents = json.loads(write_backup(browser.player()))
    (entry,) = (name for name in contents["entries"] if name.startswith("friend:"))
    contents["entries"][entry] = write_record(browser.records("friend")[0]._replace(score=999))
    other = Browser(1).tab(BO).back().click("open-settings", "open-backup")
    load(other, json.dumps(contents)).click("confirm-yes").wait().sees("Restored 1 result from friends")
    assert {record.score for record in other.browser.records("friend")} == {
        finished(7).score,
        sent_game(7, first="M" * 14).score,
    }
    assert other.browser.storage.data["quick-seven:name"] == "Zoë"
    other.click("erase", "confirm-yes").wait()
    assert list(other.browser.storage.data) == ["quick-seven:settings"]


def test_too_much_text_or_too_many_results_are_refused_in_words(me, monkeypatch):
    monkeypatch.setattr(friends, "MOST_RESULTS", 2)
    me.click("open-friends", "add-results").give("x" * 20_000_001).wait().sees("more than 20 MB")
    load(me, "hello " * 999).sees("no challenge")
    assert len(load(me, CHAT).sees("Added 2 results", "Remove a friend").browser.records("friend")) == 2


def test_the_one_field_offers_one_game_and_files_several(me):
    me.click("open-friends", "add-results").send(Fill("", f"Look!\n{SITE}#{ANN}\nBye"), Do.SUBMIT).sees(
        "Ann scored"
    )
    assert "Bye" not in json.dumps(me.session.data)
    me.click("open-friends", "add-results").send(Fill("", f"{ANN} {BO}"), Do.SUBMIT).wait().sees(
        "Added 1 result."
    )


def test_a_game_is_marked_only_if_no_preview_was_ever_shown(me):
    def toggle():
        me.app.hide()
        me.click("pause-settings", f"setting-{Switch.PREVIEWS}").back()

    me.start("deal=6")
    toggle()
    assert "◆" not in me.click("resume").finish().text
    me.start("deal=7").wait(5)
    toggle()
    toggle()
    assert "◆" in shared(me.reload().click("resume").finish().sees("◆"), "Zoë")
    friend = Browser().tab(me.model.message.partition("#")[2]).sees("without previews")
    table(friend.back().click("open-friends")).sees("◆")
    me.back().start("deal=8")
    toggle()
    me.click("resume")
    toggle()
    assert "◆" not in me.click("resume").finish().text


def test_the_calendar_shows_who_was_beaten_streaks_and_the_wait_and_opens_any_past_day(browser, me):
    for days_ago in (6, 5, 4, 1, 0):
        browser.today = TODAY - timedelta(days_ago)
        me.refresh().start(button="daily").place("L" * 50).back()
    browser.clock_error = -browser.world.epoch() % 86_400_000 - 90 * 60_000
    model = me.click("daily").wait().model
    assert [figure.value for figure in model.figures] == ["2", "3", "1\u00a0h 30\u00a0min"]
    assert [int(cell.button.label) for cell in model.cells if cell.beaten] == [19, 20, 21, 24, 25]
    assert (len(model.cells), me.buttons["day-26"].enabled) == (35, False)
    assert me.click("day-20").view == "result"
    me.back().click("earlier-month", "day-30").sees("30 Nov 2026", "past day").reload().back().sees(
        "November"
    )
    assert me.click("day-30").start().table.caption == "Practice"


def test_a_link_offers_house_rules_for_one_game_or_for_good(me):
    assert me.open("rules=21-9-1-1-0-25-60").sees("Seven\u00a0+9").start().game.rules == Rules(seven=9)
    assert me.browser.player().settings.rules == Rules()
    me.open("rules=21-9-1-1-0-25-60").click("adopt-rules")
    assert me.browser.player().settings.rules == Rules(seven=9)
