import itertools

import pytest

from game.engine.cards import FACTORY_ORDER, Card, read_card, read_deck

NAMES = [str(card) for card in FACTORY_ORDER]
SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")


@pytest.mark.parametrize("name", ["TH", "10h", "Th", "T♥", "10♥\ufe0f", " t h ", "10♡", Card("T", "H")])
def test_a_card_reads_as_typed(name):
    assert read_card(name) == Card("T", "H")


@pytest.mark.parametrize("between", ["", " ", ",", ", ", "\r\n", "\t", ";", "-", "\u00a0"])
@pytest.mark.parametrize(
    "spell", [str, str.lower, lambda name: name.replace("T", "10"), lambda name: name.translate(SYMBOLS)]
)
def test_a_deck_reads_as_typed(between, spell):
    assert read_deck(f" {between.join(map(spell, NAMES))}\n") == FACTORY_ORDER


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (NAMES[:-1], "this one lacks KC"),
        ([], "this one has 0"),
        ([*NAMES[:-1], "as"], "AS is repeated"),
        ([*NAMES, "2S"], "2S is repeated"),
        (itertools.cycle(NAMES), "AS is repeated"),
        (["1S", *NAMES[1:]], "“1S” is not a card"),
        ([None, *NAMES[1:]], "“None” is not a card"),
        (" ".join(["ZZ", *NAMES[1:]]), "“ZZ” is not a card"),
        ("AS" * 5_000, "too long"),
        (52, "A deck is 52 card names"),
    ],
)
def test_a_bad_deck_is_refused_with_the_cause(deck, message):
    with pytest.raises(ValueError, match=message):
        read_deck(deck)
