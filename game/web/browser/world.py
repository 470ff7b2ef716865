"""What the player's layer asks of the browser: time, chance, storage, and locks between tabs."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property

import js
from pyodide.ffi import JsException, create_once_callable

from game.player.player import World
from game.web.browser.calls import in_background, options, refusals, soon
from game.web.browser.interfaces import WebStorage


def monotonic() -> float:
    return float(js.performance.now())


def _epoch() -> int:
    return int(js.Date.now())


def zone(milliseconds: int) -> int:
    """The browser knows its time zone's daylight saving, which Python here does not."""
    return -int(js.Date.new(float(milliseconds)).getTimezoneOffset())


def _today() -> date:
    now = _epoch()
    return date(1970, 1, 1) + timedelta(milliseconds=now, minutes=zone(now))


WORLD = World(monotonic, _epoch, _today, lambda limit: int.from_bytes(os.urandom(16)) % limit)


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


class Locks:
    def __init__(self) -> None:
        self._releases: dict[str, Callable[[], None]] = {}

    def __call__(self, names: set[str]) -> None:
        for name in self._releases.keys() - names:
            self._releases.pop(name)()
        for name in names - self._releases.keys():
            released = js.Promise.new(
                lambda resolve, _reject, name=name: self._releases.update({name: resolve})
            )
            in_background(_hold(name, released))


async def _hold(name: str, released: object) -> None:
    with suppress(JsException, AttributeError):
        await js.navigator.locks.request(
            name, options(mode="shared"), create_once_callable(lambda _: released)
        )


async def locked() -> set[str]:
    with suppress(JsException, AttributeError):
        return {lock.name for lock in (await js.navigator.locks.query()).held}
    return set()
