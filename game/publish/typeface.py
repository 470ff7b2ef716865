"""The typeface's files, which the source page names on the CDN, and the packed page carries."""

import re
from typing import NamedTuple

from game.publish.runtime import CDN, Runtime
from game.publish.sources import PAGE, Sources

FONT_FACE = re.compile(r"@font-face\s*\{(.*?)\}", re.DOTALL)
DESCRIPTOR = re.compile(r"([\w-]+):\s*([^;]+);")
ADDRESS = re.compile(rf'url\("{re.escape(CDN)}(.+?)@[^/]+/(.+?)"\)')


class Face(NamedTuple):
    """One script's part of the typeface, as `packed/typeface.js` takes it."""

    file: str
    """Its place in `node_modules`, and its name in the payload."""
    family: str
    weight: str
    unicode_range: str


def faces(sources: Sources) -> list[Face]:
    return [_face(dict(DESCRIPTOR.findall(rule))) for rule in FONT_FACE.findall(sources.text(PAGE))]


def typeface_files(sources: Sources, runtime: Runtime) -> dict[str, bytes]:
    return {face.file: (runtime.modules / face.file).read_bytes() for face in faces(sources)}


def _face(rule: dict[str, str]) -> Face:
    [(package, path)] = ADDRESS.findall(rule["src"])
    return Face(f"{package}/{path}", rule["font-family"], rule["font-weight"], rule["unicode-range"])
