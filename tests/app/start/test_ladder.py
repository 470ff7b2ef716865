"""The ladder as a player meets it."""

from datetime import timedelta
from functools import cache

import pytest

from game import Game, Rules
from game.app.shell.commands import Do, Fill
from game.coach import OPPONENTS
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from game.player.games.ladder import FIRST_DEALS
from game.player.games.match import Match, is_open
from game.player.games.record import Record, replayed
from tests.app.visitor import Browser, challenge
from tests.games import finished
from tests.player.device import TODAY, erase, write_backup

LADDER = "quick-seven:ladder"


@cache
def by_score(opening):
    """Some whole games on these cards, the worst first."""
    games = [opponent.play(opening) for opponent in OPPONENTS[:6]]
    for seat in "LMR":
        game = opening
        while not game.is_over:
            game = game.place(seat)
        games.append(game)
    return sorted(games, key=lambda game: game.score)


def win(me):
    """With the bonus, which the first three opponents never get."""
    return me.place(by_score(me.game)[-1].moves).wait(3_000)


def lose(me):
    return me.wait(70_000).place(by_score(me.game)[0].moves).wait(3_000)


def standing(browser):
    return finish(browser.player().ladder.updating())


def put_at(browser, *match):
    browser.storage.data[LADDER] = ",".join(map(str, Match(*match)))


def restore(browser, other):
    return browser.tab().click("open-settings", "open-backup").give(write_backup(other.player())).wait()


def test_four_wins_take_a_newcomer_up_and_their_chosen_deals_count(browser, me):
    assert me.model.match[1][:4] == (0, "The Rookie", 0, 0)
    win(me.start()).sees("You win by", "Next game")
    assert (me.model.match.score, me.model.scored_for) == ("1–0", "mine")
    lose(me.start(button="again")).sees("The Rookie wins by")
    win(me.start(button="again"))
    win(me.start(button="again")).sees("One more win")
    win(me.start(button="again")).sees("You beat the Rookie!", "Next: The Tourist", "Play the Tourist")
    assert [game.deal for game in browser.records()][: len(FIRST_DEALS)] == list(FIRST_DEALS)
    assert me.back().model.match[1][:4] == (1, "The Tourist", 0, 0)
    assert me.start().wait(200).table.rival.title == "The Tourist"


def test_a_lost_match_starts_again_and_offers_a_lesson(browser):
    put_at(browser, 2, 0, 0, 1, 3)
    me = lose(browser.tab().start()).sees("You lost the match", "New match")
    assert standing(browser) == Match(2, lost=1)
    assert me.click("lesson-link").back().view == "result"


def test_a_tie_is_not_counted(browser):
    put_at(browser, 5, 0, 0, 3, 3)
    me = browser.tab().start()
    me.place(OPPONENTS[5].play(me.game).moves).wait().sees("It is a tie", "does not count")
    assert standing(browser) == Match(5, 0, 0, 3, 3)


def test_the_house_is_met_again_and_its_matches_are_tallied(browser, monkeypatch):
    monkeypatch.setattr("game.player.games.rival.OPPONENTS", (*OPPONENTS[:6], OPPONENTS[0]))
    put_at(browser, 6, 0, 2, 3, 0)
    me = win(browser.tab().start()).sees("You beat the House!", "Matches: 1–2")
    assert (me.model.promotion.coming, standing(browser)) == (None, Match(6, 1, 2))
    assert me.click("puzzles-link").view == "puzzles"
    me.back()
    assert "I beat the House!" in me.click("share", "name-done").model.message
    assert me.back().back().model.match[1].is_champion


def test_play_resumes_the_open_game_from_any_tab_and_after_any_other_game(browser, me):
    game = me.start().place("LM").game
    assert browser.tab().start().game == game
    assert me.menu().start(button="daily").finish().click("again").game == game
    assert len(browser.records("playing")) == 1


@pytest.mark.parametrize("command", [Do.HINT, Do.UNDO])
def test_help_loses_the_game_after_a_warning_however_it_then_ends(browser, me, command):
    me.start().place("L").send(command).sees("counts this game as lost").click("confirm-no")
    me.send(command).click("confirm-yes").finish().sees("counts this game as lost")
    assert (me.model.scored_for, standing(browser)) == ("theirs", Match(losses=1))


