"""The browser's own Save, by Ctrl+S and its dialog, in the middle of a game. Only the one file is kept."""

import shutil
import subprocess

import pytest

from tests.browser.delivery import desktop
from tools.hosting import folder_site

pytestmark = pytest.mark.engines

DIALOG = ("--onlyvisible", "--name", "^Save (File|As)")
SAVES = {
    "chromium complete": (desktop.chromium, {"savefile.type": 1}, True),
    "chromium html only": (desktop.chromium, {"savefile.type": 0}, False),
    "firefox complete": (desktop.firefox, {"browser.download.save_converter_index": 0}, True),
    "firefox html only": (desktop.firefox, {"browser.download.save_converter_index": 1}, False),
}


def save_page(screen, path):
    def xdotool(*arguments):
        command = [desktop.program("xdotool"), *arguments]
        done = subprocess.run(command, env=screen, capture_output=True, timeout=desktop.PATIENCE_SECONDS)
        return done.returncode == 0

    def accepted():
        # The dialog ignores the key for as long as it is still looking at the name.
        return not xdotool("search", *DIALOG, "key", "--window", "0", "alt+s")

    xdotool("key", "ctrl+s")
    assert xdotool("search", "--sync", *DIALOG, "windowactivate", "--sync")
    xdotool("key", "ctrl+a", "type", path)
    desktop.wait_until(accepted, "The dialog stayed open.")
    desktop.wait_until(lambda: path.exists() and b"</html>" in path.read_bytes()[-100:], "Nothing was saved.")


@pytest.mark.parametrize(("engine", "preferences", "is_live"), SAVES.values(), ids=SAVES)
def test_the_saved_page_plays(engine, preferences, is_live, screen, host, packed_file, tmp_path):
    url = host.publish("games/seven/", folder_site(packed_file.parent))
    (tmp_path / "saves").mkdir()
    saved, moved = tmp_path / "saves/page.html", tmp_path / "seven.html"
    with engine(screen, preferences) as driver:
        desktop.begin(driver, url, moves=5)
        save_page(screen, saved)
        # Only "Complete" writes the live page, so this shows that it was saved in the mode asked for.
        assert (b'data-live=""' in saved.read_bytes()) == is_live
        shutil.copy(saved, moved)
        host.publish("games/seven/", {}.get)
        desktop.play_whole_game(driver, moved.as_uri())
