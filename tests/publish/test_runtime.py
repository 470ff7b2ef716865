import json
import os
import re

import pytest

from game.publish import cache, runtime
from game.publish.errors import PublishError
from game.publish.sources import CONFIG, PAGE

needs_shell = pytest.mark.skipif(os.name == "nt", reason="npm is played by a shell script")


def fake_npm(folder, script):
    (folder / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "npm").chmod(0o755)


def test_the_cdn_versions_are_the_lock_files(sources):
    locked = json.loads(sources.read("package-lock.json"))["packages"]
    named = re.findall(re.escape(runtime.CDN) + r"(.+?)@([^/]+)/", sources.text(PAGE) + sources.text(CONFIG))
    packages = (runtime.PYSCRIPT, runtime.PYODIDE)
    assert set(named) == {(package, locked[f"node_modules/{package}"]["version"]) for package in packages}


def test_the_lock_file_has_hashes_and_no_addresses(sources):
    packages = json.loads(sources.read("package-lock.json"))["packages"]
    assert all("integrity" in entry and "resolved" not in entry for name, entry in packages.items() if name)


@needs_shell
def test_once_installed_it_needs_npm_no_more(sources, empty_cache, bare_path):
    fake_npm(bare_path, "echo > node_modules")
    first = runtime.install(sources)
    (bare_path / "npm").unlink()
    assert runtime.is_available(sources)
    assert runtime.install(sources) == first
    assert first.modules.exists()


@needs_shell
def test_a_failed_install_says_why_and_leaves_nothing(sources, empty_cache, bare_path):
    fake_npm(bare_path, "echo > node_modules; echo 'npm error ENOTFOUND' >&2; exit 1")
    with pytest.raises(PublishError, match=r"(?s)Check the network.*ENOTFOUND"):
        runtime.install(sources)
    assert list(empty_cache.iterdir()) == []


def test_a_cache_that_cannot_be_written_names_the_setting(empty_cache):
    empty_cache.write_text("a file in the folder's place")
    with pytest.raises(PublishError, match=cache.SETTING):
        cache.entry("anything", print)


def test_an_entry_that_another_process_finished_first_is_used(empty_cache):
    def lose_the_race(draft):
        (draft / "by").write_text("us")
        cache.entry("shared", lambda other: (other / "by").write_text("them"))

    assert (cache.entry("shared", lose_the_race) / "by").read_text() == "them"


def test_only_the_latest_entries_of_a_kind_are_kept(empty_cache):
    for age, name in enumerate(["other-1", "kind-1", "kind-2", "kind-3"]):
        os.utime(cache.entry(name, lambda draft: None), (age, age))
    cache.keep_latest("kind-", empty_cache / "kind-1", 2)
    assert sorted(path.name for path in empty_cache.iterdir()) == ["kind-1", "kind-3", "other-1"]
