"""The seven opponents play fair, the same everywhere, under any points, and in order of strength."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from game import Game, Rules
from game.coach import OPPONENTS, advise
from game.coach.opponents import suited_to
from game.coach.slices import finish
from game.coach.thumb import choices
from game.engine.deals import numbered_deck

ROOT = Path(__file__).parents[2]
RECORDED = [json.loads(line) for line in (ROOT / "tests/data/opponents.jsonl").read_text().splitlines()]
HOUSE = OPPONENTS[-1]


def opening(deal, rules=None):
    return Game.deal(numbered_deck(deal), rules)


def test_there_are_seven_and_the_last_four_earn_the_bonus():
    assert [each.key for each in OPPONENTS] == [
        "rookie",
        "tourist",
        "regular",
        "hustler",
        "dealer",
        "shark",
        "house",
    ]
    assert [each.earns_bonus for each in OPPONENTS] == [False] * 3 + [True] * 4


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: str(recorded["deal"]))
def test_they_play_as_they_always_have(recorded):
    start = opening(recorded["deal"], Rules(**recorded["rules"]))
    ended = {each.key: each.play(start) for each in OPPONENTS}
    assert {key: game.moves for key, game in ended.items()} == recorded["moves"]
    assert all(game.is_over and game.rules == start.rules for game in ended.values())


@pytest.mark.parametrize("opponent", OPPONENTS, ids=lambda each: each.key)
def test_the_order_of_the_unseen_cards_changes_no_choice(opponent):
    random, moves = Random(1), opponent.play(opening(3)).moves
    for game, seat in zip(opening(3).line(moves), moves, strict=False):
        seen, unseen = game.deck[: game.played + 1], game.deck[game.played + 1 :]
        shuffled = replace(game, deck=(*seen, *random.sample(unseen, len(unseen))))
        assert finish(opponent.choosing(shuffled)) == seat


def test_the_house_plays_the_coachs_move_or_else_by_the_rules_of_thumb():
    moves = HOUSE.play(opening(4)).moves
    for game, seat in zip(opening(4).line(moves), moves, strict=False):
        values = advise(game)
        assert values[seat] == pytest.approx(max(values.values()))
    start = opening(4, Rules(bust=999))
    moves = HOUSE.play(start).moves
    assert all(seat in choices(game) for game, seat in zip(start.line(moves), moves, strict=False))


def test_each_is_stronger_than_the_last_and_near_its_stated_mean():
    openings = [opening(deal) for deal in range(1, 61)]
    means = [
        fmean(each.play(game).score for game in openings) + 25 * each.earns_bonus for each in OPPONENTS[:-1]
    ]
    assert means == sorted(means)
    assert means == pytest.approx([each.mean for each in OPPONENTS[:-1]], abs=8)


def test_a_game_is_played_in_slices():
    progress = list(HOUSE.playing(opening(5)))
    assert len(progress) > 100
    assert progress == sorted(progress)
    assert progress[-1] == 1


def test_only_the_house_loads_the_network():
    program = (
        "import sys; from game import Game; from game.coach import OPPONENTS\n"
        "from game.engine.deals import numbered_deck\n"
        "for each in OPPONENTS:\n"
        "    each.play(Game.deal(numbered_deck(1))); print('game.coach.network' in sys.modules)"
    )
    said = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert said.stdout.split() == ["False"] * 6 + ["True"]


@pytest.mark.parametrize(
    ("given_away", "bonus_share", "key"),
    [
        (74, 0, "rookie"),
        (27, 0, "tourist"),
        (14, 0, "regular"),
        (0, 0, "hustler"),
        (27, 1, "hustler"),
        (14, 0.5, "hustler"),
        (14, 1, "dealer"),
        (6, 1, "shark"),
        (0, 1, "shark"),
    ],
)
def test_a_player_is_placed_at_their_equal_but_never_at_the_house(given_away, bonus_share, key):
    assert OPPONENTS[suited_to(given_away, bonus_share)].key == key
