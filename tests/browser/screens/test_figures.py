"""Large figures. The tours of `test_layout.py` read those of every screen."""

import pytest

from game import Rules
from game.player.sharing.links import challenge_link
from tests.browser.screens.checks import miswritten
from tests.games import sent_game

THOUSANDS = Rules(999, 333, 48, 48, time_bonus=999)
THOUSANDS_BELOW_ZERO = Rules(0, 0, 999, 999, time_bonus=0)


@pytest.mark.parametrize("rules", [THOUSANDS, THOUSANDS_BELOW_ZERO], ids=["thousands", "below zero"])
def test_where_the_points_are_large(me, rules):
    friend, found = sent_game(11, rules, first="MMMM"), []
    me.open(f"challenge={challenge_link(friend, '', 'Ann')}").sees("#offer", "Ann")
    found += miswritten(me)
    me.start()
    for seat in sent_game(11, rules, first="LLLLLL").moves:
        found += miswritten(me.place(seat).drawn())
    assert abs(me.wait("over").final_score) > 999
    found += miswritten(me.press("x"))
    for path in ("menu open-friends table-0", "close-standings close-friends open-records"):
        found += miswritten(me.click(*path.split()))
    assert found == []
