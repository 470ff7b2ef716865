from urllib.parse import quote

import pytest

from game.player.contest import results_in
from game.player.games.record import Fact
from game.player.sharing.names import MAX_CODE_POINTS, MAX_NAME, fits, safe_name, tidy_name
from game.player.sharing.results import Result
from tests.games import sent_game


def tags(letters):
    return "".join(chr(0xE0000 + ord(letter)) for letter in letters + "\x7f")


SCOTLAND = "🏴" + tags("gbsct")
KEYS = [
    SCOTLAND,
    "🏴" + tags("gbwls"),
    "👨‍👩‍👧‍👦",
    "👍🏿",
    "#️⃣",
    "🇺🇦",
    "🏳️‍⚧️",
    "🏴‍☠️",
    "👩🏻‍❤️‍💋‍👨🏿",
    "🙂‍↔️",
    "कि",
]


@pytest.mark.parametrize("key", KEYS)
def test_what_a_keyboard_offers_as_one_character_survives_and_counts_as_one(key):
    name = "a" * (MAX_NAME - 2) + key * 2
    assert (tidy_name(name), fits(name), fits(name + key), safe_name(name + key)) == (name, True, False, name)
    assert [result.name for result in results_in(Result(sent_game(7), name).code)] == [name]


@pytest.mark.parametrize("key", KEYS)
def test_a_long_name_is_cut_between_characters_and_can_be_stored(key):
    name = safe_name(key * 30)
    assert name == key * min(MAX_NAME, MAX_CODE_POINTS // len(key))
    assert sent_game(7).with_field(Fact.NAME, quote(name)).field(Fact.NAME) == quote(name)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ann" + tags("gbsct"), "Ann"),
        ("🏴" + tags("hello"), "🏴"),
        (SCOTLAND[:-1], "🏴"),
        (f"\u202e{SCOTLAND}{tags('more')}\u200b", SCOTLAND),
    ],
)
def test_tags_that_spell_no_flag_are_hidden_text_and_go(typed, name):
    assert tidy_name(typed) == name


def test_joiners_cannot_pass_off_a_long_name_as_a_short_one():
    assert not fits("\u200d".join("a" * (MAX_NAME + 1)))
    assert not fits("a" * 20 + "\u200d".join("🙂" * 20))
