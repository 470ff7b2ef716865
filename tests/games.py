"""Games for tests to share."""

import json
from pathlib import Path

from game import Game
from game.engine.cards import FACTORY_ORDER
from game.engine.deals import numbered_deck
from game.player.games.record import Record, deck_of
from game.player.sharing.links import read_link

DATA = Path(__file__).with_name("data")
CONFORMANCE = [json.loads(line) for line in (DATA / "conformance.jsonl").read_text("utf-8").splitlines()]

# Five moves to the left make a six-card hand. The middle then sets off a chain of five scores.
SIX_THEN_CHAIN = "3C 5H AS JH QD KC AH KS 2H 7H 8C 9S 7D TH 7S 4H"


def stacked(top):
    """These cards, then the rest of the deck."""
    names = top.split()
    return names + [str(card) for card in reversed(FACTORY_ORDER) if str(card) not in names]


def played_out(game):
    """The game finished by a simple player: the most points now, sparing its discards."""
    while not game.is_over:
        previews = {seat: game.preview(seat) for seat in "LMR"}
        game = game.place(max(previews, key=lambda seat: (previews[seat][-1].points, -len(previews[seat]))))
    return game


def finished(number, rules=None):
    return played_out(Game.deal(numbered_deck(number), rules))


def sent_game(deal=482_113, rules=None, milliseconds=41_700, practice=None, first=""):
    """A finished game's record: these first moves, then the simple player's."""
    game = played_out(Game.deal(deck_of(deal), rules).line(first)[-1])
    return Record("a", 0, deal, game.rules, game.moves, milliseconds, practice, score=game.score)


def read_offer(text):
    return read_link(text)[0]
