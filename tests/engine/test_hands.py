import pytest

from game import Rules, Seat
from game.engine.cards import FACTORY_ORDER, read_card
from game.engine.hands import Hand, Kind, step

RULES = Rules(quick_seven=500, seven=50, bust=3, dealt_bust=11)


def hand(cards, discard=None):
    return Hand(Seat.LEFT, tuple(map(read_card, cards.split())), discard and read_card(discard))


def value_runs(room=6):
    """Every order of values that a waiting hand can hold, the empty hand included."""
    yield ()
    for first in range(1, room + 1):
        yield from ((first, *rest) for rest in value_runs(room - first))


def holding(values, without):
    deck = [card for card in FACTORY_ORDER if card not in without]
    return tuple(deck.pop([card.value for card in deck].index(value)) for value in values)


def by_the_rule_sheet(cards, discard, card):
    """(cards, discard, points), by trying every discard. It shares no code with the engine."""
    opening, cards = not cards, [*cards, card]
    if sum(c.value for c in cards) > 7 and discard is None:
        options = [(sum(c.value for c in cards) - gone.value, place) for place, gone in enumerate(cards)]
        discard = cards.pop(max(option for option in options if option[0] <= 7)[1])
    total = sum(c.value for c in cards)
    if total < 7:
        return tuple(cards), discard, 0
    if total == 7:
        return (), None, 500 if opening and discard is None else 50
    return (), None, (7 - total) * (11 if opening else 3)


def test_every_hand_state_meets_every_card():
    met = 0
    for card in FACTORY_ORDER:
        for discard in (None, read_card("9C" if str(card) != "9C" else "9D")):
            for values in value_runs():
                cards = holding(values, without=(card, discard))
                after, events = step(Hand(Seat.LEFT, cards, discard), card, RULES)
                points = sum(event.points for event in events)
                assert (after.cards, after.discard, points) == by_the_rule_sheet(cards, discard, card)
                met += 1
    assert met == 52 * 2 * 64


@pytest.mark.parametrize(
    ("cards", "discard", "card", "result", "kinds", "points"),
    [
        ("3S", None, "KH", "3S+KH", "placed", 0),
        ("2S 3S", None, "2H", "-", "placed seven", 7),
        ("2S 3S", None, "4H", "-", "placed discarded seven", 7),
        ("AS 4S", None, "5H", "AS+5H/4S", "placed discarded", 0),
        ("6S", None, "5H", "6S/5H", "placed discarded", 0),
        ("2S", None, "6H", "6H/2S", "placed discarded", 0),
        ("5S", None, "7H", "-", "placed discarded seven", 7),
        ("2S 3S", None, "7H", "2S+3S/7H", "placed discarded", 0),
        ("4S", None, "9H", "4S/9H", "placed discarded", 0),
        ("4S", None, "4H", "4S/4H", "placed discarded", 0),
        ("6S", "9C", "3H", "-", "placed bust", -2),
        ("5S", "9C", "TH", "-", "placed bust", -8),
        ("", None, "7H", "-", "dealt quick-seven", 21),
        ("", None, "8H", "-/8H", "dealt discarded", 0),
        ("", "8C", "7H", "-", "dealt seven", 7),
        ("", "8C", "9H", "-", "dealt dealt-bust", -2),
    ],
)
def test_worked_examples(cards, discard, card, result, kinds, points):
    after, events = step(hand(cards, discard), read_card(card), Rules())
    assert str(after) == result
    assert [event.kind for event in events] == [Kind(kind) for kind in kinds.split()]
    assert events[-1].points == points


def test_a_dealt_bust_can_count_both_cards():
    assert step(hand("", "8C"), read_card("9H"), Rules(dealt_bust_counts_both=True))[1][-1].points == -10
