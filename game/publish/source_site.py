"""The source page as a site: the files as they are on disk at each request."""

from pathlib import Path

from game.publish.runtime import CDN, Runtime
from game.publish.server import Site
from game.publish.sources import CONFIG, MAIN, PAGE, Sources

LOCAL_CDN = "runtime/"


def source_site(sources: Sources, runtime: Runtime | None) -> Site:
    """The page with the installed runtime in the CDN's place, or left on the CDN if there is none."""
    runtime_files = {LOCAL_CDN + name: path for name, path in runtime.cdn_files().items()} if runtime else {}

    def read(name: str) -> bytes | None:
        if name in (PAGE, CONFIG):
            return sources.text(name).replace(CDN, f"./{LOCAL_CDN}" if runtime else CDN).encode()
        path = runtime_files.get(name) or _game_file(sources, name)
        return path.read_bytes() if path and path.is_file() else None

    return read


def _game_file(sources: Sources, name: str) -> Path | None:
    listed = name in sources.browser_files() or name in sources.assets() or name == MAIN
    return sources.path(name) if listed else None
