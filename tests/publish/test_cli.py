import ast
import html
import re
import shutil
import subprocess
import sys
import threading
import webbrowser
from contextlib import suppress

import pytest

from game.publish import cli, runtime, server
from game.publish.app_files import head_tags
from game.publish.markup import SIGNATURE
from game.publish.server import Server
from tests.publish.commands import get, serving
from tools.check import ROOT
from tools.hosting import running
from tools.trees import copy_sources

COMMAND = (sys.executable, "-m", "game", "--no-browser")


def test_without_npm_it_serves_the_page_on_the_cdn_and_says_so_in_one_line(empty_cache, bare_path):
    with serving(*COMMAND, "--port", "0", cwd=ROOT) as (address, said):
        assert runtime.CDN.encode() in get(address)[1]
    notice, _ = said.splitlines()
    assert "npm was not found" in notice
    assert "CDN" in notice


@pytest.fixture
def port(empty_cache, bare_path, monkeypatch):
    """The first of three free ports, which are all that the command may try."""
    monkeypatch.setattr(server, "SPARE_PORTS", 2)
    while True:
        with suppress(OSError, OverflowError), Server({}.get, 0) as first:
            Server({}.get, first.port + 1).server_close()
            Server({}.get, first.port + 2).server_close()
            return first.port


@pytest.fixture
def run(port, monkeypatch, capsys):
    """Runs the command until it would serve. Gives what it said."""

    def run_command(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(Server, "serve_forever", lambda _: print("Serving."))
            assert cli.main(["--port", str(port), *arguments]) == 0
        return capsys.readouterr().out

    return run_command


def serving_on(port):
    return serving(*COMMAND, "--port", str(port), cwd=ROOT)


@pytest.mark.parametrize("answers", [True, False])
def test_a_busy_port_is_reported_and_another_used(port, run, answers):
    other = Server(lambda _: b"Something else", port)
    with running(other) if answers else other:
        said = run("--no-browser")
    assert f"Port {port} is busy, so this is port {port + 1}." in said
    assert "Serving." in said


def test_the_game_that_has_the_port_already_is_opened(port, run, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", (opened := []).append)
    with serving_on(port) as (address, _):
        assert run("--no-browser") == run() == f"Rapid Hit Quick Seven is already being served at {address}\n"
    assert opened == [address]


def test_the_game_is_found_on_a_later_port_only_while_its_own_is_busy(port, run):
    with serving_on(port + 2) as (address, _):
        assert "Serving." in run("--no-browser")
        with running(Server({}.get, port)):
            assert f"already being served at {address}" in run("--no-browser")


def test_another_form_or_version_of_the_game_is_not_taken_for_this_one(port, run, tmp_path, monkeypatch):
    with serving_on(port):
        assert f"this is port {port + 1}" in run("--no-browser", "--dev")
        edited = copy_sources(tmp_path / "source", "Rules(seven=11)")
        monkeypatch.setattr(cli.Sources, "find", lambda: edited)
        assert f"this is port {port + 1}" in run("--no-browser")


def test_it_opens_the_browser_and_stops_quietly_on_ctrl_c(empty_cache, bare_path, monkeypatch, capsys):
    addresses, opened = [], threading.Event()

    def interrupt_once_opened(server):
        opened.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr(webbrowser, "open", lambda address: (addresses.append(address), opened.set()))
    monkeypatch.setattr(Server, "serve_forever", interrupt_once_opened)
    assert cli.main(["--port", "0"]) == 0
    assert f" {addresses[0]} " in capsys.readouterr().out


def test_building_without_node_says_so_and_writes_nothing(tmp_path, empty_cache, bare_path, capsys):
    assert cli.main(["build", str(tmp_path / "site")]) == 1
    assert "needs Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "70000"], "is not a port"),
        (["--port", "eighty"], "is not a port"),
        (["build", "site", "--url", "example.org"], "is not a site's address"),
        (["build", "site", "--url", "https://example.org/#deal=1"], "is not a site's address"),
        (["build", "site", "--url", "https://example.org/</script>"], "is not a site's address"),
        (["build", "site", "--url", "https://example.org/?a=1#deal=1"], "is not a site's address"),
        (["build", "site", "--url", 'https://example.org/?a="'], "is not a site's address"),
        (["build"], "DIR"),
    ],
)
def test_bad_arguments_are_named(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(arguments)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/?"])
def test_the_url_is_that_of_the_sites_folder(ending):
    assert cli.site_url(f"https://example.org/seven{ending}") == "https://example.org/seven/"


@pytest.mark.parametrize(
    ("given", "address", "folder"),
    [
        ("https://example.org/seven.html", "https://example.org/seven.html", "https://example.org/"),
        ("https://example.org/a/Seven.HTM", "https://example.org/a/Seven.HTM", "https://example.org/a/"),
        ("https://example.org/v1.2", "https://example.org/v1.2/", "https://example.org/v1.2/"),
        ("http://example.html", "http://example.html/", "http://example.html/"),
    ],
)
def test_only_a_folder_gains_a_slash_and_the_preview_is_beside_the_page(given, address, folder):
    assert cli.site_url(given) == address
    assert f'"og:image" content="{folder}preview.png"' in head_tags(address)


@pytest.mark.parametrize(
    ("page", "preview", "name"),
    [
        ("/seven/?key=a/b&v=2", "/seven/preview.png?key=a/b&amp;v=2", None),
        ("/seven/index.html?raw=1", "/seven/preview.png?raw=1", None),
        ("/seven.html?raw=1", "/preview.png?raw=1", "seven.html"),
        ("/view?file=a/seven.html", "/preview.png?file=a/seven.html", None),
        ("?page=7", "/preview.png?page=7", None),
    ],
)
def test_an_address_with_a_query_is_kept_whole(page, preview, name, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli.runtime, "find_node", lambda: None)
    monkeypatch.setattr(runtime, "install", lambda _: None)
    monkeypatch.setattr(cli, "packed_site", lambda *given, **_: {"index.html": head_tags(given[2]).encode()})
    assert cli.main(["build", str(tmp_path), "--url", f"https://example.org{page}"]) == 0
    tags = (tmp_path / "index.html").read_text("utf-8")
    assert f'"og:url" content="https://example.org{html.escape(page)}"' in tags
    assert f'"og:image" content="https://example.org{preview}"' in tags
    assert re.findall(r"under the name (.*),", capsys.readouterr().out) == ([name] if name else [])


@pytest.mark.parametrize("module", ["game", "tools.check"])
def test_an_old_python_gets_one_plain_sentence(module):
    as_old = "import runpy, sys; sys.version_info, sys.version = (3, 10, 4), '3.10.4 (main)'"
    code = f"{as_old}; runpy.run_module({module!r}, run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", code, "-h"], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert done.stderr == "Rapid Hit Quick Seven needs Python 3.11 or later, and this is 3.10.4.\n"


