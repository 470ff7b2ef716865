import json
from datetime import date, timedelta
from itertools import permutations

import pytest

from game import Rules
from game.app.shell.commands import Do
from game.coach import best_possible, daily_puzzles
from game.coach.slices import finish
from game.player import backup
from game.player.games.puzzles import PuzzleLog, Solving
from tests.app.visitor import SITE, Browser

DAY = date(2026, 3, 4)


@pytest.fixture
def solver(me):
    """Someone who has been taught, looking at a past day's puzzles."""
    me.open(f"puzzles={DAY}").click("puzzles-play").place("L").click("leave")
    return me


def face_up(me):
    return me.model.panel.face_up


def solve(me):
    return me.place(best_possible(me.game).moves)


def wrong_move(game):
    target = best_possible(game).score
    return next((seat for seat in "LMR" if best_possible(game.place(seat)).score < target), None)


def go_wrong(me):
    """Returns the last position from which the target could be made."""
    while not wrong_move(me.game):
        me.place("L")
    before = me.game
    me.place(wrong_move(before))
    return before


def marks(me):
    return [button.detail for button, _ in me.model.puzzles]


def test_the_first_puzzle_teaches_the_trick_once(me):
    me.click("puzzles", "puzzles-play").sees("Your first puzzle", "Bust a hand on purpose")
    assert (me.game.score, face_up(me).target, me.table.milliseconds, me.table.rival) == (0, 18, None, None)
    assert {seat: tag.caption for seat, tag in me.table.tags.items()} == {"L": "Gets 7"}
    me.place("MR").sees("11 points short.").click("start-again").place("L").sees("Solved!")
    me.click("onward").sees("Short puzzle").click("leave")
    assert marks(me) == ["", "", ""]
    me.click("puzzle-2").sees("Long puzzle")


def test_the_row_is_the_rest_of_the_deck_and_frames_what_a_cleared_hand_is_dealt(solver):
    solver.click("puzzle-2")
    start, framed = daily_puzzles(DAY)[2], 0
    assert face_up(solver).target == best_possible(start).score - start.score
    for seat in best_possible(start).moves:
        row, was_tagged = face_up(solver), seat in solver.table.tags
        assert row.cards == start.deck[solver.game.played + 1 :]
        assert ("To come: " in solver.heard) == bool(row.cards)
        dealt = tuple(event.card for event in solver.place(seat).game.events if event.kind == "dealt")
        assert dealt == (row.cards[: row.dealt] if was_tagged else ())
        framed += was_tagged
    assert framed
    assert face_up(solver).is_solved


def test_each_is_marked_by_how_it_was_solved_and_leads_to_the_next(solver):
    solve(solver.click("puzzles-play")).sees("Solved at the first go!").click("onward")
    go_wrong(solver.sees("Medium puzzle"))
    solve(solver.click("undo")).click("onward", "hint")
    solve(solver).sees("Solved, with a hint!").click("onward")
    assert marks(solver) == ["First go", "Solved", "With a hint"]
    solver.sees("3 puzzles solved in all").click("share")
    line = f"Quick Seven · Puzzles · 4 Mar 2026 ⭐✅💡 {SITE}#puzzles=2026-03-04"
    assert solver.browser.asked[-1] == ("copy", line)
    solver.back().click("puzzles-more").sees("3 Mar 2026")


def test_leaving_hides_no_wrong_move_and_tells_of_none(solver):
    go_wrong(solver.click("puzzle-0"))
    before = solver.click("leave").model.puzzles[0]
    assert before[1] is Solving.UNTRIED
    solve(solver.click("puzzle-0")).click("leave")
    assert marks(solver)[0] == "Solved"


def test_playing_a_solved_puzzle_again_changes_nothing(solver):
    solve(solver.click("puzzle-0")).click("leave", "puzzle-0", "hint")
    assert marks(solve(solver).click("leave"))[0] == "First go"


def test_a_hint_goes_back_to_the_first_wrong_move_and_survives_a_reload(solver):
    solver.click("puzzle-2")
    solver.place(best_possible(solver.game).moves[:1])
    before = go_wrong(solver)
    solver.place("L" * 16).sees("short.").send(Do.HINT).sees("took you back").reload()
    assert solver.game == before
    [seat] = (seat for seat, tag in solver.table.tags.items() if tag.best)
    assert best_possible(before.place(seat)).score == face_up(solver).target
    assert solver.back().model.day == "4 Mar 2026"


def test_today_shows_on_the_start_screen_and_nothing_else_is_stored(solver):
    before = set(solver.browser.storage.data)
    solve(solver.back().click("puzzles", "puzzles-play")).click("leave")
    assert not solver.buttons["puzzles-later"].enabled
    assert solver.back().buttons["puzzles"].detail == "1 of 3 solved"
    added = {key: text for key, text in solver.browser.storage.data.items() if key not in before}
    assert added == {f"quick-seven:puzzles:{solver.browser.world.today()}": "500"}


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("puzzles=2999-01-01", "The puzzles for 1 Jan 2999 open on that day"),
        ("puzzles=2026-02-30", "That link has no date"),
        ("puzzles=", "That link has no date"),
        ("puzzles=2026-03-04&rules=10-21-1-1-10-60-0", "other points"),
    ],
)
def test_a_link_that_is_wrong_says_why(browser, link, message):
    me = browser.tab(link).sees(message).reload().sees(message)
    assert "2999" not in me.model.day
    assert not me.click("puzzles-earlier").model.problem


def test_a_site_with_other_points_has_its_own_puzzles_and_links(browser):
    rules = Rules(seven=10)
    me = browser.tab(f"puzzles={DAY}", rules).click("puzzle-0").place("L").click("onward")
    assert me.game.deck == daily_puzzles(DAY, rules)[0].deck
    solve(me).click("leave", "share")
    link = browser.asked[-1][1].partition("#")[2]
    assert not Browser().tab(link, rules).model.problem
    Browser().tab(link).sees("other points")


def test_points_that_allow_no_puzzle_are_told(browser):
    me = browser.tab(rules=Rules(seven=0, quick_seven=0)).click("puzzles", "puzzle-0").wait()
    assert me.sees("These points allow no good puzzle.").model.puzzles == ()


def test_backups_merge_in_any_order_and_erasing_removes_them():
    files = []
    for solvings in ((5, 0, 1), (3, 2, 4), (1, 4, 0)):
        player = Browser().player()
        PuzzleLog(player.store).merge(f"puzzles:{DAY}", tuple(map(Solving, solvings)))
        PuzzleLog(player.store).note(DAY - timedelta(len(files) + 1), 1, Solving.LATER)
        files.append(finish(backup.writing_backup(player)).encode())
    for order in permutations(files):
        player = Browser().player()
        for file in order * 2:
            finish(backup.restoring(player, file))
        log = PuzzleLog(player.store)
        assert (log.on(DAY), log.count_solved()) == ((5, 4, 4), 6)
    finish(player.history.erasing(player.world.epoch()))
    assert json.loads(finish(backup.writing_backup(player)))["entries"] == {}


def test_a_damaged_day_is_set_aside(browser):
    browser.storage.data[f"quick-seven:puzzles:{DAY}"] = "9x"
    assert marks(browser.tab(f"puzzles={DAY}")) == ["", "", ""]
    assert f"puzzles:{DAY}\n9x" in browser.storage.data.values()
