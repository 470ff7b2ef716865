"""Keeps the catalogue in the language that is wanted: the player's choice, or else the browser's."""

from collections.abc import Callable
from contextlib import suppress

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
    def __init__(self, settings: Settings, catalogues: Catalogues, changed: Callable[[], None]) -> None:
        self._settings = settings
        self._catalogues = catalogues
        self._changed = changed
        self._wanted = catalogue.language().tag

    def follow(self) -> None:
        """The language in use stays until the wanted one has come."""
        chosen = self._settings.language
        tag = chosen if chosen in LANGUAGES else self._catalogues.preferred()
        if tag == self._wanted:
            return
        self._wanted = tag

        def arrive(compiled: str) -> None:
            if tag == self._wanted:
                take_up(compiled)
                self._changed()

        if tag == ENGLISH.tag:
            arrive("")
        else:
            self._catalogues.fetch(tag, arrive)
