import json
import struct

import pytest

from game.publish import local_site, runtime
from game.publish.errors import PublishError
from game.publish.local_site import LocalSite
from game.publish.packed_site import packed_site
from tools.benchmark.budget import FILE_LIMIT_MB
from tools.trees import DEFAULTS, copy_sources

pytestmark = pytest.mark.runtime


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    sources = copy_sources(tmp_path_factory.mktemp("source"))
    return packed_site(sources, runtime.install(sources), "https://example.org/seven/")


def png_size(picture):
    return "{}x{}".format(*struct.unpack(">II", picture[16:24]))


def test_the_file_is_within_its_budget(files):
    assert len(files["index.html"]) <= FILE_LIMIT_MB * 1e6


def test_the_manifest_has_the_icons_that_it_names(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {icon["sizes"] for icon in icons} >= {"192x192", "512x512"}
    assert all(png_size(files[icon["src"]]) == icon["sizes"] for icon in icons)


def test_the_link_preview_has_an_absolute_address(files):
    assert b'"og:image" content="https://example.org/seven/preview.png"' in files["index.html"]
    assert png_size(files["preview.png"]) == "1200x630"


@pytest.mark.parametrize(
    "notice",
    ["Mozilla Public License", "Python Software Foundation", "Apache License", "Emscripten", "polyscript"],
)
def test_it_carries_the_licences(files, notice):
    assert notice.encode() in files["index.html"].partition(b'id="licences"')[2]


def test_a_syntax_error_is_reported_with_its_place(sources):
    sources.path(DEFAULTS).write_text("DEFAULT_RULES = Rules(seven=10")
    with pytest.raises(PublishError, match=r"(?s)defaults\.py\", line 1.*never closed"):
        packed_site(sources, runtime.install(sources))


def test_the_local_site_is_packed_again_only_when_its_source_changes(sources, monkeypatch):
    packings = []
    monkeypatch.setattr(local_site, "packed_site", lambda *a, **k: packings.append(1) or packed_site(*a, **k))
    site = LocalSite(sources, runtime.install(sources))
    assert site("index.html") == site("index.html")
    assert len(packings) == 1
    sources.path("index.html").write_text(
        sources.text("index.html").replace("<title>", "<title>New "), "utf-8"
    )
    assert b"<title>New " in site("index.html")
    assert len(packings) == 2
