"""The game as a site on this machine: the packed page, or the source page, as its files now are."""

import threading

from game.publish.packed_site import packed_site
from game.publish.runtime import CDN, Runtime
from game.publish.server import Site
from game.publish.sources import CONFIG, PAGE, Sources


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


LOCAL_CDN = "runtime/"


def source_site(sources: Sources, runtime: Runtime | None) -> Site:
    """The page with the installed runtime in the CDN's place, or left on the CDN if there is none."""
    runtime_files = {LOCAL_CDN + name: path for name, path in runtime.cdn_files().items()} if runtime else {}

    def read(name: str) -> bytes | None:
        if name in (PAGE, CONFIG):
            return sources.text(name).replace(CDN, f"./{LOCAL_CDN}" if runtime else CDN).encode()
        if name in runtime_files:
            return runtime_files[name].read_bytes()
        if name in sources.site_files() and sources.path(name).is_file():
            return sources.read(name)
        return None

    return read
