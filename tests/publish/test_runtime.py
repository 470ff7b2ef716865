import json
import os
import re
import shutil
import sys

import pytest

from game.publish import PublishError, cache, cli, runtime
from game.publish.sources import CONFIG, PAGE

INSTALLS = "os.makedirs('node_modules/a'); open('node_modules/a/b.js', 'wb').write(b'as published')"
DAMAGE = {
    "missing": lambda file: file.unlink(),
    "empty": lambda file: file.write_bytes(b""),
    "cut": lambda file: file.write_bytes(b"as pub"),
    "altered": lambda file: file.write_bytes(b"as publishes"),
    "renamed": lambda file: file.rename(file.with_name("c.js")),
    "added to": lambda file: file.with_name("c.js").write_bytes(b""),
    "no folder": lambda file: shutil.rmtree(file.parents[1]),
    "no seal": lambda file: (file.parents[2] / cache.SEAL).unlink(),
    "a file for a folder": lambda file: (shutil.rmtree(file.parents[2]), file.parents[2].write_bytes(b"")),
}


def fake_npm(folder, code):
    """Puts in the folder an `npm` that runs this Python, and gives its path."""
    (script := folder / "fake.py").write_text(f"import os, sys\n{code}\n", "utf-8")
    npm, start = (folder / "npm.cmd", "@") if os.name == "nt" else (folder / "npm", "#!/bin/sh\n")
    npm.write_text(f'{start}"{sys.executable}" "{script}"\n', "utf-8")
    npm.chmod(0o755)
    return npm


def test_the_cdn_versions_are_the_lock_files(sources):
    locked = json.loads(sources.read("package-lock.json"))["packages"]
    named = re.findall(re.escape(runtime.CDN) + r"(.+?)@([^/]+)/", sources.text(PAGE) + sources.text(CONFIG))
    packages = (runtime.PYSCRIPT, runtime.PYODIDE, runtime.TYPEFACE)
    assert set(named) == {(package, locked[f"node_modules/{package}"]["version"]) for package in packages}


def test_the_lock_file_has_hashes_and_no_addresses(sources):
    packages = json.loads(sources.read("package-lock.json"))["packages"]
    assert all("integrity" in entry and "resolved" not in entry for name, entry in packages.items() if name)


def test_once_installed_it_needs_npm_no_more(sources, empty_cache, bare_path):
    npm = fake_npm(bare_path, INSTALLS)
    first = runtime.install(sources)
    npm.unlink()
    assert runtime.is_available(sources)
    assert runtime.install(sources) == first
    assert first.modules.exists()


def test_a_failed_install_says_why_and_leaves_nothing(sources, empty_cache, bare_path):
    fake_npm(bare_path, f"{INSTALLS}; sys.exit('npm error ENOTFOUND')")
    with pytest.raises(PublishError, match=r"(?s)Check the network.*ENOTFOUND"):
        runtime.install(sources)
    assert list(empty_cache.iterdir()) == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_runtime_is_fetched_again(sources, empty_cache, bare_path, capsys, damage):
    fake_npm(bare_path, INSTALLS)
    file = runtime.install(sources).modules / "a/b.js"
    DAMAGE[damage](file)
    runtime.install(sources)
    assert {path.name: path.read_bytes() for path in file.parent.iterdir()} == {"b.js": b"as published"}
    assert capsys.readouterr().out.count("is damaged") == 1
    assert list(empty_cache.iterdir()) == [file.parents[2]]


def test_what_a_file_browser_leaves_is_no_damage(empty_cache):
    (cache.entry("looked-at", print) / ".DS_Store").write_bytes(b"")
    assert cache.holds("looked-at")


def test_without_npm_a_damaged_runtime_gives_way_to_the_cdn(sources, empty_cache, bare_path):
    npm = fake_npm(bare_path, INSTALLS)
    (runtime.install(sources).modules / "a/b.js").unlink()
    npm.unlink()
    assert runtime.CDN.encode() in cli.choose_site(sources, dev=False)(PAGE)


def test_damage_while_serving_is_mended_at_the_next_reload(sources, empty_cache, bare_path, monkeypatch):
    fake_npm(bare_path, INSTALLS)
    monkeypatch.setattr(runtime.Runtime, "cdn_files", lambda self: {"b.js": self.modules / "a/b.js"})
    site = cli.choose_site(sources, dev=True)
    shutil.rmtree(empty_cache)
    site(PAGE)
    assert site("runtime/b.js") == b"as published"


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
