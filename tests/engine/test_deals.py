from collections import Counter
from datetime import date
from itertools import islice, pairwise

import pytest

from game.engine.cards import FACTORY_ORDER, read_deck
from game.engine.deals import daily_deck, numbered_deck, splitmix64

PINNED = {
    1: (
        "7H9S4H8D8H5CJH6H9CJS5HKH3S2HJD5D7D4D2SAH6CKSKDTDTCJC"
        "TH8CQS4C6S7SAC5SADKC6DQCQDQH9H3H3CAS4S2D8STS3D2C9D7C"
    ),
    2: (
        "QD3C4S5D7D2HKDTHAS6S7C3SQS7H6DJDTS9CJH8S4H5C2C4DAHQH"
        "6C8D3D9H6HJCAC5SJSADKS2D7S4C9STD5HTCQCKC8CKH3H2S8H9D"
    ),
    999_999_999: (
        "TD4D4HAS8CAD3DAHTS7SQC9S9H2SJHKSJC8H6S8S9C6HJDQD5H4CJS7C7H3HTH7DQSKDAC2DQH9D2C5CKC3C5S5DTC4S6DKH3S6C8D2H"
    ),
}
CHRISTMAS = (
    "5D7H5CKD2HJS3SAH5H6HAC7DQH8H3DTS2S6SADQC7STHTCKCKH2D8SQD9SJDQS4S3C9C4CKS8D4D7CAS6CTDJH2C3H8C9H6D5SJC4H9D"
)
DEALS = 10_400


@pytest.mark.parametrize("number", PINNED)
def test_a_number_deals_the_same_deck_for_good(number):
    assert numbered_deck(number) == read_deck(PINNED[number])


def test_a_date_deals_the_same_deck_for_good():
    assert daily_deck(date(2026, 12, 25)) == read_deck(CHRISTMAS)


def test_no_number_deals_a_days_deck():
    day = date(2026, 12, 25)
    assert daily_deck(day) not in (numbered_deck(day.toordinal()), numbered_deck(20261225))


def test_the_generator_gives_splitmix64s_known_sequence():
    known = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(islice(splitmix64(1234567), 3)) == known


@pytest.mark.parametrize("number", [0, -1, 1_000_000_000, 1.0, "1", True])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="from 1 to 999,999,999"):
        numbered_deck(number)


@pytest.fixture(scope="module")
def decks():
    return [numbered_deck(number) for number in range(1, DEALS + 1)]


def deviations(counts, cells):
    """How many standard deviations chi-squared lies from its mean, for cells that are equally likely."""
    expected = counts.total() / cells
    chi_squared = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(chi_squared - cells) / (2 * cells) ** 0.5


def test_every_card_is_equally_likely_in_every_place(decks):
    assert deviations(Counter(pair for deck in decks for pair in enumerate(deck)), 52 * 52) < 4


def test_every_card_is_equally_likely_after_every_other(decks):
    assert deviations(Counter(pair for deck in decks for pair in pairwise(deck)), 52 * 51) < 4


def test_a_deal_says_nothing_of_the_next_numbers(decks):
    pairs = (pair for first, second in pairwise(decks) for pair in zip(first, second, strict=True))
    assert deviations(Counter(pairs), 52 * 52) < 4


def test_the_statistic_catches_a_naive_shuffle():
    counts = Counter()
    for number in range(DEALS):
        cards = list(FACTORY_ORDER)
        for place, word in zip(range(52), splitmix64(number), strict=False):
            cards[place], cards[word % 52] = cards[word % 52], cards[place]
        counts.update(enumerate(cards))
    assert deviations(counts, 52 * 52) > 4
