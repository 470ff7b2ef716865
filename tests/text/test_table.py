import re

import pytest

from game import Game, Rules, Seat
from game.coach.thumb import Theme
from game.engine.deals import numbered_deck
from game.text import figures, narration
from game.text import table as words
from game.text.lessons import teaching
from game.text.page import page_text
from tests.games import SIX_THEN_CHAIN, finished, stacked


def after(top, moves="", rules=None):
    return Game.deal(stacked(top), rules).line(moves)[-1]


@pytest.mark.parametrize(
    ("top", "moves", "explanation"),
    [
        ("2C 3C 4C 2H", "", ""),
        ("8C 3C 4C 7H 2H AS", "", "That 7 came after a discard, so it was not a Quick Seven."),
        ("2C 3C 4C 7H 2H AS", "L", "A 7 that you place is not a Quick Seven."),
        ("2C 3C 4C AS 7H AD", "LL", "The 7 went: no other discard gets down to 7."),
        ("8C 8D 8H 2C 3C 4C 9S", "", "Every hand busts: pick the cheapest."),
    ],
)
def test_right_outcomes_that_look_wrong_say_why(top, moves, explanation):
    assert words.explanation(after(top, moves)) == explanation


def test_a_preview_is_one_figure():
    game = after("8C 2H 3C 6D 4S")
    assert [words.preview(game.preview(seat)) for seat in Seat] == [
        ("Seven", "+7", ""),
        ("Makes", "6", ""),
        ("Bust", "−3", ""),
    ]


def test_a_preview_says_when_the_card_would_cost_the_discard():
    game = after("2C 5H 6D 3S")
    assert words.preview(game.preview("M")) == ("", "", "Uses discard")
    assert words.preview(after("2C 5H 3D 6S").preview("M")) == ("Makes", "6", "Uses discard")


def test_a_bust_that_costs_nothing_still_reads_as_a_bust():
    game = after("8C 2H 3C 6D 4S", rules=Rules(bust=0))
    assert words.preview(game.preview("R")) == ("Bust", "", "")
    assert narration.hand_label(game.hand("R"), game.preview("R")).endswith("Would bust.")
    assert narration.after_move(game.place("R")).startswith("Bust. ")


def test_a_move_is_told_with_its_outcome_and_the_next_card():
    assert narration.after_move(after(SIX_THEN_CHAIN, "L")) == "Left is now 2. Next card Queen."
    assert narration.after_move(after("2C 3C 6C 2H 5S TD", "M")) == "Middle is now 5. Next card 5."
    assert (
        narration.after_move(after("2C 3C 5C 7H 4S TD", "L"))
        == "Discards 5. Seven, plus 7. Left is now 4. Next card 10."
    )


def test_numbers_have_a_real_minus_and_no_negative_zero():
    assert [figures.signed(-2.5, 1), figures.signed(-0.001, 2), figures.signed(3)] == ["−2.5", "0.00", "+3"]


def test_no_words_show_points_that_house_rules_make_nothing():
    rules = Rules(0, 0, 0, 0, time_bonus=0)
    games = Game.deal(numbered_deck(7), rules).line(finished(7).moves)
    said = [
        *page_text(rules).values(),
        teaching(Theme.LEAST_LOSS, rules),
        *map(narration.after_move, games[1:]),
    ]
    for game in games[:-1]:
        said += [narration.whole_table(game, True), *(words.preview(game.preview(seat))[1] for seat in "LMR")]
    assert [text for text in said if re.search(r"([+−]|plus |minus |earns )0", text)] == []
