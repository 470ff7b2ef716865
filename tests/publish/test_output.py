import errno
from pathlib import Path

import pytest

from game.publish import PublishError
from game.publish.markup import SIGNATURE
from game.publish.packed_site import write_site


def release(name):
    return {"index.html": (SIGNATURE + name).encode(), "service-worker.js": name.encode()}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_build_replaces_an_earlier_one_and_leaves_all_else(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"example.org")
    write_site(release("A"), tmp_path)
    write_site(release("B"), tmp_path)
    assert contents(tmp_path) == {"CNAME": b"example.org", **release("B")}


@pytest.mark.parametrize("name", release("A"))
def test_it_will_not_replace_a_file_that_it_did_not_write(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(PublishError, match=f"{name} is not from an earlier build"):
        write_site(release("A"), tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_disk_that_fills_up_leaves_the_old_site(tmp_path, monkeypatch):
    def fill_up(path, contents, write=Path.write_bytes):
        write(path, contents[:1])
        if "worker" in path.name:
            raise OSError(errno.ENOSPC, "No space left")

    write_site(release("old"), tmp_path)
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(PublishError, match="No space left"):
        write_site(release("new"), tmp_path)
    assert contents(tmp_path) == release("old")


def test_a_file_in_the_folders_place_is_reported(tmp_path):
    (tmp_path / "site").write_bytes(b"")
    with pytest.raises(PublishError, match="Cannot write the site"):
        write_site(release("A"), tmp_path / "site")
