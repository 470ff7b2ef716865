"""What each level of the test command runs."""

import re
from types import SimpleNamespace

import pytest

from tests.conftest import BROWSER_TESTS, LEVELS, is_left_out
from tools import check


@pytest.fixture
def commands_of(monkeypatch):
    def commands_of(*flags):
        ran = []
        monkeypatch.setattr("sys.argv", ["check", *flags])
        monkeypatch.setattr(check, "install_tools", lambda: None)
        monkeypatch.setattr(check, "succeeds", lambda *words: ran.append(" ".join(map(str, words))) or True)
        check.main()
        return "\n".join(ran)

    return commands_of


def test_quick_needs_neither_node_nor_a_browser(commands_of, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda program: None)
    ran = commands_of("--quick")
    assert "pytest --level=unit" in ran
    assert "tools.chromium" not in ran
    with pytest.raises(SystemExit, match="need Node"):
        commands_of()


def test_all_checks_the_types_as_windows_and_macos_would(commands_of, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda program: program)
    ran = commands_of("--all")
    assert [part for part in ("=win32", "=darwin", "tools.chromium", "--level=all") if part not in ran] == []


def test_the_plain_command_runs_the_essential_tests(commands_of, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda program: program)
    assert "--level=essential" in commands_of()


@pytest.mark.parametrize(
    ("in_a_browser", "markers", "levels"),
    [
        (False, "", "unit essential browser all"),
        (False, "runtime essential", "essential browser all"),
        (True, "essential", "essential browser all"),
        (False, "runtime", "browser all"),
        (True, "", "browser all"),
        (True, "essential exhaustive", "all"),
        (True, "engines", "all"),
    ],
)
def test_each_level_holds_the_one_before_and_the_last_holds_everything(in_a_browser, markers, levels):
    item = SimpleNamespace(
        path=(BROWSER_TESTS if in_a_browser else BROWSER_TESTS.parent) / "test_any.py",
        iter_markers=lambda: [SimpleNamespace(name=name) for name in markers.split()],
    )
    assert [level for level in LEVELS if not is_left_out(item, level)] == levels.split()


def test_the_deploy_waits_for_the_plain_command_and_a_game_on_its_files_and_for_no_more():
    workflow = (check.ROOT / ".github/workflows/site.yml").read_text("utf-8")
    assert set(re.findall(r"needs: (.*)", workflow)) == {"build"}
    steps = r"\n  build:.*tools\.check\n.*game build site .*tools\.play_site site\n.*upload-pages-artifact"
    assert re.search(steps, workflow, re.DOTALL)
