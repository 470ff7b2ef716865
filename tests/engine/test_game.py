import dataclasses
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game, Rules, Seat
from game.engine.cards import FACTORY_ORDER
from game.engine.hands import SCORING
from game.engine.rules import LIMITS
from tests.games import finished

rules = st.builds(
    Rules,
    dealt_bust_counts_both=st.booleans(),
    **{name: st.integers(allowed[0], allowed[-1]) for name, allowed in LIMITS.items()},
)


@st.composite
def whole_games(draw):
    """Each move plays a card, so 49 moves must be enough for any game."""
    games = [Game.deal(draw(st.permutations(FACTORY_ORDER)), draw(rules))]
    for seat in draw(st.text("LMR", min_size=49, max_size=49)):
        if not games[-1].is_over:
            games.append(games[-1].place(seat))
    return games


def cards_of(hand):
    return [*hand.cards, *filter(None, [hand.discard])]


@given(whole_games())
def test_every_game_ends(games):
    assert games[-1].is_over
    assert games[-1].hole is None


@given(whole_games())
def test_all_52_cards_are_accounted_for(games):
    cleared = []
    for game in games:
        cleared += [card for event in game.events if event.kind in SCORING for card in cards_of(event.hand)]
        on_table = [card for hand in game.hands for card in cards_of(hand)]
        assert sorted([*cleared, *on_table, *game.deck[game.played :]]) == sorted(FACTORY_ORDER)
        assert sum(game.unseen.values()) == game.cards_left


@given(whole_games())
def test_the_score_is_the_sum_of_the_events(games):
    total = 0
    for game in games:
        total += sum(event.points for event in game.events)
        assert game.score == total


@given(whole_games())
def test_a_preview_is_how_the_move_begins(games):
    for before, after in pairwise(games):
        preview = before.preview(after.moves[-1])
        assert after.events[: len(preview)] == preview
        assert all(1 <= hand.total <= 6 for hand in before.hands)


def test_a_game_cannot_be_changed():
    game = Game.deal(FACTORY_ORDER)
    game.place("L")
    assert game == Game.deal(FACTORY_ORDER)
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.score = 1_000


@pytest.mark.parametrize("name", ["L", "l", " left ", "LEFT", Seat.LEFT])
def test_a_seat_reads_as_typed(name):
    assert Game.deal(FACTORY_ORDER).place(name).moves == "L"


@pytest.mark.parametrize("name", ["X", "", "LM", 1, None, ["L"]])
def test_a_bad_seat_is_refused(name):
    with pytest.raises(ValueError, match="is not a seat: use L, M or R"):
        Game.deal(FACTORY_ORDER).place(name)


def test_a_move_after_the_end_is_refused():
    with pytest.raises(ValueError, match="The game is over"):
        finished(1).place("L")


@pytest.mark.parametrize("name", LIMITS)
def test_a_rule_out_of_range_is_refused(name):
    low, high = (1, 3_600) if name == "bonus_seconds" else (0, 999)
    assert [getattr(Rules(**{name: value}), name) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, 7.0, "7", True, None):
        with pytest.raises(ValueError, match=f"{name} must be a whole number from {low} to {high:,}"):
            Rules(**{name: value})


def test_rules_of_the_wrong_type_are_refused():
    with pytest.raises(ValueError, match="must be True or False"):
        Rules(dealt_bust_counts_both="no")
    with pytest.raises(ValueError, match="must be a Rules"):
        Game.deal(FACTORY_ORDER, {"seven": 10})


def test_the_standard_rules_never_change():
    assert dataclasses.astuple(Rules()) == (21, 7, 1, 1, False, 25, 60)


def test_the_bonus_on_both_sides_of_the_limit():
    assert [Rules().bonus_for(time) for time in (0, 59_999, 60_000, 60_001)] == [25, 25, 25, 0]
    assert [Rules(time_bonus=5, bonus_seconds=90).bonus_for(time) for time in (90_000, 90_001)] == [5, 0]