@pytest.mark.parametrize("file", ["game/__init__.py", "tools/__init__.py"])
def test_an_old_python_can_read_as_far_as_that_sentence(file):
    assert ast.parse((ROOT / file).read_bytes(), feature_version=(3, 6)).body


@pytest.mark.parametrize(("line", "cause"), [("1 / 0", "ZeroDivisionError"), ("(", "SyntaxError")])
def test_a_fault_in_what_the_command_itself_imports_is_named_without_a_traceback(tmp_path, line, cause):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__", "assets"))
    (tmp_path / "game/text/page.py").write_text(f"\n{line}\n", "utf-8")
    done = subprocess.run([*COMMAND, "build", "site"], cwd=tmp_path, capture_output=True, errors="replace")
    assert done.returncode == 1
    assert re.fullmatch(
        rf"quick-seven: The game could not start.*\n.*page\.py, line 2: {cause}: .*\n", done.stderr
    )


@pytest.mark.runtime
def test_a_game_that_cannot_start_is_not_built_and_the_old_site_stays(tmp_path, monkeypatch, capsys):
    broken = copy_sources(tmp_path / "source", "Rules(bust=-1)")
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text(SIGNATURE, "utf-8")
    monkeypatch.setattr(cli.Sources, "find", lambda: broken)
    assert cli.main(["build", str(site)]) == 1
    assert re.search(r"defaults\.py, line \d+: RulesError: bust must be .*-1", capsys.readouterr().err)
    assert [path.read_text("utf-8") for path in site.iterdir()] == [SIGNATURE]


@pytest.mark.runtime
def test_dev_serves_the_source_page_on_the_installed_runtime():
    with serving(*COMMAND, "--dev", "--port", "0", cwd=ROOT) as (address, _):
        page = get(address)[1].decode()
        core = page.partition('type="module" src=".')[2].partition('"')[0]
        assert runtime.CDN not in page
        assert core.endswith("/core.js")
        assert get(address, core)[0].status == 200
