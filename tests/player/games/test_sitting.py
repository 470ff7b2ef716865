import pytest

from game import Rules
from game.engine.deals import DEAL_NUMBERS
from game.player.games.record import Offer, Practice
from game.player.games.sitting import Clock
from game.player.games.stats import Shelf
from game.text.figures import clock_face, duration
from tests.games import finished


def test_a_new_game_is_a_random_numbered_deal(player):
    deals = {player.deal(Offer()).record.deal for _ in range(20)}
    assert len(deals) == 20
    assert all(deal in DEAL_NUMBERS for deal in deals)


@pytest.mark.parametrize(
    ("time", "bonus", "face", "text"),
    [(60_000, 25, "1:00", "60.0\u00a0s"), (60_001, 0, "1:01", "60.1\u00a0s")],
)
def test_the_bonus_on_both_sides_of_sixty_seconds(device, player, time, bonus, face, text):
    sitting = player.deal(Offer(7))
    device.time += 5_000
    sitting.resume()
    device.time += time
    device.go_on(sitting, each=0)
    device.time += 5_000
    sitting.resume()
    assert (sitting.clock.milliseconds, sitting.record.milliseconds) == (time, time)
    assert sitting.record.final_score == finished(7).score + bonus
    assert (clock_face(time), duration(time)) == (face, text)


def test_no_time_that_missed_a_limit_reads_as_that_limit():
    for seconds in (1, 59, 60, 99, 100, 3_600):
        limit = seconds * 1_000
        assert clock_face(limit + 1) != clock_face(limit)
        assert duration(limit + 1) != duration(limit)


def test_paused_time_does_not_count(device, player):
    sitting = device.play(player, 7, moves=2)
    sitting.pause()
    device.time += 99_000
    device.go_on(sitting, moves=1)
    assert sitting.record.milliseconds == 3_000


def test_the_clock_never_runs_backwards():
    times = iter([100, 40])
    clock = Clock(lambda: next(times), 5)
    clock.start()
    assert clock.milliseconds == 5


def test_every_move_is_saved(device, player):
    sitting = player.deal(Offer(7))
    while not sitting.game.is_over:
        reloaded = device.tab()
        [saved] = reloaded.history.unfinished()
        resumed = reloaded.sit(saved)
        assert (resumed.game, resumed.clock.milliseconds) == (sitting.game, sitting.clock.milliseconds)
        assert not resumed.clock.running
        device.go_on(sitting, moves=1)
    assert player.history.unfinished() == []


def test_undo_and_redo_make_the_game_practice(device, player):
    sitting = device.play(player, 7, moves=3)
    third = sitting.game
    sitting.undo()
    assert (sitting.record.moves, sitting.record.practice) == (third.moves[:2], Practice.HELPED)
    sitting.redo()
    assert (sitting.game, sitting.record.practice, sitting.can_redo) == (third, Practice.HELPED, False)
    sitting.undo()
    sitting.place("L")
    assert not sitting.can_redo


def test_there_is_nothing_to_undo_at_either_end(device, player):
    for sitting in (player.deal(Offer(7)), device.play(player, 8)):
        before = sitting.record
        sitting.undo()
        assert sitting.record == before


def test_house_rules_take_effect_from_the_next_game(player):
    sitting = player.deal(Offer())
    player.settings.choose_rules(Rules(seven=10))
    assert (sitting.game.rules, player.deal(Offer()).game.rules) == (Rules(), Rules(seven=10))


def test_two_tabs_keep_their_own_games(device):
    first, second = device.play(device.tab(), 1, moves=3), device.play(device.tab(), 2, moves=3)
    device.go_on(second)
    device.go_on(first)
    assert [record.deal for record in device.tab().history.shelves()[Shelf.COUNTED]] == [1, 2]


@pytest.mark.parametrize("moves", [2, None])
def test_a_tab_that_has_been_overtaken_saves_nothing(device, moves):
    stale = device.play(device.tab(), 1, moves=3)
    other = device.tab()
    device.go_on(other.sit(other.history.unfinished()[0]), moves)
    before = dict(device.storage.data)
    assert stale.overtaken
    stale.place("L")
    stale.abandon()
    assert device.storage.data == before
