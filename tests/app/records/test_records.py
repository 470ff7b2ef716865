import json
from unittest.mock import ANY

import pytest

from game import Rules
from game.app.shell.commands import Load, Pick
from game.player.games.record import Record, read_record, write_record
from tests.games import DATA

BACKUP = json.loads((DATA / "formats/backup-1.json").read_text("utf-8"))
STORAGE = json.loads((DATA / "formats/storage-1.json").read_text("utf-8"))
HISTORY = {key: text for key, text in STORAGE.items() if ":game:" in key}


@pytest.fixture
def regular(browser):
    browser.storage.data.update(HISTORY)
    return browser.tab().click("open-records")


def file(contents):
    data = json.dumps(contents).encode()
    return Load(len(data), lambda done: done(data))


def test_it_is_one_list_with_a_filter_and_every_score_has_its_bonus(regular):
    assert [figure.value for figure in regular.model.figures] == ["3", "142", "123"]
    regular.sees("Fastest: 30.0\u00a0s", "With bonus: 67%")
    assert [row.score for row in regular.model.rows] == ["–", "109", "170", "119", "142"]
    regular.sees("All games (5)", "Real games (3)", "Practice (1)", "House rules (0)", "Given up (1)")
    assert [row.score for row in regular.send(Pick("counted")).model.rows] == ["109", "119", "142"]


def test_the_coach_catches_up_on_games_that_it_never_saw(regular):
    assert regular.model.skill.chart is None
    assert len(regular.wait().model.skill.chart.points) == 3


def test_the_list_turns_pages(me):
    record = read_record(BACKUP["games"][1])
    games = [write_record(Record(f"{n:x}", n, *record[2:])) for n in range(15)]
    me.click("open-records", "records-backup").send(file(BACKUP | {"games": games})).wait().back()
    assert (len(me.model.rows), me.buttons["newer-games"].enabled) == (10, False)
    assert (len(me.click("older-games").model.rows), me.buttons["older-games"].enabled) == (5, False)


def test_the_pages_hold_every_game_once_and_a_reload_keeps_the_place(browser):
    record, history = read_record(BACKUP["games"][1])._replace(practice=None), browser.player().history
    for n in range(1, 26):
        history.file(record._replace(id=f"{n:x}", started=n, deal=n, score=None if n % 4 == 0 else n))
    me = browser.tab().click("open-records")
    pages = [me.model, me.click("older-games").model, me.click("older-games").model]
    assert [row.button.label for page in pages for row in page.rows] == [
        f"Deal {n}" for n in range(25, 0, -1)
    ]
    before = me.send(Pick("abandoned"), Pick("")).click("older-games").model
    assert me.reload().model == before


def test_a_restore_says_what_it_changed(me):
    me.click("open-settings", "open-backup").send(file(BACKUP)).wait()
    assert me.sees("Restored 6 games.", "Its house rules now apply").scene.theme == "dark"
    assert me.send(file(BACKUP)).wait().model.status == "Restored 0 games. 6 games were here already."


def test_a_restore_runs_to_its_end_when_its_sheet_is_closed(me):
    me.click("open-records", "records-backup").send(file(BACKUP)).back().wait()
    me.sees("Restored 6 games.", "Real games (3)")


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        (Load(20_000_001, None), "larger than 20 MB"),
        (Load(9, lambda done: done(None)), "could not be read"),
        (file(BACKUP | {"version": 2}), "newer version"),
        (file({"games": BACKUP["games"]}), "not a Quick Seven backup"),
    ],
)
def test_a_bad_file_changes_nothing_and_says_why(browser, regular, chosen, cause):
    assert (
        regular.click("records-backup")
        .send(chosen)
        .wait()
        .sees(cause, "Nothing was changed.")
        .model.is_problem
    )
    assert browser.storage.data == HISTORY | {"quick-seven:ladder": ANY}


@pytest.mark.parametrize(
    ("changes", "aside"),
    [
        ({"games": ["1 a", *BACKUP["games"], "3 a"]}, ["1 a", "3 a"]),
        ({"games": [7, *BACKUP["games"]], "entries": {"friend:7:a": "2 b", "x": 3}}, ["2 b", "3", "7"]),
        ({"settings": BACKUP["settings"] | {"theme": " Dark", "sound": "no"}}, ['{"sound": "no"}']),
        ({"set_aside": "x"}, ['"x"']),
    ],
)
def test_what_is_sound_is_restored_and_the_rest_is_set_aside_and_counted(browser, me, changes, aside):
    me.click("open-settings", "open-backup").send(file(BACKUP | changes)).wait()
    assert me.sees("Restored 6 games.", f"{len(aside)} entr", "set aside").scene.theme == "dark"
    kept = (text.partition("in a backup\n")[2] for text in browser.storage.data.values())
    assert sorted(filter(None, kept)) == aside


def test_a_file_that_is_cut_short_gives_the_games_that_it_still_has(me):
    text = json.dumps(BACKUP, indent=1)
    data = text[: text.index(BACKUP["games"][3]) + 30].encode()
    me.click("open-settings", "open-backup").send(Load(len(data), lambda done: done(data))).wait()
    me.sees("cut short or damaged, at line", "Restored 3 games.")


def test_a_second_restore_waits_for_the_first_and_a_backup_for_both(browser, me):
    first, second = (file(BACKUP | {"games": games}) for games in (BACKUP["games"][:2], BACKUP["games"][2:]))
    me.click("open-settings", "open-backup").send(first, second).click("save-backup", "save-backup")
    assert (me.model.progress, browser.asked) == (0, [])
    me.wait().sees("Restored 3 games. Its house rules now apply. Settings can reset them. Restored 3 games.")
    ((_, _, backup),) = browser.asked
    assert len(json.loads(backup)["games"]) == 5


def test_restoring_again_does_not_bring_back_house_rules_that_were_reset(browser, me):
    me.click("open-settings", "open-backup").send(file(BACKUP)).wait().back()
    me.click("open-house-rules", "reset-rules").back().click("open-backup").send(file(BACKUP)).wait()
    assert ("house rules" in me.model.status, browser.player().settings.rules) == (False, Rules())


def test_erasing_asks_first(browser, regular):
    assert regular.click("records-backup", "erase").model.yes.style == "danger"
    assert len(regular.back().browser.records()) == 5
    regular.click("erase", "confirm-yes").wait().sees("erased").back().sees("All games (0)")
    assert browser.records() == []
