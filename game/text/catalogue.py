"""The marks that gettext's tools look for, and the catalogue that answers them.

A message is a whole sentence or a whole label, with `{names}` for what varies. Messages may be set one after
another, but none is built from parts of others, and none is ever compared or used as a name.
"""

import json
import re
from collections.abc import Iterable
from gettext import c2py

from game.text import region
from game.text.languages import ENGLISH, LANGUAGES, Language

# Between a context and its message, as in gettext's own files.
CONTEXT_MARK = "\x04"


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


def _(message: str, /, **figures: object) -> str:
    return _catalogue.single(message).format(**figures)


def pgettext(message: str, context: str, /) -> str:
    """The `context` tells it from another message that is the same in English alone."""
    return _catalogue.single(message, context)


def ngettext(one: str, many: str, count: int, /, **figures: object) -> str:
    """The form for this count, which the message knows as `{count}`."""
    return _catalogue.counted(one, many, count).format(count=with_own_signs(f"{count:,}"), **figures)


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
        return self.template.format(**figures)


N_ = NC_ = Message


def with_own_signs(figure: str) -> str:
    """A number as English writes it, in the form of the language in use. India writes 9,99,999."""
    decimal, thousands, group = region.separators(language().tag)
    if group == 2:
        figure = re.sub(r"(?<=\d)(?=(\d\d)+,\d{3}\b)", ",", re.sub(r",(?=\d{3},)", "", figure))
    return figure.translate({ord("."): decimal, ord(","): thousands})


def sentences(*said: str) -> str:
    """Those that are not empty, one after another."""
    return language().space.join(filter(None, said))


def labels(*shown: str) -> str:
    """Those that are not empty, in a row."""
    return " · ".join(filter(None, shown))


def listed(items: Iterable[str]) -> str:
    return language().comma.join(items)
