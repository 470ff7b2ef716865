"""Groups, as people use them: on several phones, over days, with a chat between them."""

import json
import random
from statistics import mean

import pytest

from game import Rules
from game.app.learn.guide import STEPS
from game.app.shell.commands import Do, Fill
from game.coach.slices import finish
from game.player.contest import results_in
from game.player.sharing.results import finding
from tests.app.friends.chat_group import NAMES, Phone, day, plain, simulate
from tests.games import DATA
from tests.player.device import erase, write_backup

BADLY = "M" * 14


@pytest.fixture
def ann():
    return Phone("Ann", 1)


@pytest.fixture
def ben():
    return Phone("Ben", 2)


def turn(phone, number, link, first=""):
    phone.on(number).open(link).play(first)
    return phone.share()


def restore(phone, backup):
    phone.home().click("open-settings", "open-backup").give(backup).wait()


@pytest.mark.parametrize(
    ("size", "least", "longest"),
    [(2, 0.9, 250), (4, 0.9, 250), pytest.param(12, 0.85, 1_000, marks=pytest.mark.exhaustive)],
)
def test_three_weeks_in_three_time_zones(size, least, longest):
    how = {"zones": (0, 9, -8), "misses": 0.15, "crossings": 0.1, "changes_phone": True}
    shares, lengths = simulate(size, seed=size, **how)
    assert mean(share for week in shares for share in week) >= least
    assert max(lengths) <= longest


def test_the_routine_is_the_link_then_start_then_share(ann, ben):
    link = turn(ann, 0, ann.start_group())
    me = ben.open(link).me
    assert (me.phase, me.buttons["start"].style, list(ben.rows)) == ("ready", "primary", ["Ann"])
    assert "learn" in me.sees("Family", "Newest link: Ann").buttons
    score, anns = ben.play(BADLY), ann.browser.records()[0].final_score
    assert (me.model.ways.obvious.id, "share" in me.buttons) == ("share-group", True)
    me.wait().sees("Ann wins")
    ann.open(ben.share()).me.sees("You lead so far")
    assert ben.message.splitlines()[1:3] == [
        f"Ann {anns} · Ben {score}",
        f"This week · Ann leads so far · {anns}",
    ]
    assert [(result.name, result.score) for result in results_in(ben.message)] == [("Ben", score)]
    assert list(ann.rows) == ["You", "Ben"] == list(ann.me.reload() and ann.rows)


def test_the_guide_leads_from_the_table_to_the_daily_deal(ann, ben):
    me = ben.open(ann.start_group()).me.click("learn")
    me.place(step.seat for step in STEPS).click("onward")
    assert ben.browser.records("playing")[0].deal == day(0)


def test_opening_a_link_or_starting_to_answer_enrols_nobody(ann, ben):
    link = ann.start_group()
    ben.open(link).play()
    ben.me.click("share-group").click("name-done").sees("Type a name first.").back()
    assert [member.name for member in ben.group.members.values()] == ["Ann"]


def test_a_second_phone_is_the_same_member_and_the_lower_score_stands_on_both(ann, ben):
    link = ann.start_group()
    high = ann.open(link).play()
    link, other = ann.share(), Phone("Ann", 3)
    low = other.open(link).play(BADLY)
    ann.open(other.share(member="Ann"))
    assert low < high
    assert (list(ann.rows), ann.days_of("You")[0]) == (["You"], str(low))
    assert not ann.rows["You"].days[0].is_unsent
    other.on(1).open(turn(ann, 1, link)).me.sees("from another device")


def test_the_answer_can_be_changed_and_leaves_no_one_behind_who_never_shared(ann, ben):
    ben.open(ann.start_group()).play()
    ben.browser.can_share = ben.browser.dismisses_share = True
    ben.share()
    me = ben.home().click("open-friends", "open-group", "group-me")
    me.send(Fill("name", "Benjamin")).click("name-done").sees("Benjamin").back()
    assert ben.rows["You"].days[0].is_unsent
    assert set(ann.open(ben.share()).rows) == {"You", "Benjamin"}


def test_two_newcomers_of_one_name_stay_two_people(ann):
    link = ann.start_group()
    for seed in (5, 6):
        ann.open(turn(Phone("Sam", seed), 0, link))
    assert set(ann.rows) == {"You", "Sam", "Sam (2)"}


def test_twelve_take_no_new_name_but_a_merge_drops_nobody(ann):
    link = ann.start_group()
    for seed, name in enumerate(NAMES[:10], 10):
        link = turn(Phone(name, seed), 0, link)
    late = [turn(Phone(name, seed), 0, link) for seed, name in ((30, "Kavya"), (31, "Lucas"))]
    assert len(ann.open(late[0]).open(late[1]).rows) == 13
    ann.play()
    last = Phone("Mia", 40).open(ann.share())
    last.play()
    asked = last.me.click("share-group").sees("full").model
    assert (len(asked.choices), asked.done) == (13, None)


