import re
from pathlib import Path

from game import Game, Rules, Seat
from game.engine.cards import read_card
from game.engine.hands import SCORING
from game.web.table.choreography import (
    BEAT_SECONDS,
    LAST_BEAT,
    LAST_OPENING_BEAT,
    POINTS_DELAY,
    clearings,
    latest_for,
    runs,
    scores,
    show,
    steps,
)
from tests.games import CONFORMANCE, SIX_THEN_CHAIN, stacked

BEATS = Path(__file__).parents[3] / "game/assets/styles/table/beats.css"


def test_a_covered_card_is_left_room_to_show_its_figure():
    assert list(steps([read_card(name) for name in ("KC", "3C", "AS", "2D")]).values()) == [0, 1, 3, 4]


def test_the_opening_is_dealt_from_right_to_left():
    game = Game.deal(stacked("2C 3C 4C"))
    assert [arrival.beat for seat in Seat for arrival in show(game, seat).resting.arrivals] == [2, 1, 0]


def test_a_total_is_seen_to_go_over_and_come_back_to_seven_before_it_scores():
    game = Game.deal(stacked("2C 5H 3S 7D 4C")).place("M")
    shown = show(game, Seat.MIDDLE)
    assert [reading.figure for reading in shown.totals] == [5, 12, 7]
    [clearing] = shown.clearings
    assert shown.totals[1].since < clearing.round.discards < clearing.scores == shown.totals[2].since
    assert scores(game, shown.clearings) == [(0, 0, clearing.scores + POINTS_DELAY)]


def test_every_chain_reads_in_order_and_ends_in_time():
    for known in CONFORMANCE:
        before = 0
        for game in Game.deal(known["deck"], Rules(**known["rules"])).line(known["moves"]):
            for seat in Seat:
                shown = show(game, seat)
                scored = [event for event in game.events if event.kind in SCORING and event.hand.seat is seat]
                beats = [beat for each in shown.clearings for beat in (each.scores, each.leaves)]
                beats += [*(arrival.beat for arrival in shown.resting.arrivals), shown.ends]
                assert [clearing.event for clearing in shown.clearings] == scored
                assert beats == sorted(beats)
                assert shown.ends <= (LAST_BEAT if game.moves else LAST_OPENING_BEAT)
            if readings := scores(game, clearings(game)):
                assert readings[0].figure == before
            before = game.score


def test_the_stylesheet_has_every_beat():
    rules = re.findall(r'\[data-(at|until)="(\d+)"\] { --\1: (\d+)ms; }', BEATS.read_text("utf-8"))
    assert rules == [
        (name, str(beat), f"{beat * BEAT_SECONDS * 1000:.0f}")
        for name in ("at", "until")
        for beat in range(LAST_BEAT + POINTS_DELAY + 1)
    ]


def test_a_run_of_sevens_grows_until_a_bust_or_a_quiet_move():
    assert runs(Game.deal(stacked(SIX_THEN_CHAIN)).line("LLLLLM")) == [1, 2, 0, 1, 2]
    games = Game.deal(stacked("2C 3H 4S 3D AC 4H AD KH 5S")).line("LMLR")
    assert [runs(games[: moves + 1]) for moves in range(1, 5)] == [[1], [2], [], [1]]


def test_a_trace_stays_until_its_hand_is_next_played():
    games = Game.deal(stacked(SIX_THEN_CHAIN)).line("LLLLLMRM")
    traced = [len(show(latest_for(games[:end], Seat.MIDDLE), Seat.MIDDLE).clearings) for end in range(6, 10)]
    assert traced == [0, 5, 5, 0]
