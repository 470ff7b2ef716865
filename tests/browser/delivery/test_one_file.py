"""The packed page on its own, from disk, with the network off."""

import filecmp
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.playing import LINK, begin, expect_phase, open_ready, play_whole_game
from tests.browser.visitor import Visitor


@pytest.fixture
def moved(packed_file, tmp_path):
    return shutil.copy(packed_file, tmp_path / "my game #7 (é).htm")


def saved_by_the_button(page):
    with page.expect_download() as download:
        Visitor(page, page.url).click("open-settings", "save-offline")
    assert download.value.suggested_filename == "quick-seven.html"
    return download.value.path()


def test_renamed_and_moved_it_says_that_it_is_ready_offline_saves_itself_and_plays(new_page, moved):
    page = open_ready(new_page(offline=True), moved.as_uri())
    expect(page.locator("#offline-status")).to_contain_text("offline")
    assert filecmp.cmp(saved_by_the_button(page), moved, shallow=False)
    play_whole_game(page, moved.as_uri())


def test_the_button_saves_the_built_page_even_offline_and_the_live_page_of_a_game_opens_as_new(
    new_page, site, packed_file, tmp_path
):
    playing = open_ready(new_page(), site + LINK)
    playing.context.set_offline(True)
    fresh = playing.title(), playing.inner_text("h1")
    assert filecmp.cmp(saved_by_the_button(playing), packed_file, shallow=False)
    begin(playing, moves=5)
    (tmp_path / "playing.html").write_text(playing.content(), "utf-8")
    playing.keyboard.press("p")
    expect_phase(playing, "paused")
    (tmp_path / "paused.html").write_text(playing.content(), "utf-8")
    playing.close()

    for saved in (tmp_path / "playing.html", tmp_path / "paused.html"):
        page = open_ready(new_page(offline=True), saved.as_uri())
        assert (page.title(), page.inner_text("h1")) == fresh
        assert filecmp.cmp(saved_by_the_button(page), packed_file, shallow=False)
        play_whole_game(page, saved.as_uri())
