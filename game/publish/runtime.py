"""PyScript, Pyodide and the typeface: installing them by npm from the lock file, and using them there."""

import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.publish import PublishError, cache
from game.publish.sources import PAGE, Sources

CDN = "https://cdn.jsdelivr.net/npm/"
PYSCRIPT = "@pyscript/core"
PYODIDE = "pyodide"
TYPEFACE = "@fontsource-variable/nunito"
NPM_FILES = ("package.json", "package-lock.json")
RUNTIME_ONLY = "--omit=dev"
GET_NODE = "Install Node.js 20 or later, which includes npm, from https://nodejs.org/."


@dataclass(frozen=True)
class Runtime:
    """An installed `node_modules` folder."""

    modules: Path

    @property
    def name(self) -> str:
        """Differs for each lock file."""
        return self.modules.parent.name

    def packages(self) -> list[str]:
        manifests = [*self.modules.glob("*/package.json"), *self.modules.glob("@*/*/package.json")]
        return sorted(path.parent.relative_to(self.modules).as_posix() for path in manifests)

    def about(self, package: str) -> dict[str, object]:
        return dict(json.loads((self.modules / package / "package.json").read_bytes()))

    def version(self, package: str) -> str:
        return str(self.about(package)["version"])

    def cdn_files(self) -> dict[str, Path]:
        """The installed files, by their addresses on the CDN less the leading `CDN`."""
        files: dict[str, Path] = {}
        for package in (PYSCRIPT, PYODIDE, TYPEFACE):
            base, prefix = self.modules / package, f"{package}@{self.version(package)}"
            found = (path for path in base.rglob("*") if path.is_file())
            files |= {f"{prefix}/{path.relative_to(base).as_posix()}": path for path in found}
        return files


def is_available(sources: Sources) -> bool:
    """Whether npm is there to install the runtime, or a sound one is installed already."""
    return shutil.which("npm") is not None or cache.holds(_cache_name(sources, RUNTIME_ONLY))


def install(sources: Sources, *, with_test_tools: bool = False) -> Runtime:
    """The pinned runtime. It needs npm and the network only the first time, or after damage to the cache."""
    selection = "--include=dev" if with_test_tools else RUNTIME_ONLY
    folder = cache.entry(_cache_name(sources, selection), lambda draft: _npm_ci(sources, draft, selection))
    return Runtime(folder / "node_modules")


def _npm_ci(sources: Sources, folder: Path, selection: str) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise PublishError(f"npm is needed to install PyScript and Pyodide, and is not on PATH. {GET_NODE}")
    print(f"Installing PyScript and Pyodide into {cache.folder()}, once.", flush=True)
    for name in NPM_FILES:
        (folder / name).write_bytes(sources.read(name))
    command = [npm, "ci", selection, "--ignore-scripts", "--no-audit", "--no-fund"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise PublishError(
            "npm could not install PyScript and Pyodide. Check the network connection and try again. "
            f"npm said:\n{done.stderr.strip()}"
        )


def _cache_name(sources: Sources, selection: str) -> str:
    return "runtime-" + cache.fingerprint([selection.encode(), *map(sources.read, NPM_FILES)])


PROGRAMS = Path(__file__).with_name("in_pyodide")


def find_node() -> str:
    node = shutil.which("node")
    if node is None:
        raise PublishError(f"Building the packed page needs Node.js, which is not on PATH. {GET_NODE}")
    return node


def pyodide_command(
    runtime: Runtime, script: Path, mounts: dict[str, Path], library: Path | None = None
) -> list[str]:
    """The command that runs `script`, with folders mounted and `library` as the standard library."""
    job = {"pyodide": runtime.modules / PYODIDE, "script": script, "mounts": mounts, "library": library}
    return [find_node(), str(PROGRAMS / "run.mjs"), json.dumps(job, default=str)]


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
