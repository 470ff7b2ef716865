"""The source page as a site: the files as they are on disk at each request."""

from game.publish.runtime import CDN, Runtime
from game.publish.server import Site
from game.publish.sources import CONFIG, PAGE, Sources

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
