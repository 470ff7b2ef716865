import re

import pytest

from game.publish import PublishError
from game.publish.markup import Additions, pack_markup, sha256, styles

ADDITIONS = Additions(
    head_tags="", head_script="first()", language_script="second()", loader="third()", notices="Licensed."
)
SHEET = '<link rel="stylesheet" href="{}.css"{}>'


def pack(sources, head, **sheets):
    for name, text in sheets.items():
        sources.path(f"{name}.css").write_bytes(text.encode())
    sources.path("index.html").write_text(
        f'<head><meta charset="utf-8">{head}</head><body><p>Hi</p></body>', "utf-8"
    )
    return pack_markup(sources, ADDITIONS).before


def test_the_policy_names_exactly_the_pages_own_scripts_and_styles(sources):
    page = pack_markup(sources, ADDITIONS).before
    policy = re.search(r'Content-Security-Policy" content="(.*?)"', page)[1]
    inline = [*re.findall(r"(?s)<(script|style)>(.*?)</\1>", page), ("style", styles(sources)[1])]
    assert sorted(re.findall(r"'sha256-(.*?)'", policy)) == sorted(
        sha256(text.encode()) for _, text in inline
    )
    assert "default-src 'none'" in policy
    assert not re.search(r"'unsafe-(eval|inline)'|https?:|\*", policy)


def test_the_page_links_to_no_other_file(sources):
    assert not re.findall(r'\b(?:src|href)="(?!data:|#)[^"]*', pack_markup(sources, ADDITIONS).before)


def test_late_sheets_leave_the_page_and_keep_the_cascades_order(sources):
    head = SHEET.format("a", "") + SHEET.format("b", " data-late") + SHEET.format("c", "")
    page = pack(sources, head, a="a{}", b="b{}", c="c{}")
    assert re.findall(r"\w\{\}|Hi", page) == ["a{}", "Hi"]
    assert styles(sources)[1] == "b{}\nc{}"


def test_comments_go_but_not_from_strings(sources):
    page = pack(sources, SHEET.format("a", ""), a='\ufeff/* it\'s */a {\r\n  content: "/* kept */";\r\n}')
    assert '<style>a {\ncontent: "/* kept */";\n}</style>' in page


def test_the_page_is_ascii_and_each_part_escaped_in_its_own_language(sources):
    sources.path("a.css").write_text('a { content: "→1" }', "utf-8")
    head = f'<meta charset="utf-8">{SHEET.format("a", "")}'
    sources.path("index.html").write_text(f"<head>{head}</head><body>−7</body>", "utf-8")
    shell = pack_markup(sources, Additions("", 'say("…🂡")', 'say("¿")', 'say("é")', "© <them>"))
    page = shell.before + shell.after
    assert page.isascii()
    for escaped in (r'"\2192 1"', "&#8722;7", r'say("\u2026\ud83c\udca1")', "&#169; &lt;them&gt;"):
        assert escaped in page
    assert r'say("\u00bf")' in page
    assert r'say("\u00e9")' in page


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (SHEET.format("missing", ""), "Cannot read .*missing.css"),
        (SHEET.format("https://example.org/font", ""), "only to the game's own files"),
        (SHEET.format("a", ""), "cut it short"),
    ],
)
def test_what_cannot_be_packed_is_named(sources, head, cause):
    with pytest.raises(PublishError, match=cause):
        pack(sources, head, a='a { content: "</style>" }')
