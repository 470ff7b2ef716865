import filecmp
import html
import json
import re
import shutil
import struct

import pytest

from game.publish import PublishError, cache, library, local_site, runtime
from game.publish.local_site import LocalSite
from game.publish.packed_site import notices, packed_site
from game.publish.runtime_changes import CHANGES, MODULES
from game.publish.sources import MAIN
from tools.benchmark.budget import FILE_LIMIT_MB, LANGUAGES_LIMIT_KB, languages_on_the_wire
from tools.trees import DEFAULTS, copy_sources

pytestmark = pytest.mark.runtime


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    sources = copy_sources(tmp_path_factory.mktemp("source"))
    return packed_site(sources, runtime.install(sources), "https://example.org/seven/")


def png_size(picture):
    return "{}x{}".format(*struct.unpack(">II", picture[16:24]))


@pytest.mark.essential
def test_the_file_is_within_its_budget(files):
    assert len(files["index.html"]) <= FILE_LIMIT_MB * 1e6
    assert 100_000 < languages_on_the_wire(files["index.html"]) <= LANGUAGES_LIMIT_KB * 1e3


def test_the_manifest_has_the_icons_that_it_names(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {icon["sizes"] for icon in icons} >= {"192x192", "512x512"}
    assert all(png_size(files[icon["src"]]) == icon["sizes"] for icon in icons)


def test_the_link_preview_has_an_absolute_address(files):
    assert b'"og:image" content="https://example.org/seven/preview.png"' in files["index.html"]
    assert png_size(files["preview.png"]) == "1200x630"


def test_it_carries_the_licences_and_says_what_is_modified(files):
    carried = html.unescape(files["index.html"].partition(b'id="licences"')[2].decode())
    owners = ["Mozilla Public License", "Python Software Foundation", "Apache License", "Emscripten authors"]
    owners += ["Expat maintainers", "Anthony Green", "Meta Platforms", "Stefan Krah", "HACL* Contributors"]
    changes = ["modified copies", *(change.summary for change in CHANGES)]
    assert [text for text in (*owners, *changes) if text not in carried] == []


def test_each_library_in_the_javascripts_source_maps_has_a_notice(sources):
    installed = runtime.install(sources)
    maps = [path for module in MODULES for path in installed.modules.glob(f"{module}.map")]
    origins = " ".join(name for path in maps for name in json.loads(path.read_bytes())["sources"])
    libraries = set(re.findall(r"(?:node_modules|vendor)/((?:@[^/]+/)?[^/]+)/(?!node_modules)", origins))
    assert {"polyscript", "stackframe"} < libraries
    assert [name for name in libraries if name not in notices(installed)] == []


@pytest.mark.parametrize(
    ("file", "line", "fault"),
    [
        (DEFAULTS, "DEFAULT_RULES = Rules(seven=10", r"defaults\.py, line \d+: SyntaxError: .*never closed"),
        (DEFAULTS, "DEFAULT_RULES = {'seven': 10}", r"defaults\.py: TypeError: DEFAULT_RULES must be rules"),
        ("game/web/settings.py", "import numpy", r"settings\.py, line \d+: ModuleNotFoundError: .*numpy"),
        pytest.param(
            MAIN,
            "def later(): from game.app import absent",
            r"main\.py, line \d+: ImportError: .*absent",
            marks=pytest.mark.exhaustive,
        ),
    ],
    ids=["syntax", "not rules", "a screen", "inside a function"],
)
def test_a_game_that_cannot_be_imported_is_refused_with_the_place_and_the_cause(sources, file, line, fault):
    sources.path(file).write_text(f"{sources.text(file)}{line}\n", "utf-8")
    with pytest.raises(PublishError, match=fault):
        packed_site(sources, runtime.install(sources))


def test_a_damaged_library_is_compiled_again(sources, tmp_path, monkeypatch):
    installed = runtime.install(sources)
    sound = library.compile_library(sources, installed).late_bundle
    monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
    monkeypatch.setattr(library, "_compile", lambda _runtime, _inputs, job: shutil.copy(sound, job))
    library.compile_library(sources, installed).late_bundle.write_bytes(sound.read_bytes()[:-1])
    assert filecmp.cmp(library.compile_library(sources, installed).late_bundle, sound, shallow=False)


def test_the_local_site_is_packed_again_only_when_its_source_changes(sources, monkeypatch):
    packings = []
    monkeypatch.setattr(local_site, "packed_site", lambda *a, **k: packings.append(1) or packed_site(*a, **k))
    site = LocalSite(sources, runtime.install(sources))
    assert site("index.html") == site("index.html")
    assert len(packings) == 1
    sources.path("index.html").write_text(
        sources.text("index.html").replace("</title>", " anew</title>"), "utf-8"
    )
    assert b" anew</title>" in site("index.html")
    assert len(packings) == 2
