"""Keeps the catalogue in the language that is wanted: the player's choice, or else the browser's."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.app.shell.device import Catalogues
from game.player.storage.settings import Settings
from game.text import catalogue
from game.text.languages import ENGLISH, LANGUAGES


def take_up(compiled: str) -> None:
    """A catalogue that has not come, or not whole, leaves the game in English."""
    catalogue.use(catalogue.Catalogue())
    with suppress(ValueError, LookupError, TypeError):
        catalogue.use(catalogue.Translation(compiled))


class LanguageLoader:
    def __init__(self, settings: Settings, catalogues: Catalogues, arrived: Callable[[], None]) -> None:
        self._settings = settings
        self._catalogues = catalogues
        self._arrived = arrived
        self._wanted = catalogue.language().tag
        self._compiled: str | None = None
        """The wanted language's catalogue, from when it has come until it is taken up."""

    def follow(self) -> bool:
        """Returns whether the language has changed. The one in use stays until the wanted one has come."""
        chosen = self._settings.language
        tag = chosen if chosen in LANGUAGES else self._catalogues.preferred()
        if tag != self._wanted:
            self._wanted, self._compiled = tag, "" if tag == ENGLISH.tag else None
            if tag != ENGLISH.tag:
                self._catalogues.fetch(tag, partial(self._arrive, tag))
        compiled, self._compiled = self._compiled, None
        if compiled is not None:
            take_up(compiled)
        return compiled is not None

    def _arrive(self, tag: str, compiled: str) -> None:
        if tag == self._wanted:
            self._compiled = compiled
            self._arrived()