def test_a_missed_day_is_told_from_one_not_heard_of_and_an_unsent_score_is_marked(ann, ben):
    link = turn(ben, 2, turn(ann, 0, ann.start_group()))
    score = ann.on(3).open(link).play()
    ann.open(link).me.sees("not been sent", "Newest link: Ben, 24 hours ago")
    assert ann.days_of("Ben")[:2] + ann.days_of("You")[1:4] == ["–", "–", "–", "–", str(score)]
    assert ann.me.model.resume.id == "share-group"
    ann.share()
    assert not any(each.is_unsent for each in ann.rows["You"].days)
    assert ben.on(3).open(link).days_of("Ann")[1:4] == ["?", "?", ""]


def test_the_winner_is_named_from_monday_with_any_sunday_that_is_unheard(ann, ben):
    link = turn(ben, 5, turn(ann, 5, ann.on(5).start_group()), BADLY)
    link = turn(ann, 6, link)
    assert "won" not in ann.open(link).me.text
    assert (
        plain(ann.on(7).open(link).me.model.week.table.last_week)
        == "You won! No Sunday score has come from: Ben"
    )
    assert ann.rows["You"].detail == "1 week won"
    assert ann.me.click("last-week").model.week.headline == "You won!"
    link = turn(ben, 9, link)
    assert ann.on(9).open(link).me.model.week.table.last_week == "You won!"
    assert Phone("Cy", 3).on(9).open(link).me.sees("Ann won!")
    assert Phone("Cy", 3).on(10).open(turn(ben, 10, link)).me.model.week.table.last_week == ""


def test_someone_who_joins_on_monday_does_not_win_the_week_before(ann, ben):
    link = turn(ann, 6, ann.on(6).start_group(), BADLY)
    ben.on(6).play()
    ann.on(7).open(turn(ben, 7, link))
    assert ann.me.model.week.table.last_week == ""


def test_links_merge_alike_in_any_order_from_tabs_chats_and_backups(ann, ben):
    links, east = [ann.start_group()], Phone("Eve", 3, zone=13)
    for number in range(3):
        links += [turn(phone, number, links[-1]) for phone in (ann, ben)] + [turn(east, number, links[0])]
    tables = []
    for seed in range(3):
        phone, order = Phone("Cy", 9).on(4), random.Random(seed).sample(links * 2, len(links) * 2)
        tabs = [phone.me, phone.browser.tab()]
        for at, link in enumerate(order):
            tabs[at % 2].open(link)
        tables.append(phone.group)
        assert len([key for key in phone.browser.storage.data if ":group:" in key]) == 1
    reader, restored, half = (Phone("Cy", 9).on(4) for _ in range(3))
    reader.home().click("open-friends", "add-results").give("\n".join(links)).wait().sees("Family")
    for at, link in enumerate(links):
        (half if at % 2 else restored).open(link)
    restore(restored, write_backup(half.browser.player()))
    assert all(table == tables[0] for table in (*tables, reader.group, restored.group))
    assert sum(score is not None for score in tables[0].scores.values()) == 9


def test_only_real_attempts_under_the_groups_points_enter(ann, ben):
    link = ann.start_group()
    ann.open(link).me.start().send(Do.HINT).click("confirm-yes").finish()
    assert "share-group" not in ann.me.buttons
    assert ann.open(link).days_of("You")[0] == "–"
    club = Phone("Cy", 3, rules=Rules(seven=9)).open(link)
    club.me.sees("other points")
    club.play()
    assert "share-group" not in club.me.buttons


def test_nothing_of_a_group_travels_but_in_a_share_to_it(ann, ben):
    family, work = turn(ben, 0, ben.start_group()), Phone("Boss", 3).start_group("Work")
    ann.open(work).open(family).play()
    asked = ann.me.click("share-group").model
    ann.me.click(next(each.id for each in asked.choices if plain(each.label) == "Work"))
    message = ann.me.send(Fill("name", "Ms A")).click("name-done").model.message
    found = finish(finding(message))
    [group] = found.groups.values()
    assert (group.name, {member.name for member in group.members.values()}) == ("Work", {"Boss", "Ms A"})
    assert (found.results[0].signature.answers, "Ben" in message) == ("", False)
    message = ann.me.back().click("share").send(Fill("name", "Ann"), Do.SUBMIT).model.message
    assert [word for word in ("group=", "Ben", "Work", "Family", "Ms A") if word in message] == []


def test_a_group_that_was_left_stays_left_until_a_share(ann, ben):
    link = turn(ben, 0, ann.start_group())
    backup = write_backup(ben.browser.player())
    assert ben.home().click("open-friends", "open-group", "leave-group", "confirm-yes").model.groups == ()
    restore(ben, backup)
    ben.on(1).open(link).me.sees("You have left")
    ben.play()
    assert "share-group" not in ben.me.buttons
    ben.open(link).share()
    assert len(ben.groups.followed()) == 1


