import pytest

from game.publish import cache
from tools.trees import copy_sources


@pytest.fixture
def sources(tmp_path):
    """A copy of the source tree, for the test to edit."""
    return copy_sources(tmp_path / "source")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def bare_path(tmp_path, monkeypatch):
    """An empty folder, as all of PATH: a machine with no Node and no npm."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder
