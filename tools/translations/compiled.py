"""The catalogues as the browser gets them.

They are JSON and not `.mo` files, each of which would repeat the English: that doubles the download. One file
lists the messages, and each language's file has its forms in the same order.
"""

import json
import re
from pathlib import Path

from game.engine.rules import STANDARD
from game.text import catalogue, page
from game.text.catalogue import LEFT_TO_RIGHT_MARK, pieces
from game.text.languages import ENGLISH, LANGUAGES
from tools.translations import catalogues, cldr, faults, static_page

FOLDER = catalogues.ROOT / "game/assets/languages"
_SIGN = re.compile(rf"(?<!{LEFT_TO_RIGHT_MARK})[+−](?=[{{\d])")


def files() -> dict[Path, str]:
    messages = _lines(
        [_key(each.context, faults.forms(each.id)[0]) for each in catalogues.template() if each.id]
    )
    own = {tag: _language(tag) for tag in catalogues.TAGS}
    translations = {tag: catalogue.Translation(f"[{messages},{text}]") for tag, text in own.items()}
    return {
        FOLDER / "messages.json": messages,
        **{FOLDER / f"{tag}.json": text for tag, text in own.items()},
        FOLDER / "page.js": _page_script({ENGLISH.tag: catalogue.Catalogue(), **translations}),
        cldr.FILE: cldr.module(),
        static_page.PAGE: static_page.worded(static_page.PAGE.read_text("utf-8")),
    }


def _key(context: str | None, message: str) -> str:
    return context + catalogue.CONTEXT_MARK + message if context else message


def _language(tag: str) -> str:
    catalog = catalogues.read(tag)
    sound = [[] if faults.fault(each, catalog) else faults.forms(each.string) for each in catalog if each.id]
    if LANGUAGES[tag].is_right_to_left:
        # Else a sign would stand on the right of its digits.
        sound = [[_SIGN.sub(rf"{LEFT_TO_RIGHT_MARK}\g<0>", form) for form in forms] for forms in sound]
    return f'{{"language":"{tag}","plural":{_json(catalog.plural_expr)},"forms":{_lines(sound)}}}\n'


def _page_script(by_tag: dict[str, catalogue.Catalogue]) -> str:
    """Each language is a string of JSON, so that only the one in use is parsed."""
    words = {}
    for tag, each in by_tag.items():
        catalogue.use(each)
        words[tag] = _json([pieces(message.template) for message in page.MESSAGES.values()])
    catalogue.use(catalogue.Catalogue())
    whole = {
        "names": list(page.MESSAGES),
        "figures": page.figures(STANDARD),
        "rightToLeft": [tag for tag, language in LANGUAGES.items() if language.is_right_to_left],
        "languages": words,
    }
    return (
        "// The static page's words, written by `python -m tools.translations`.\n"
        f"window.quickSevenPage = {json.dumps(whole, indent=0)};\n"
    )


def _lines(items: list[str] | list[list[str]]) -> str:
    return "[\n" + ",\n".join(map(_json, items)) + "\n]\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