def test_the_open_game_is_put_first_and_is_lost_if_its_cards_are_played_under_other_rules(browser, me):
    game = me.start().place("LM").game
    link = challenge(FIRST_DEALS[0], Rules(seven=9))
    assert me.open(link).sees("the match counts it as lost").send(Do.GO).game == game
    assert standing(browser) == Match()
    me.start(link).finish()
    assert standing(browser) == Match(losses=1)


def test_a_helped_game_that_is_never_finished_is_lost_all_the_same(browser, me):
    me.start().send(Do.HINT).click("confirm-yes")
    assert browser.tab().wait().model.match[1].score == "0–1"


def test_giving_up_loses_the_game_after_a_warning(browser, me):
    first = me.start().game
    me.send(Do.PAUSE).click("new-game").sees("counts as a loss").click("confirm-no")
    assert standing(browser) == Match()
    assert me.click("new-game", "confirm-yes").game != first
    assert standing(browser) == Match(losses=1)


def test_giving_up_the_deciding_game_shows_the_lost_match(browser):
    put_at(browser, 0, 0, 0, 0, 3)
    me = browser.tab().start().send(Do.PAUSE).click("new-game", "confirm-yes").wait()
    assert "lesson-link" in me.sees("You lost the match").buttons


def test_a_game_is_scored_though_the_page_closes_on_its_last_card(browser, me):
    me.start().place(by_score(me.game)[-1].moves)
    assert browser.tab().wait().model.match[1].score == "1–0"
    assert me.wait().model.match.score == "1–0"
    assert standing(browser) == Match(wins=1)


def test_no_other_kind_of_game_touches_the_match(browser):
    put_at(browser, 2, 0, 0, 1, 1)
    me = browser.tab()
    me.start("deal=7").finish().sees("The Regular").start(challenge(8)).finish().back()
    me.start(button="daily").finish().back()
    me.click("open-ladder").start(button="play-0").finish().sees("The Rookie")
    me.start(button="again").finish().sees("The Rookie").back()
    assert me.click("open-ladder").start(button="play-alone").table.rival is None
    assert me.finish().start(button="again").table.rival is None
    me.finish().back().click("open-settings", "open-house-rules").send(Fill("seven", "9")).back().back()
    assert me.start().finish().sees("The Regular").model.match is None
    assert standing(browser) == Match(2, 0, 0, 1, 1)


def test_only_opponents_who_have_been_reached_can_be_played(browser):
    put_at(browser, 2)
    ids = {name for name in browser.tab().click("open-ladder").buttons if name.startswith("play")}
    assert ids == {"play-0", "play-1", "play-match", "play-alone"}


def test_a_match_without_the_bonus_leaves_it_out_on_both_sides_but_not_of_the_records(browser):
    put_at(browser, 3)
    me = browser.tab().click("open-settings", "setting-matches_without_bonus").back().start().wait(200)
    opening = me.game
    assert (me.table.rival.bonus, me.table.countdown) == (0, None)
    scores = [side.score for side in me.finish().model.sides]
    assert scores == [me.game.score, OPPONENTS[3].play(opening).score]
    assert me.model.final == me.game.score + 25


def test_no_hurry_leaves_the_bonus_in_every_game_that_is_no_match(browser):
    put_at(browser, 3)
    me = browser.tab().click("open-settings", "setting-matches_without_bonus").back()
    assert me.click("open-ladder").start(button="play-0").table.bonus
    assert me.start("deal=7").table.bonus
    assert me.finish().model.sides[0].score == me.game.score + 25


def test_a_friends_reply_changes_no_match_and_a_link_names_no_opponent(browser, me):
    lose(me.start())
    mine = browser.records()[0]
    friend = Browser().tab(me.click("share", "name-done").model.message.partition("#")[2])
    assert friend.start().table.rival.opponent is None
    me.open(challenge(mine.deal)).click("compare").wait()
    del browser.storage.data[LADDER]
    assert (me.model.match, browser.tab().wait().model.match[1].score) == (None, "0–1")


def test_the_furthest_place_stands_whichever_way_two_devices_are_merged(browser):
    other = Browser(1)
    put_at(other, 0, 0, 0, 3, 0)
    win(other.tab().start())
    other.clock_error = -(10**10)
    win(other.tab().start())
    lose(browser.tab().start()).start(button="again")
    for here, there in ((browser, other), (other, browser)):
        restore(here, there)
        assert here.tab().wait().model.match[1][:4] == (1, "The Tourist", 1, 0)
    assert browser.player().ladder.open_game() is None


