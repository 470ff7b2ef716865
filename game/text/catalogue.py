"""The marks that gettext's tools look for, and the catalogue that answers them.

A message is a whole sentence or a whole label, with `{names}` for what varies. Messages may be set one after
another, but none is built from parts of others, and none is ever compared or used as a name.
"""

import json
import re
from collections.abc import Iterable
from gettext import c2py

from game.text import languages
from game.text.languages import ENGLISH, LANGUAGES, Language

# Between a context and its message, as in gettext's own files.
CONTEXT_MARK = "\x04"
LEFT_TO_RIGHT_MARK = "\u200e"


class Catalogue:
    """English, which is also what any other language falls back on."""

    language = ENGLISH

    def single(self, message: str, context: str = "") -> str:
        return message

    def counted(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many


class Translation(Catalogue):
    def __init__(self, compiled: str) -> None:
        """From JSON: the list of messages and one language's file, as `tools.translations` writes them."""
        messages, own = json.loads(compiled)
        self.language = LANGUAGES[own["language"]]
        self._form_for = c2py(own["plural"])
        self._forms: dict[str, list[str]] = dict(zip(messages, own["forms"], strict=True))

    def single(self, message: str, context: str = "") -> str:
        forms = self._forms.get(context + CONTEXT_MARK + message if context else message)
        return forms[0] if forms else message

    def counted(self, one: str, many: str, count: int) -> str:
        forms = self._forms.get(one)
        return forms[self._form_for(count)] if forms else super().counted(one, many, count)


_catalogue = Catalogue()


def use(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue


def language() -> Language:
    return _catalogue.language


def _filled(template: str, figures: dict[str, object]) -> str:
    """Every whole number is written as a figure. One that is a name, as a deal's is, must come as text."""
    written = {
        name: with_own_signs(f"{value:,}") if type(value) is int and not 0 <= value <= 999 else value
        for name, value in figures.items()
    }
    return template.format_map(written)


def _(message: str, /, **figures: object) -> str:
    return _filled(_catalogue.single(message), figures)


def pgettext(message: str, context: str, /) -> str:
    """The `context` tells it from another message that is the same in English alone."""
    return _catalogue.single(message, context)


def ngettext(one: str, many: str, count: int, /, **figures: object) -> str:
    """The form for this count, which the message knows as `{count}`."""
    return _filled(_catalogue.counted(one, many, count), {"count": count, **figures})


class Message:
    """A message that is translated when it is called, so that it can be a constant."""

    def __init__(self, message: str, context: str = "") -> None:
        """A `context` tells it from another that is the same in English alone."""
        self._message = message
        self._context = context

    @property
    def template(self) -> str:
        return _catalogue.single(self._message, self._context)

    def __call__(self, **figures: object) -> str:
        return _filled(self.template, figures)


N_ = NC_ = Message


def with_own_signs(figure: str) -> str:
    """A number as English writes it, in the form of the language in use. India writes 9,99,999."""
    decimal, thousands, group = languages.separators(language().tag)
    if group == 2:
        figure = re.sub(r"(?<=\d)(?=(\d\d)+,\d{3}\b)", ",", re.sub(r",(?=\d{3},)", "", figure))
    minus = LEFT_TO_RIGHT_MARK + "−" if language().is_right_to_left else "−"
    return figure.translate({ord("."): decimal, ord(","): thousands, ord("-"): minus})


def sentences(*said: str) -> str:
    """Those that are not empty, one after another."""
    return language().space.join(filter(None, said))


def labels(*shown: str) -> str:
    """Those that are not empty, in a row."""
    return " · ".join(filter(None, shown))


def listed(items: Iterable[str]) -> str:
    return language().comma.join(items)


# The only markup that a message may hold: `*strong words*`, `[keys]`, and a name set apart.
_MARKED = re.compile(r"\*(.+?)\*|\[(.+?)\]|([^*\[]+|.)", re.DOTALL)


def pieces(message: str) -> list[tuple[str, str]]:
    """Each run of text with its tag, which is `strong`, `kbd` or empty."""
    return [
        ("strong", strong) if strong else ("kbd", key) if key else ("", plain)
        for strong, key, plain in _MARKED.findall(message)
    ]


def set_apart(name: str) -> str:
    """Between Unicode's isolates, so that a name in any script cannot reorder the words round it."""
    return f"\u2068{name}\u2069"


def names_in(text: str) -> list[tuple[bool, str]]:
    """Each run of a text, with whether it is a name."""
    runs = text.replace("\u2069", "\u2068").split("\u2068")
    return [(place % 2 == 1, run) for place, run in enumerate(runs) if run]
