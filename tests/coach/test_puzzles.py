"""The conditions are checked with the engine alone, by trying every line."""

import subprocess
import sys
from datetime import date, timedelta
from functools import cache

import pytest

from game import Game, Rules
from game.coach import daily_puzzles
from game.coach.thumb import choices
from game.engine.cards import FACTORY_ORDER
from game.engine.deals import daily_deck
from game.engine.hands import Hand, Seat

DAYS = [date(2027, 1, 4) + timedelta(days) for days in range(3)]
CARDS = {card.value: card for card in FACTORY_ORDER}
RECORDED = {
    "0001-01-01": [
        "75 8C 5D/TS 3D+3S 6S: 2D KD 6C 5H 7H AH",
        "64 8D 4H/8C 3C AC: 6C 9S 5H 7S AS KD AD JD KH 5D",
        "75 KH 4H 5H JS+5S/8S: 3H AD 9C 5C 9S KD TH 9H TC 8C JD 9D AH 7D",
    ],
    "2027-01-04": [
        "66 5D QS KH 2S/9D: 5S 3S AS 3C JH 4S",
        "62 7C 6C/9D JC 5H/9H: KD 7D JS 8S 4D 4C 2D 6H 9S 2H",
        "63 JH KS+2C/8H 4H+JC+KH/8D AC: AH 2S 9H 3S 6C 4D 5S TC 7H 9S KC 4S KD JS 7C",
    ],
    "2027-01-05": [
        "100 5C 3S+JS+2D/8H QD+2H/9C JD: 5S 6S 7C JC 8D 6C",
        "74 KH 5H/9C JC+4S 3D: 7H 7D JH QC JS 8H 4D 4C 5S",
        "52 QC 6C/9S 5C 6S/9D: TD KD 2H 9C 3C QH 8D 8H 6H 4H 5H 5D 7D 4C JD",
    ],
    "2027-01-06": [
        "128 JC JS 3S+KS+2D/8H QC: AH TS 6D QH 7D 5D",
        "49 2S AS 3D+3H/9S 6S/2D: 3S QH JD 5S AC AD 7H KD KC",
        "44 4D JH+3H/9H 4S+2C/8S QD/TD: 4H 6S 3C 6H KD 8C 5C 8H KC 6D 4C 7D AD 2D 7C",
    ],
    "9999-12-31": [
        "61 AS 5S/9C QS+4S/8D KH: 9D QH 6D 7C 4H 4D",
        "67 8C 3H/9C 4S+KC+QD/8H 5S: 3C TH 7S KS 8D 6D 4D 5D 7D QS",
        "48 9S AC 2D JD: 5D 3H 4C JS TC 2C 3C 7H 4H 7C 3S AH KD TH 7D",
    ],
}


def written(game):
    return f"{game}: {' '.join(map(str, game.deck[game.played + 1 :]))}"


def judge(start):
    """Returns the most within so many moves, and the chance of making the most at random."""

    def bare(game):
        """Without suits, seats or history, so that equal positions are searched once."""
        held = sorted((sorted(card.value for card in hand.cards), bool(hand.discard)) for hand in game.hands)
        hands = (
            Hand(seat, tuple(map(CARDS.get, values)), CARDS[10] if discarded else None)
            for seat, (values, discarded) in zip(Seat, held, strict=True)
        )
        return Game(game.rules, game.deck, game.played, tuple(hands), 0, "", ())

    @cache
    def gain(game, moves):
        return max(most(game.place(seat), moves - 1) for seat in "LMR")

    def most(game, moves=52):
        moves = min(moves, 52 - game.played)
        return game.score + (gain(bare(game), moves) if moves else 0)

    def chance(game):
        if most(game) < most(start):
            return 0
        return 1 if game.is_over else sum(chance(game.place(seat)) for seat in "LMR") / 3

    return most, chance(start)


def looking_ahead(game, moves, most):
    """Every score that such a player might end with."""
    if game.is_over:
        return {game.score}
    points = {seat: most(game.place(seat), moves - 1) if moves else 0 for seat in "LMR"}
    equals = [seat for seat in points if points[seat] == max(points.values())]
    seats = choices(game, among=equals)
    return {score for seat in seats for score in looking_ahead(game.place(seat), moves, most)}


@pytest.mark.parametrize(
    ("day", "rules"), [*((day, Rules()) for day in DAYS), (DAYS[0], Rules(seven=10, bust=2))]
)
def test_each_is_the_end_of_a_real_game_and_beyond_a_short_look_ahead(day, rules):
    sizes = zip(daily_puzzles(day, rules), (7, 11, 16), (1, 2, 3), (12, 60, 300), strict=True)
    for game, cards, foresight, odds in sizes:
        assert Game.deal(game.deck, rules).line(game.moves)[-1] == game
        assert game.cards_left < cards
        assert game.deck[:6] != daily_deck(day)[:6]
        most, chance = judge(game)
        assert most(game) - game.score > rules.seven
        assert max(looking_ahead(game, 0, most)) <= most(game) - rules.seven
        for moves in range(1, foresight + 1):
            assert most(game) not in looking_ahead(game, moves, most)
        assert chance <= 1 / odds


@pytest.mark.parametrize("day", RECORDED)
def test_a_date_keeps_its_puzzles(day):
    assert list(map(written, daily_puzzles(date.fromisoformat(day)))) == RECORDED[day]


def test_points_that_leave_nothing_to_find_are_refused():
    with pytest.raises(ValueError, match="no good puzzle"):
        daily_puzzles(DAYS[0], Rules(seven=0, quick_seven=0))


def test_the_start_screen_does_not_load_the_search():
    script = (
        "import sys; from tests.app.visitor import Browser; assert 'puzzles' in Browser().tab().buttons;"
        "sys.exit('game.coach.puzzles' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
