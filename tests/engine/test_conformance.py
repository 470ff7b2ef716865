import pytest

from game import Game, Rules
from tests.games import CONFORMANCE


def test_the_games_are_all_there():
    assert len(CONFORMANCE) == 93


@pytest.mark.parametrize("known", CONFORMANCE, ids=lambda known: known["name"])
def test_the_table_matches_after_every_move(known):
    games = Game.deal(known["deck"].split(), Rules(**known["rules"])).line(known["moves"])
    assert [str(game) for game in games] == known["trace"]
    assert [game.is_over for game in games] == [False] * len(known["moves"]) + [True]
    assert games[-1].score == known["score"]
