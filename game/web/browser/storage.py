"""The browser's storage, as the player's layer wants it."""

import json
from functools import cached_property

import js

from game.web.browser.calls import refusals, soon
from game.web.browser.interfaces import WebStorage

_PROBE = "quick-seven@probe"


class BrowserStorage:
    def __init__(self, name: str) -> None:
        """`name` is `localStorage` or `sessionStorage`."""
        self._name = name
        self._keys: list[str] | None = None

    @cached_property
    def _storage(self) -> WebStorage:
        storage: WebStorage | None = getattr(js, self._name, None)
        if storage is None or not hasattr(storage, "getItem"):
            raise OSError(f"There is no {self._name}.")
        return storage

    def get(self, key: str) -> str | None:
        with refusals():
            text = self._storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._forget_keys()
        with refusals():
            self._storage.setItem(key, text)

    def remove(self, key: str) -> None:
        self._forget_keys()
        with refusals():
            self._storage.removeItem(key)

    def keys(self) -> list[str]:
        """Listing a long history is slow, and no other tab's change shows until this task has ended."""
        with refusals():
            # As one text, which crosses the bridge far faster than thousands of small ones.
            return self._keys or self._remember_keys(js.Object.keys(self._storage).join("\0").split("\0"))

    def has_room(self, characters: int) -> bool:
        """No browser says how much is left, and their limits differ."""
        try:
            self.set(_PROBE, "." * characters)
        except OSError:
            return False
        self.remove(_PROBE)
        return True

    def get_many(self, keys: list[str]) -> dict[str, str]:
        """The browser fetches them all in one call, and hands them back as one text."""
        with refusals():
            storage = self._storage
            texts = json.loads(
                js.JSON.stringify(js.JSON.parse(json.dumps(keys)).map(storage.getItem, storage))
            )
        return {key: text for key, text in zip(keys, texts, strict=True) if text is not None}

    def _remember_keys(self, keys: list[str]) -> list[str]:
        self._keys = keys
        soon(self._forget_keys)
        return keys

    def _forget_keys(self) -> None:
        self._keys = None
