"""Keeps the last changes to storage safe from a browser that is killed.

Chromium may wait a minute before it writes `localStorage` to disk, but writes IndexedDB at once. So each
entry's latest text, or its removal, goes to a journal there too, with a stamp. Storage holds the last stamp
that it has seen, and loses that along with the changes: only a change with a later stamp is made again.
"""

import json
from collections.abc import Callable
from contextlib import suppress

from game.player.storage.spaces import space_holding
from game.player.storage.store import ADDRESSES, JOURNAL_STAMP, Storage

# By then storage has long been written to disk.
_KEPT_MILLISECONDS = 300_000


class JournalledStorage:
    def __init__(
        self,
        storage: Storage,
        space: str,
        append: Callable[[str, str, int], None],
        epoch: Callable[[], int],
        soon: Callable[[Callable[[], None]], None],
    ) -> None:
        """`append` takes a space, changes as JSON, and the stamp up to which older ones may be dropped."""
        self._storage = storage
        self._space = space
        self._lead = 0
        """How far the stamps are ahead of the clock, which may once have been wrong."""
        self._append = append
        self._epoch = epoch
        self._soon = soon
        self._changes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self._storage.get(key)

    def keys(self) -> list[str]:
        return self._storage.keys()

    def has_room(self, characters: int) -> bool:
        return self._storage.has_room(characters)

    def get_many(self, keys: list[str]) -> dict[str, str]:
        return self._storage.get_many(keys)

    def set(self, key: str, text: str) -> None:
        self._storage.set(key, text)
        self._note(key, text)

    def remove(self, key: str) -> None:
        self._storage.remove(key)
        self._note(key, None)

    def recover(self, journal: str, is_behind: Callable[[str, str, str], bool]) -> None:
        """Make again the changes that storage has lost, but for those that `is_behind` what it holds."""
        with suppress(OSError, ValueError, TypeError, LookupError):
            seen = self._last_stamp()
            lost = {change["key"]: change["text"] for change in json.loads(journal) if change["stamp"] > seen}
            # The space was chosen by its addresses as they are now.
            lost.pop(self._space + ADDRESSES, None)
            # Removals first, since they make the room that the rest once had.
            for key in sorted(lost, key=lambda key: lost[key] is not None):
                if lost[key] is None:
                    self.remove(key)
                elif not is_behind(key.removeprefix(self._space), self.get(key) or "", lost[key]):
                    self.set(key, lost[key])

    def _note(self, key: str, text: str | None) -> None:
        if not space_holding(key):
            return
        if not self._changes:
            self._soon(self._flush)
        self._changes[key] = text

    def _flush(self) -> None:
        changes, self._changes = self._changes, {}
        # A change whose stamp storage has refused would be taken for lost ever after.
        with suppress(OSError):
            now = self._epoch()
            self._lead = max(self._lead, self._last_stamp() + 1 - now)
            stamp = now + self._lead
            self._storage.set(self._space + JOURNAL_STAMP, str(stamp))
            stamped = [{"key": key, "text": text, "stamp": stamp} for key, text in changes.items()]
            self._append(self._space, json.dumps(stamped), stamp - _KEPT_MILLISECONDS)
            # Only erasing reaches into another space, and its journal must not keep what was erased.
            for other in filter(None, set(map(space_holding, changes)) - {self._space}):
                self._append(other, "[]", stamp)

    def _last_stamp(self) -> int:
        with suppress(ValueError):
            return int(self._storage.get(self._space + JOURNAL_STAMP) or 0)
        return 0