def test_matches_against_the_house_on_two_devices_add_up(browser):
    other = Browser(1)
    for device in (browser, other):
        put_at(device, 6, 0, 0, 0, 3)
        device.tab().start().send(Do.PAUSE).click("new-game", "confirm-yes")
    restore(browser, other)
    assert browser.tab().wait().model.match[1].matches == "Matches: 0–2"


def test_the_ladder_outlasts_a_change_of_the_sites_points_but_not_an_erase(browser):
    put_at(browser, 1, 0, 0, 3, 0)
    win(browser.tab(address="/a/").start()).start(button="again")
    me = browser.tab(rules=Rules(seven=10), address="/a/").wait()
    assert me.model.match[1].name == "The Regular"
    me.click("open-settings", "open-backup", "erase", "confirm-yes").wait().back().back()
    assert me.wait().model.match[1][:4] == (0, "The Rookie", 0, 0)


def test_making_room_spares_the_game_that_holds_the_place(browser, me):
    lose(me.start())
    for deal in (7, 8, 9):
        me.start(f"deal={deal}").finish().wait(1)
    spare = browser.player().history.finding_spare()
    assert not any(game.texts().get("match") for game in finish(spare))


def test_a_deal_that_was_removed_for_room_stays_seen_in_a_backup_too_until_an_erase(browser, me):
    me.start().wait(1).send(Do.PAUSE).click("new-game").start(button="confirm-yes").finish().wait(3_000)
    history = browser.player().history
    finish(history.dropping(finish(history.finding_spare())))
    assert [game.deal for game in browser.records()] == [FIRST_DEALS[1]]
    assert me.start(button="again").game.deck == numbered_deck(FIRST_DEALS[2])
    restore(other := Browser(1), browser)
    other.tab(f"deal={FIRST_DEALS[0]}").sees("already seen")
    erase(other.player())
    assert other.player().practice_on(FIRST_DEALS[0]) is None


@pytest.mark.parametrize(
    ("given_away", "milliseconds", "opponent"),
    [(6_000, 90_000, 0), (1_200, 90_000, 2), (1_200, 40_000, 4), (0, 40_000, 5)],
)
def test_a_history_from_before_the_ladder_is_placed_once(browser, given_away, milliseconds, opponent):
    for deal in (11, 12, 13):
        game = replayed(Record(f"{deal}", deal, deal, Rules(), finished(deal).moves, milliseconds))
        browser.player().history.file(game._replace(given_away=given_away))
    me = browser.tab().wait()
    assert me.model.match[1].opponent == opponent
    win(me.start("deal=7"))
    del browser.storage.data[LADDER]
    assert browser.tab().wait().model.match[1].opponent == opponent


def test_the_start_screen_reads_no_history_once_the_ladder_is_cached(browser, me, monkeypatch):
    win(me.start())
    monkeypatch.setattr("game.player.games.history.History.shelving", None)
    assert browser.tab().model.match[1].score == "1–0"


def test_the_house_thinks_in_spare_time_and_goes_on_where_a_move_interrupted_it(browser, monkeypatch):
    put_at(browser, 6)
    started, playing = [], type(OPPONENTS[6]).playing
    monkeypatch.setattr(type(OPPONENTS[6]), "playing", lambda *args: started.append(1) or playing(*args))
    me = browser.tab().start().place("L")
    assert (me.table.rival.title, me.table.rival.score, started) == ("The House", None, [])
    for seat in "MR":
        browser.time += 120
        me.work_a_little(3).place(seat)
    me.wait(200)
    record = browser.records("playing")[0]
    assert started == [1]
    assert record.texts().get("vs6") == OPPONENTS[6].play(Game.deal(numbered_deck(record.deal))).moves
    assert record.rival is None


