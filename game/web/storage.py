"""The browser's storage as the player's layer wants it, and which tab has which game."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.player.record import Record
from game.player.store import PREFIX
from game.web import dom


class BrowserStorage:
    def __init__(self, name: str = "localStorage") -> None:
        self._name = name
        self._keys: list[str] | None = None

    def get(self, key: str) -> str | None:
        with dom.refusals():
            text = dom.web_storage(self._name).getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._forget_keys()
        with dom.refusals():
            dom.web_storage(self._name).setItem(key, text)

    def remove(self, key: str) -> None:
        self._forget_keys()
        with dom.refusals():
            dom.web_storage(self._name).removeItem(key)

    def keys(self) -> list[str]:
        """Listing a long history is slow, and no other tab's change shows until this task has ended."""
        with dom.refusals():
            return self._keys or self._remember_keys(dom.storage_keys(dom.web_storage(self._name)))

    def items(self) -> dict[str, str]:
        with dom.refusals():
            items = dom.storage_items(dom.web_storage(self._name))
        self._remember_keys(list(items))
        return items

    def get_many(self, keys: list[str]) -> dict[str, str]:
        with dom.refusals():
            return dom.storage_items(dom.web_storage(self._name), keys)

    def _remember_keys(self, keys: list[str]) -> list[str]:
        self._keys = keys
        dom.soon(self._forget_keys)
        return keys

    def _forget_keys(self) -> None:
        self._keys = None


class Claim:
    """This tab's claim on a game in progress: a Web Lock, which ends with the tab however that ends."""

    _OWN = PREFIX + "this-tab"

    def __init__(self) -> None:
        self._session = BrowserStorage("sessionStorage")
        self._release: Callable[[], None] | None = None

    def take(self, record: Record | None) -> None:
        if self._release:
            self._release()
        self._release = dom.hold_lock(PREFIX + record.id) if record else None
        with suppress(OSError):
            self._session.set(self._OWN, record.id if record else "")

    async def choose(self, unfinished: Sequence[Record]) -> Record | None:
        """The game to come back to: the one this tab had before a reload, else the newest that no tab has."""
        if not unfinished:
            return None
        with suppress(OSError):
            own = self._session.get(self._OWN)
            unfinished = [record for record in unfinished if record.id == own] or unfinished
            if unfinished[0].id == own:
                return unfinished[0]
        held = await dom.held_locks()
        return next((record for record in unfinished if PREFIX + record.id not in held), None)