def test_a_hidden_member_is_still_passed_on_and_a_quiet_one_is_not(ann, ben):
    ann.open(turn(ben, 0, ann.start_group()))
    ann.home().click("open-friends", "open-group", "shown-0").back().sees("1 member is hidden.")
    assert list(ann.rows) == ["You"]
    link = ann.share()
    for number, names in ((20, {"Ann", "Ben"}), (21, {"Ann"})):
        link = turn(ann, number, link)
        assert set(Phone("Cy", 3).on(number).open(link).rows) == names


def test_a_link_cut_or_altered_anywhere_in_its_group_keeps_its_game_and_says_so(ann):
    link = turn(ann, 0, ann.start_group())
    start = link.index("&")
    altered = [
        link[:at] + ("0" if link[at] != "0" else "1") + link[at + 1 :]
        for at in range(start + 7, len(link), 5)
    ]
    for text in [link[:end] for end in range(start, len(link), 3)] + altered:
        phone = Phone("Ben", 2).open(text)
        phone.me.sees("Ann scored", "table in this link was cut short")
        assert phone.groups.followed() == []
    Phone("Ben", 2).open(ann.start_group("Work")[:-3]).me.sees("table in this link was cut short")
    Phone("Ben", 2).open(link[:20] + link[21:]).me.sees("Family", "The game in this link was cut")


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("&", "%26").replace("=", "%3D"),
        lambda link: "\r\n> ".join(link[at : at + 23] for at in range(0, len(link), 23)),
    ],
)
def test_a_pasted_message_opens_the_table_whatever_mail_did_to_it(ann, ben, mangle):
    text = f"look https://example.org/#{mangle(turn(ann, 0, ann.start_group()))} see you"
    ben.home().click("open-friends", "add-results").send(Fill("text", text), Do.SUBMIT).wait()
    assert list(ben.rows) == ["Ann"]


def test_twelve_of_the_longest_names_fit_and_whole_names_win(ann):
    rules = Rules(999, 999, 999, 999, True, 999, 3_600)
    phones = [Phone(chr(0x1F600 + at) * 24, at, rules=rules) for at in range(12)]
    link = phones[0].start_group("\U0001f3f4" * 24)
    for number in (0, 9):
        for at, phone in enumerate(phones):
            link = turn(phone, number, link, BADLY[:at])
            assert len(link) < 1_000
    assert plain(phones[0].open(link).me.model.callout.title).endswith("\U0001f3f4" * 24)
    assert len(phones[0].rows) == 12


def test_erase_takes_the_groups(ann):
    turn(ann, 0, ann.start_group())
    erase(ann.browser.player())
    assert [key for key in ann.browser.storage.data if "group" in key] == []


def test_four_fit_in_250_characters_on_a_wednesday_under_the_longest_name():
    phones = [Phone(name, at) for at, name in enumerate(NAMES[:4])]
    link = phones[0].start_group("The Wednesday Card Shark")
    for number in range(10):
        for at, phone in enumerate(phones):
            link = turn(phone, number, link, BADLY[: 3 * at])
    assert len(f"#{link}") <= 250


def test_the_first_form_of_a_link_and_of_its_storage_still_read(ann, ben):
    frozen = json.loads((DATA / "formats/group-1.json").read_text("utf-8"))
    ann.on(2).open(frozen["link"])
    ben.on(2).browser.storage.data.update(frozen["storage"])
    ben.home().click("open-friends").sees("Café 7")
    assert ann.days_of("Ann")[:2] == ben.days_of("Ann")[:2] == ["190", "?"]
    assert ann.days_of("Zoë")[:3] == ben.days_of("You")[:3] == ["–", "–", "105"]


def test_a_result_gives_the_place_in_the_group_and_then_leads_to_the_table(ann, ben):
    link = turn(Phone("Cy", 3), 0, turn(ann, 0, ann.start_group()), "L" * 20)
    ben.open(link).play("MRL")
    scores = sorted((row.days[0].score for row in Phone("Di", 4).open(link).rows.values()), key=int)
    assert int(scores[0]) < ben.me.model.final < int(scores[1])
    assert (ben.me.wait().model.verdict, ben.me.model.mood) == ("Place 2 of 3 so far", "plain")
    ben.share()
    assert (ben.me.model.ways.obvious.id, "share-group" in ben.me.buttons) == ("group-table", True)
    ben.me.send(Do.GO)
    assert list(ben.rows) == ["Ann", "You", "Cy"]
    assert ben.open(link).me.buttons["start"].label == "Play the Rookie"


def test_the_start_screen_tells_of_a_score_that_was_not_sent(ann):
    ann.open(ann.start_group()).play()
    assert ann.home().wait().sees("Not sent to your group yet").click("daily").view == "friends"
    ann.share()
    assert "Not sent" not in ann.home().wait().text
