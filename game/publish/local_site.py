"""The packed page as a site on the player's own machine, packed again whenever its source changes."""

import threading

from game.publish.packed_site import packed_site
from game.publish.runtime import Runtime
from game.publish.sources import PAGE, Sources


class LocalSite:
    def __init__(self, sources: Sources, runtime: Runtime) -> None:
        self._sources = sources
        self._runtime = runtime
        self._lock = threading.Lock()
        self._packed_from = ""
        self._files: dict[str, bytes] = {}
        self._refresh()

    def __call__(self, name: str) -> bytes | None:
        if name == PAGE:
            self._refresh()
        return self._files.get(name)

    def _refresh(self) -> None:
        with self._lock:
            current = self._sources.fingerprint()
            if current != self._packed_from:
                self._files = packed_site(self._sources, self._runtime, local=True)
                self._packed_from = current
