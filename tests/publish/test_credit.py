"""A credit from the command line, and from a fork's source."""

import html
import json
import re

import pytest

from game.app.settings.own_copy import logo_address
from game.publish import PublishError, runtime
from game.publish.cli import main
from game.publish.markup import sha256
from game.publish.packed_site import WORKER, packed_site
from game.publish.sources import DEFAULTS, PAGE, Sources
from tools.trees import copy_sources

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
TEXT = '"Ann" & <b>Zoë</b> data-file="x">'


def credit_in(page):
    return json.loads(html.unescape(re.search(rb'defaults" content="([^"]*)"', page)[1].decode()))["credit"]


@pytest.fixture
def fork(tmp_path, monkeypatch):
    """Gives the sources with these lines added to their defaults."""
    sources = copy_sources(tmp_path / "fork")
    sources.path("game/assets/logo.svg").write_bytes(SVG)
    monkeypatch.setattr(Sources, "find", lambda: sources)

    def with_lines(*lines):
        sources.path(DEFAULTS).write_text("\n".join([sources.text(DEFAULTS), *lines]), "utf-8")
        return sources

    return with_lines


@pytest.mark.runtime
def test_the_flags_set_the_credit_and_the_worker_knows_that_page(fork, tmp_path):
    (logo := tmp_path / "really-svg.png").write_bytes(SVG)
    flags = ["--credit", TEXT, "--credit-url", "example.org", "--logo", str(logo)]
    assert main(["build", str(tmp_path / "site"), *flags]) == 0
    page = (tmp_path / "site" / PAGE).read_bytes()
    assert credit_in(page) == {"text": TEXT, "url": "https://example.org", "logo": logo_address(SVG)}
    assert (sha256(page) in (tmp_path / "site" / WORKER).read_text(), b'data-file="x"' in page) == (
        True,
        False,
    )


@pytest.mark.runtime
def test_a_forks_credit_stands_where_no_flag_replaces_it_and_is_checked_alike(fork):
    sources = fork('CREDIT = "Ann"', 'CREDIT_URL = "ftp://example.org"', 'LOGO = "game/assets/logo.svg"')
    installed = runtime.install(sources)
    with pytest.raises(PublishError, match=r"defaults\.py: The link must be an http or https"):
        packed_site(sources, installed)
    page = packed_site(sources, installed, credit={"url": ""})[PAGE]
    assert credit_in(page) == {"text": "Ann", "url": "", "logo": logo_address(SVG)}


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--credit", "x" * 101, "too long"),
        ("--credit-url", "javascript:alert(1)", "http or https"),
        ("--logo", "notes.png", "not a picture"),
        ("--logo", "large.svg", "up to 200 KB"),
        ("--logo", "missing.png", "Cannot read missing.png"),
    ],
)
def test_a_bad_part_is_refused_by_name_and_nothing_is_built(
    tmp_path, monkeypatch, capsys, flag, value, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.png").write_text("Minutes")
    (tmp_path / "large.svg").write_bytes(SVG.ljust(300_000))
    with pytest.raises(SystemExit):
        main(["build", "site", flag, value])
    assert re.search(f"{flag}: .*{cause}", capsys.readouterr().err)
    assert not (tmp_path / "site").exists()
