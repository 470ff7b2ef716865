"""The stylesheets work, as they are written, in the oldest browsers that can run the game."""

import re
import subprocess
import unicodedata
from pathlib import Path

import pytest

from game.publish import runtime
from game.publish.runtime import faces
from game.publish.sources import Sources

ROOT = Path(__file__).parent.parent
SHEETS = sorted(ROOT.glob("game/assets/styles/**/*.css"))


def problems(*sheets):
    modules = runtime.install(Sources.find(), with_test_tools=True).modules
    done = subprocess.run(
        ["node", ROOT / "tools/check_styles.mjs", modules, *sheets], capture_output=True, encoding="utf-8"
    )
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout


def test_the_page_links_every_stylesheet():
    linked = re.findall(r'rel="stylesheet" href="([^"]+)"', (ROOT / "index.html").read_text("utf-8"))
    assert sorted(ROOT / name for name in linked) == SHEETS


def test_colours_are_defined_in_one_stylesheet():
    colour = re.compile(r"#(?!0000\b)[0-9a-f]{3,8}\b(?=[^{}]*[;}])|\b(?:rgb|hsl)a?\(")
    assert [sheet.name for sheet in SHEETS if colour.search(sheet.read_text("utf-8"))] == ["base.css"]


def test_a_backdrop_uses_only_its_own_custom_properties():
    text = "".join(sheet.read_text("utf-8") for sheet in SHEETS)
    rules = "".join(re.findall(r"::backdrop[^{}]*\{[^}]*", text))
    assert set() < set(re.findall(r"var\((--[\w-]+)", rules)) <= set(re.findall(r"(--[\w-]+):", rules))


def test_the_typeface_covers_the_latin_and_cyrillic_of_every_language():
    spans = re.findall(r"U\+(\w+)(?:-(\w+))?", ",".join(face.unicode_range for face in faces(Sources.find())))
    covered = {
        chr(code) for first, last in spans for code in range(int(first, 16), int(last or first, 16) + 1)
    }
    written = set("".join(path.read_text("utf-8") for path in ROOT.glob("translations/*.po")))
    letters = {letter for letter in written if unicodedata.name(letter, "").startswith(("LATIN", "CYRILLIC"))}
    assert {"é", "ж", "−"} <= letters | {"−"} <= covered


@pytest.mark.essential
@pytest.mark.runtime
def test_the_oldest_browsers_can_read_every_stylesheet():
    assert problems(*SHEETS) == ""


@pytest.mark.runtime
@pytest.mark.parametrize(
    ("rule", "named"),
    [
        ("a { & b { top: 0 } }", "a b"),
        ("a { color: light-dark(red, blue) }", "light-dark"),
        ("@supports (top: 1lh) { a { top: 0 } } b { top: 1lh }", "lh"),
        ("a { mask: url(x.svg) }", "-webkit-mask"),
        ("a:has(b) { top: 0 }", "has"),
        ("a { top: 1lh }", "lh"),
        ("a { field-sizing: content }", "field-sizing"),
        ("@starting-style { a { top: 0 } }", "@starting-style"),
    ],
)
def test_what_is_too_new_is_found(tmp_path, rule, named):
    (sheet := tmp_path / "new.css").write_text(rule)
    assert named in problems(sheet).replace(str(sheet), "")
