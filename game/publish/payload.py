"""The files that travel inside the packed page, as the chunks that `packed/payload.js` reads."""

import base64
import json
import zlib
from functools import lru_cache

from game.publish import PublishError
from game.publish.library import LATE_BUNDLE_PATH, Library
from game.publish.markup import styles
from game.publish.runtime import PYODIDE, Runtime, typeface_files
from game.publish.runtime_changes import UNPACKED_PLUGINS, javascript_modules, lock_without_packages
from game.publish.sources import ASSETS, CONFIG, MAIN, Sources

# PyScript refuses a `blob:` interpreter, so the runtime is given an address. No such host can exist.
BASE = "https://quick-seven.invalid/"
# A step of the progress bar: half a second at 1 Mbit/s. A multiple of three leaves no padding.
CHUNK_BYTES = 60_000


def payload_files(sources: Sources, runtime: Runtime, library: Library) -> dict[str, bytes]:
    """In the order of need, so that each can be put to use while the next one downloads."""
    late = {"late.bundle": library.late_bundle.read_bytes()} | {
        name: sources.read(name) for name in _data_files(sources)
    }
    modules = javascript_modules(runtime, BASE)
    start = {
        "config": _config(sources),
        "main": sources.text(MAIN),
        "modules": list(modules),
        "files": {name: f"./{name}" for name in late} | {"late.bundle": LATE_BUNDLE_PATH},
    }
    return {
        **typeface_files(sources, runtime),
        "late.css": styles(sources)[1].encode(),
        "runtime.json": json.dumps(start).encode(),
        **modules,
        "pyodide-lock.json": lock_without_packages(runtime).encode(),
        "python_stdlib.zip": library.archive.read_bytes(),
        "pyodide.asm.wasm": (runtime.modules / PYODIDE / "pyodide.asm.wasm").read_bytes(),
        **late,
        **_catalogues(sources),
    }


def chunk_elements(name: str, contents: bytes, size: int | None = CHUNK_BYTES) -> list[str]:
    """One file, in chunks of this size or else in one. `packed/chunk.js` writes the same tags."""
    packed = _gzip(contents)
    size = size or len(packed)
    elements = []
    for start in range(0, len(packed), size):
        last = " data-last" if start + size >= len(packed) else ""
        text = base64.b64encode(packed[start : start + size]).decode()
        elements.append(f'<script type="text/plain" data-file="{name}"{last}>{text}</script>\n')
    return elements


@lru_cache(maxsize=32)
def _gzip(contents: bytes) -> bytes:
    # The header is fixed here, since zlib's would name the operating system.
    header = b"\x1f\x8b\x08\0\0\0\0\0\x02\xff"
    # Less memory means shorter blocks, which suit WebAssembly.
    packer = zlib.compressobj(9, wbits=31, memLevel=6)
    return header + (packer.compress(contents) + packer.flush())[len(header) :]


def _catalogues(sources: Sources) -> dict[str, bytes]:
    paths = sorted(sources.path(f"{ASSETS}/languages").glob("*.json"))
    return {
        f"languages/{path.name}": sources.text(f"{ASSETS}/languages/{path.name}").encode() for path in paths
    }


def _data_files(sources: Sources) -> list[str]:
    return [name for name in sources.browser_files() if not name.endswith(".py")]


def _config(sources: Sources) -> dict[str, object]:
    """`pyscript.toml`, pointed at the payload, and without the files, which the loader writes."""
    config = sources.config()
    if config.get("packages"):
        raise PublishError(f"{CONFIG} lists packages, but the packed page holds only the standard library.")
    config.pop("files", None)
    return config | {
        "interpreter": f"{BASE}pyodide.mjs",
        "plugins": sorted({*config.get("plugins", []), *UNPACKED_PLUGINS}),
    }
