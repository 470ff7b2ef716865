"""The game that the workflow plays before it deploys."""

import pytest

from game import Rules
from game.publish.packed_site import WORKER
from game.publish.sources import PAGE
from tests.browser.delivery.playing import KEYS, SCORES
from tests.games import sent_game
from tools.hosting import folder_site
from tools.play_site import play


def test_it_plays_under_the_sites_own_points(browser, host, ten_for_a_seven):
    url = host.publish("seven/", folder_site(ten_for_a_seven.parent))
    game = sent_game(7, Rules(seven=10), first=KEYS.translate(str.maketrans("123", "LMR")))
    with browser.new_context() as context:
        assert play(context.new_page(), url) == game.score != SCORES[-1]


@pytest.mark.parametrize("lost", [PAGE, WORKER])
def test_a_site_that_has_lost_half_of_a_file_fails(browser, host, packed_file, lost):
    site = folder_site(packed_file.parent)
    half = site(lost)[: len(site(lost)) // 2]
    url = host.publish("seven/", lambda name: half if name == lost else site(name))
    with browser.new_context() as context, pytest.raises(AssertionError, match=r"complete|service worker"):
        play(context.new_page(), url)
