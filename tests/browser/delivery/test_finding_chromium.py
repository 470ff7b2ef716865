"""How the test command comes by its browser."""

import sys
from types import SimpleNamespace

import pytest

from tools import chromium


@pytest.fixture
def no_browser(tmp_path, monkeypatch):
    """A Playwright that has downloaded nothing, on a machine that has no Chrome."""
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "USUAL_PLACES", ())
    return SimpleNamespace(chromium=SimpleNamespace(executable_path=str(tmp_path / "download")))


def installers_that_make(*paths):
    return lambda: [[sys.executable, "-c", f"open({str(path)!r}, 'w')"] for path in paths]


def test_installers_are_tried_in_turn_until_one_works(no_browser, tmp_path, monkeypatch):
    attempts = [tmp_path / name for name in ("useless", "download", "needless")]
    monkeypatch.setattr(chromium, "installers", installers_that_make(*attempts))
    assert chromium.provide(no_browser) == str(tmp_path / "download")
    assert [path.exists() for path in attempts] == [True, True, False]


def test_if_none_works_it_names_what_to_install(no_browser, tmp_path, monkeypatch):
    monkeypatch.setattr(chromium, "installers", installers_that_make(tmp_path / "useless"))
    with pytest.raises(chromium.BrowserMissingError, match=f"Chrome or Chromium.*{chromium.SETTING}"):
        chromium.provide(no_browser)


def test_the_setting_comes_first_and_a_wrong_one_is_reported(playwright, monkeypatch):
    monkeypatch.setenv(chromium.SETTING, sys.executable)
    assert chromium.provide(playwright) == sys.executable
    monkeypatch.setenv(chromium.SETTING, "/no/such/chrome")
    with pytest.raises(chromium.BrowserMissingError, match="/no/such/chrome"):
        chromium.provide(playwright)
