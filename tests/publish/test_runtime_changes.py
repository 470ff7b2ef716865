import re
import shutil
from zipfile import ZipFile

import pytest

from game.publish import PublishError, runtime, runtime_changes
from game.publish.packed_site import packed_site
from game.publish.runtime_changes import CHANGES, GLUE, LIBRARY
from tools.check import ROOT


@pytest.fixture
def upgraded(sources, tmp_path):
    """A copy of the runtime, for the test to edit."""
    return runtime.Runtime(shutil.copytree(runtime.install(sources).modules, tmp_path / "node_modules"))


def test_each_change_names_a_file_of_ours_and_rests_on_something():
    assert [change for change in CHANGES if not ((ROOT / change.made_in).is_file() and change.rests_on)] == []


def test_each_module_that_is_loaded_on_first_use_is_checked():
    [change] = [change for change in CHANGES if change.made_in.endswith("sitecustomize.py")]
    [deferred] = re.findall(r"DEFERRED = (\{.*\})", (ROOT / change.made_in).read_text("utf-8"))
    checked = {re.sub(r"(/__init__)?\.py", "", file).replace("/", ".") for file, _ in change.rests_on}
    assert checked == set(re.findall(r'"(.+?)"', deferred))


def test_no_change_applies_to_an_empty_runtime(tmp_path):
    with pytest.raises(PublishError) as failure:
        runtime_changes.check(runtime.Runtime(tmp_path))
    assert [change for change in CHANGES if change.summary not in str(failure.value)] == []


@pytest.mark.runtime
def test_a_build_fails_naming_just_the_changes_that_no_longer_apply(sources, upgraded):
    glue = upgraded.modules / GLUE
    glue.write_bytes(glue.read_bytes().replace(b'"Suspending"', b'"Pausing"'))
    stock = runtime.install(sources).modules / LIBRARY
    with ZipFile(stock) as old, ZipFile(upgraded.modules / LIBRARY, "w") as new:
        for name in set(old.namelist()) - {"ssl.py"}:
            new.writestr(name, old.read(name).replace(b"= subprocess.PIPE", b"= -1"))
    with pytest.raises(PublishError) as failure:
        packed_site(sources, upgraded)
    assert re.findall(r"It needs ([^,\n]+)", str(failure.value)) == ["ssl.py", "asyncio/subprocess.py", GLUE]
