"""What keeps a translation out of the game. Its message is then shown in English."""

from collections import Counter
from gettext import c2py
from string import Formatter

from babel.messages import Catalog, Message

from game.text.catalogue import pieces
from tools.translations import catalogues

AWAITED = NOT_TRANSLATED, OUT_OF_DATE = "not translated", "the English has changed"
# Enough to tell a plural form that stands for one number alone.
_COUNTS = range(200)


def report(tag: str) -> list[str]:
    catalog, name = catalogues.read(tag), catalogues.path_of(tag).name
    return [
        f"{name}: {found}: {forms(message.id)[0]!r}"
        for message in catalog
        if message.id and (found := fault(message, catalog))
    ]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def fault(message: Message, catalog: Catalog) -> str:
    """Nothing if the translation is sound."""
    english, translated = forms(message.id)[-1], forms(message.string)
    if not all(translated) or len(translated) != (catalog.num_plurals if message.pluralizable else 1):
        return NOT_TRANSLATED
    if message.fuzzy:
        return OUT_OF_DATE
    uses = Counter(map(c2py(catalog.plural_expr), _COUNTS)) if message.pluralizable else Counter()
    for index, form in enumerate(translated):
        # French has one form for 0 and 1, and so must give the figure. Arabic's dual need not.
        optional = {"count"} if uses[index] == 1 else set()
        try:
            if not _names(english) - optional <= _names(form) <= _names(english):
                return "the names in braces differ"
        except ValueError:
            return "a brace is not closed"
        if _markup(form) != _markup(english):
            return "the *stars* or [keys] differ"
    return ""


def _names(text: str) -> set[str]:
    """With whatever follows a name in its braces, which no message has."""
    fields = Formatter().parse(text)
    return {f"{name}{spec}{conversion or ''}" for _, name, spec, conversion in fields if name is not None}


def _markup(text: str) -> Counter[str]:
    return Counter(run if tag == "kbd" else tag for tag, run in pieces(text) if tag)
