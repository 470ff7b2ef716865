"""The `.po` files, and what is compiled from them."""

import json
from gettext import c2py

import pytest
from babel import Locale
from babel.messages import Catalog
from babel.numbers import format_decimal

from game.text import catalogue
from game.text.figures import number
from game.text.languages import LANGUAGES
from tests.languages import TRANSLATED, speaking
from tools.translations import catalogues, compiled, faults

RERUN = "Run `python -m tools.translations`."


def test_the_catalogues_and_all_that_is_made_from_them_are_fresh():
    made = compiled.files()
    assert [path.name for path, text in made.items() if path.read_text("utf-8") != text] == [], RERUN
    assert set(compiled.FOLDER.iterdir()) <= made.keys()


@pytest.mark.parametrize("tag", TRANSLATED)
def test_no_translation_changes_a_placeholder_or_the_markup(tag):
    """A message that nobody has translated yet is no fault: it is shown in English."""
    catalog = catalogues.read(tag)
    found = {each.id: faults.fault(each, catalog) for each in catalog if each.id}
    assert {text: fault for text, fault in found.items() if fault not in ("", *faults.AWAITED)} == {}
    assert "model-translated" in catalog.header_comment


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{name} won.", "{name} a gagné.", ""),
        ("{name} won.", "{nom} a gagné.", "names in braces"),
        ("{name} won.", "Gagné.", "names in braces"),
        ("{name} won.", "{name!r} a gagné.", "names in braces"),
        ("{name} won.", "{name a gagné.", "not closed"),
        ("A *Seven*: [1]", "Un Sept : [1]", "stars"),
        ("A *Seven*: [1]", "Un *Sept* : [2]", "keys"),
        ("Play", "", "not translated"),
        (("{count} game", "{count} games"), ("Une partie", "{count} parties", "{count} parties"), "names in"),
    ],
)
def test_each_kind_of_fault_is_found(english, translated, fault):
    catalog = Catalog("fr")
    found = faults.fault(catalog.add(english, translated), catalog)
    assert fault in found if fault else not found


def test_a_missing_message_falls_back_to_english_and_is_listed(monkeypatch):
    catalog = catalogues.read("ru")
    catalog["Play"].string, catalog["{count} result"].string = "", ("", "", "")
    monkeypatch.setattr(catalogues, "read", lambda _: catalog)
    monkeypatch.setattr(catalogues, "TAGS", ["ru"])
    files = {path.name: text for path, text in compiled.files().items()}
    russian = catalogue.Translation(f"[{files['messages.json']},{files['ru.json']}]")
    assert [russian.single(text) for text in ("Play", "Brand new", "Rules")] == [
        "Play",
        "Brand new",
        "Правила",
    ]
    assert russian.counted("{count} result", "{count} results", 21) == "{count} results"
    assert "ru.po: not translated: 'Play'" in faults.report("ru")
    assert '[["","Play"]]' in json.loads(files["page.js"].partition("=")[2].rstrip(";\n"))["languages"]["ru"]


@pytest.mark.parametrize("tag", LANGUAGES)
def test_numbers_and_direction_are_as_in_cldr(tag):
    locale = Locale.parse(tag, sep="-")
    with speaking(tag):
        for value in (7.5, 12_345.5, 999_999.5, 999_999_999.5):
            assert number(value, 1) == format_decimal(value, locale=locale)
    assert LANGUAGES[tag].is_right_to_left == (locale.text_direction == "rtl")


@pytest.mark.parametrize("tag", TRANSLATED)
def test_counts_share_a_plural_form_just_as_in_cldr(tag):
    catalog = catalogues.read(tag)
    own, cldr = c2py(catalog.plural_expr), Locale.parse(tag, sep="-").plural_form
    pairs = {(own(count), cldr(count)) for count in range(1_200)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs}) == catalog.num_plurals
