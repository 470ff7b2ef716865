"""The `.po` files, as Babel keeps them."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.text.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "translations"
TAGS = [tag for tag in LANGUAGES if tag != ENGLISH.tag]
_ERRORS = ("CardError", "DeckError", "LinkError", "NewerLinkError", "FutureDealError", "BackupError")
_MARKS = {
    **dict.fromkeys(("_", "N_", *_ERRORS)),
    **dict.fromkeys(("NC_", "pgettext"), (1, (2, "c"))),
    "ngettext": (1, 2),
}


def path_of(tag: str) -> Path:
    return FOLDER / f"{tag.replace('-', '_')}.po"


@cache
def template() -> Catalog:
    """Every message in the source, in the order of the files."""
    found = Catalog()
    marked = extract_from_dir(
        ROOT / "game", keywords=_MARKS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, notes, context in sorted(marked, key=lambda each: each[:2]):
        # With no line number, a catalogue changes only when its messages do.
        found.add(
            message, locations=[(f"game/{Path(file).as_posix()}", 0)], auto_comments=notes, context=context
        )
    return found


def read(tag: str) -> Catalog:
    """As the source now stands. A translation of an English message that has changed is marked fuzzy."""
    path = path_of(tag)
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
    else:
        catalog = Catalog(path.stem, header_comment=f"# {LANGUAGES[tag].name}", fuzzy=False)
    catalog.update(template(), update_creation_date=False)
    return catalog


def updated_files() -> dict[Path, str]:
    return {path_of(tag): written(read(tag)) for tag in TAGS}


def written(catalog: Catalog) -> str:
    file = BytesIO()
    write_po(file, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    return file.getvalue().decode()
