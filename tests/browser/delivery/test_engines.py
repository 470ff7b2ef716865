"""Whole games in the two other engines."""

import os

import pytest

from tests.browser.delivery.desktop import firefox, play_whole_game, virtual_screen, wait_until, webkit
from tools.hosting import folder_site

pytestmark = pytest.mark.engines


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_hosted_then_with_the_site_gone_and_from_disk(engine, screen, host, packed_file):
    url = host.publish("games/seven/", folder_site(packed_file.parent))
    with engine(screen) as driver:
        play_whole_game(driver, url)
        wait_until(
            lambda: driver.execute_script("return quickSeven.offline === 'ready'"), "Never ready offline."
        )
        host.publish("games/seven/", {}.get)
        # A new query, which the HTTP cache cannot answer.
        play_whole_game(driver, url + "?again")
        play_whole_game(driver, packed_file.as_uri())


def test_firefox_with_site_data_blocked_and_in_another_users_home(site, tmp_path, monkeypatch):
    if os.geteuid() == 0:
        os.chown(tmp_path, 1001, 1001)
    monkeypatch.setenv("HOME", str(tmp_path))
    with virtual_screen() as screen, firefox(screen, {"network.cookie.cookieBehavior": 2}) as driver:
        play_whole_game(driver, site)
        assert (
            driver.execute_script("try { localStorage } catch (error) { return error.name }")
            == "SecurityError"
        )
