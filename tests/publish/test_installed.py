"""The installed `quick-seven` command, in a clean environment far from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from game.publish import cache, runtime
from game.publish.packed_site import packed_site
from game.publish.sources import Sources
from tests.publish.commands import get, serving
from tools.check import ROOT

pytestmark = pytest.mark.runtime
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The project as it stands on disk, committed or not, as a Git repository."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init", "--quiet"], ["add", "."], [*author, "commit", "--quiet", "--message=All"]):
        run("git", *step, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("user")
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    pip = [folder / "env" / SCRIPTS / "python", "-m", "pip", "--quiet"]
    if request.param == "wheel":
        run(*pip, "wheel", repository, cwd=folder)
        run(*pip, "install", "--no-index", *folder.glob("*.whl"), cwd=folder)
    else:
        run(*pip, "install", f"git+{repository.as_uri()}", cwd=folder)
    return folder / "env" / SCRIPTS / "quick-seven"


@pytest.fixture(scope="module")
def from_checkout(repository):
    sources = Sources(repository, repository / "game")
    return packed_site(sources, runtime.install(sources))


@pytest.fixture(scope="module")
def fresh_cache(tmp_path_factory):
    """So that everything is installed and compiled afresh, and again for a command whose files differ."""
    return tmp_path_factory.mktemp("cache")


def test_it_builds_the_same_bytes_as_the_checkout(command, from_checkout, fresh_cache, tmp_path, monkeypatch):
    monkeypatch.setenv(cache.SETTING, str(fresh_cache))
    run(command, "build", "site", cwd=tmp_path)
    built = {path.name: path.read_bytes() for path in (tmp_path / "site").iterdir()}
    assert sorted(built) == sorted(from_checkout)
    assert [name for name in built if built[name] != from_checkout[name]] == []


def test_it_serves_the_packed_page(command, from_checkout, tmp_path):
    with serving(command, "--no-browser", "--port", "0", cwd=tmp_path) as (address, _):
        is_the_same = get(address)[1] == from_checkout["index.html"]
    assert is_the_same


def test_without_npm_it_serves_the_source_page(command, tmp_path, empty_cache, bare_path):
    with serving(command, "--no-browser", "--port", "0", cwd=tmp_path) as (address, _):
        assert {get(address, f"/{name}")[0].status for name in Sources.find().site_files()} == {200}
