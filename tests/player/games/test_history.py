from datetime import timedelta

import pytest

from game import Rules
from game.engine.cards import FACTORY_ORDER
from game.player.errors import FutureDealError
from game.player.games.history import History
from game.player.games.record import Offer, Practice
from game.player.games.stats import Shelf, figures, standing, trend
from tests.games import finished
from tests.player.device import TODAY, erase

DAY = timedelta(days=1)


def deals(player):
    return {shelf: [record.deal for record in records] for shelf, records in player.history.shelves().items()}


def test_practice_abandoned_and_house_rule_games_are_kept_apart(device, player):
    device.play(player, 1)
    device.play(player, 1)
    device.play(player, FACTORY_ORDER)
    device.play(player, 2, moves=3).abandon()
    device.play(player, 2)
    device.play(player, 3, rules=Rules(bonus_seconds=90))
    helped = device.play(player, 4, moves=1)
    helped.take_help()
    device.go_on(helped)
    assert deals(player) == {
        Shelf.COUNTED: [1],
        Shelf.PRACTICE: [1, FACTORY_ORDER, 2, 4],
        Shelf.HOUSE_RULES: [3],
        Shelf.ABANDONED: [2],
    }


def test_a_record_keeps_its_meaning_when_the_host_changes_the_defaults(device, player):
    device.play(player, 1)
    [record] = History(player.store, Rules(seven=10), device.world.epoch).shelves()[Shelf.COUNTED]
    assert record.replay()[-1].score == record.score == finished(1).score


def test_a_past_day_is_practice_and_a_future_one_is_refused(player):
    assert player.deal(Offer(TODAY)).record.practice is None
    assert player.deal(Offer(TODAY - DAY)).record.practice is Practice.PAST
    with pytest.raises(FutureDealError, match="2026-12-26 is not out yet"):
        player.deal(Offer(TODAY + DAY))


def test_neither_reloading_nor_abandoning_gives_a_second_attempt(device, player):
    first = player.deal(Offer(TODAY))
    assert device.tab().practice_on(TODAY) is Practice.SEEN
    first.abandon()
    device.time += 1
    assert device.play(player, TODAY).record.practice is Practice.SEEN
    assert player.history.streak(TODAY) == 0


def test_the_streak_lasts_until_a_whole_day_is_missed(device, player):
    for _ in range(10):
        device.play(player, device.today)
        device.today += DAY
    assert [player.history.streak(device.today + DAY * days) for days in (-1, 0, 1)] == [10, 10, 0]
    device.today += DAY
    device.play(player, device.today - DAY)
    device.play(player, device.today)
    assert player.history.streak(device.today) == 1


def test_a_game_across_midnight_counts_for_the_day_it_was_dealt(device, player):
    sitting = device.play(player, TODAY, moves=5)
    device.today += DAY
    device.go_on(sitting)
    assert player.history.streak(device.today) == 1
    assert player.practice_on(device.today) is None


def test_only_a_counted_game_that_beats_every_other_is_a_personal_best(device, player):
    by_score = {finished(number).score: number for number in range(1, 9)}
    low, middle, high, top = (by_score[score] for score in sorted(by_score)[:4])

    def beaten(deal, **offer):
        record = device.play(player, deal, **offer).record
        ranked = standing(record, player.history.shelves()[Shelf.COUNTED])
        return ranked.best_other if ranked and ranked.is_beaten_by(record) else None

    assert beaten(middle) is None
    assert beaten(low) is None
    assert beaten(9, rules=Rules(seven=999)) is None
    assert beaten(high) == finished(middle).score + 25
    assert beaten(top) == finished(high).score + 25
    assert beaten(top) is None


def test_erasing_takes_the_game_in_progress_and_leaves_other_sites_alone(device, player):
    device.storage.data["another-site"] = "its data"
    device.play(player, 1)
    device.play(player, 2, moves=1)
    erase(player)
    assert not any(deals(player).values())
    assert device.storage.data == {"another-site": "its data"}


def test_the_figures(device, player):
    records = [device.play(player, 1).record, device.play(player, 2, each=5_000).record]
    scores = [finished(1).score + 25, finished(2).score]
    assert figures(records) == (2, max(scores), sum(scores) / 2, len(finished(1).moves) * 1_000, 0.5)


def test_a_long_trend_is_averaged_in_runs():
    assert trend([3, 1, 2]) == [3, 1, 2]
    assert trend(range(6), most_points=3) == [0.5, 2.5, 4.5]


def test_a_daily_deal_is_played_under_the_sites_rules_not_the_players(device):
    player = device.tab(Rules(seven=8))
    player.settings.choose_rules(Rules(seven=99))
    assert player.deal(Offer(TODAY)).game.rules == Rules(seven=8)