def test_the_daily_deal_is_played_against_all_seven(browser, me):
    opening = me.start(button="daily").game
    result = me.finish().model
    theirs = [each.play(opening).score + 25 * each.earns_bonus for each in OPPONENTS]
    beaten = [result.final > score for score in theirs]
    assert [square.is_beaten for square in result.squares] == beaten
    assert (result.verdict, result.ways.obvious.id) == (f"You beat {sum(beaten)} of 7", "share")
    squares = "".join("🟩" if won else "⬜" for won in beaten)
    assert squares in me.sees("1-day streak").click("share", "name-done").model.message
    browser.today += timedelta(7)
    cells = browser.tab().click("open-records", "records-calendar").model.cells
    assert (len(cells) % 7, cells[0].is_outside) == (0, True)
    cells = browser.tabs[-1].click("earlier-month").model.cells
    assert [cell.beaten for cell in cells if cell.beaten] == [f"{sum(beaten)}/7"]


def test_a_race_on_the_daily_follows_the_friend_and_keeps_the_squares_and_the_streak(me):
    assert "Ann" in me.start(challenge(TODAY, name="Ann", first="LLL")).wait(200).table.rival.name
    result = me.finish().sees("1-day streak", "Send back").model
    assert (len(result.squares), result.ways.obvious.id, "Ann" in result.sides[1].name) == (7, "share", True)


def test_help_at_match_point_is_warned_of_and_is_no_win_whatever_the_score(browser):
    put_at(browser, 0, 0, 0, 3, 3)
    me = browser.tab().start().send(Do.HINT).sees("That would lose you the match.").click("confirm-yes")
    assert win(me).sees("The Rookie takes this game", "You lost the match").model.mood == "plain"
    me.wait(3_000).back().click("open-records", "past-game-0").wait()
    assert me.sees("The Rookie takes this game", "you used a hint").model.mood == "plain"


def test_play_says_when_it_will_resume_a_game(me):
    me.start().place("L").menu().click("open-ladder").start(button="play-alone").finish().wait(3_000).back()
    assert me.buttons["start"].label == "Resume your game"


def test_a_tie_with_one_of_the_seven_is_shown_as_one(me):
    me.start(button="daily").place(OPPONENTS[4].play(me.game).moves).wait(3_000)
    assert me.model.squares[4][1:3] == (False, True)


def take_help_at_match_point(browser):
    put_at(browser, 0, 0, 0, 0, 3)
    return browser.tab().start().send(Do.HINT).click("confirm-yes").send(Do.PAUSE)


def test_a_match_lost_by_help_is_told_of_before_a_new_game(browser):
    me = take_help_at_match_point(browser).click("new-game").sees("You lost the match")
    win(me.start(button="confirm-yes")).back().wait()
    assert (me.model.callout, me.model.match[1].score, "take-up" in me.buttons) == (None, "1–0", True)


def test_a_match_lost_by_help_is_told_of_on_the_start_screen_and_then_not_asked_about(browser):
    me = take_help_at_match_point(browser).click("menu").wait().sees("You lost the match")
    assert me.reload().wait().sees("You lost the match").start().phase == "playing"


def test_of_two_ways_that_one_match_went_the_one_with_more_wins_stands(browser):
    other = Browser(1)
    put_at(browser, 1, 0, 0, 2, 0)
    put_at(other, 1, 0, 0, 1, 2)
    win(browser.tab().start())
    lose(other.tab().start())
    for here, there in ((browser, other), (other, browser)):
        restore(here, there)
        assert standing(here) == Match(1, wins=3)


@pytest.mark.parametrize(("button", "opponent"), [("play-alone", None), ("play-0", 0)])
@pytest.mark.parametrize("way", [["new-game"], ["menu", "start"]])
def test_a_new_game_is_of_the_same_kind(browser, button, opponent, way):
    put_at(browser, 2)
    me = browser.tab().start().place("L").menu().click("open-ladder").start(button=button)
    me.place("L").wait(1).send(Do.PAUSE).click(*way)
    dealt = browser.records("playing")[-1]
    assert (dealt.opponent, dealt.moves, me.game.moves, is_open(dealt)) == (opponent, "", "", False)


def test_a_new_game_after_a_link_is_the_matchs_next_but_never_its_open_one(browser, me):
    me.start("deal=7").wait(1).send(Do.PAUSE).start(button="new-game").place("L").wait(1)
    assert browser.player().ladder.open_game().moves == "L"
    assert me.start("deal=8").send(Do.PAUSE).click("new-game").game.moves == ""
    assert browser.player().ladder.open_game().moves == "L"
