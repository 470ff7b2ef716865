"""Every change that the packed page makes to PyScript, Pyodide and Python's library.

Those made to files are made here. The rest are made as the page runs, by the scripts that `CHANGES` names.
Each rests on something in the runtime's insides, and a build fails if an upgrade has taken that away.

So each is a risk, and one that the page could do without must save about 15 ms or 15 KB. The times below are
the main thread's, for a start under Node on a server's core. The sizes are after gzip.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from game.publish import PublishError
from game.publish.runtime import PROGRAMS, PYODIDE, PYSCRIPT, Runtime

ENTRY = f"{PYSCRIPT}/dist/core.js"
CORE = f"{PYSCRIPT}/dist/core-*.js"
ERROR_PLUGIN = f"{PYSCRIPT}/dist/error-*.js"
LOADER = f"{PYODIDE}/pyodide.mjs"
GLUE = f"{PYODIDE}/pyodide.asm.mjs"
LOCK = f"{PYODIDE}/pyodide-lock.json"
LIBRARY = f"{PYODIDE}/python_stdlib.zip"

MODULES = (ENTRY, CORE, ERROR_PLUGIN, LOADER, GLUE)
RELATIVE_IMPORT = re.compile(r"""\b(from|import\(?)(["'])\./""")
UNPACKED_PLUGINS = ("!deprecations-manager", "!donkey", "!py-editor", "!py-game", "!py-terminal")
# The runtime loads these at boot, with all that they import, for what a page like this one never does.
STAND_INS = {
    "subprocess.py": "no_subprocess.py",
    "pyodide/_package_loader.py": "no_packages.py",
    "html/__init__.py": "no_html.py",
}
LEFT_OUT = {"ssl.py"}

HERE = "game/publish/runtime_changes.py"
IN_PYODIDE = "game/publish/in_pyodide"
BOOT = "game/assets/scripts/boot.js"
LAUNCH = "game/assets/scripts/packed/launch.js"
ANYTHING = ""


@dataclass(frozen=True)
class Change:
    summary: str
    """A sentence for the licence notices."""
    made_in: str
    rests_on: list[tuple[str, str]]
    """Files of the runtime, each with a pattern that it must hold. Some are inside Python's library."""


CHANGES = (
    # Needed: a `blob:` module has no folder to be relative to.
    Change(
        "The JavaScript's imports are made absolute.",
        HERE,
        [(file, RELATIVE_IMPORT.pattern) for file in (ENTRY, CORE, ERROR_PLUGIN)],
    ),
    # It saves only 6 KB, but it is PyScript's own setting, and spares the page five more modules.
    Change(
        "PyScript's plug-ins are left out, except the one that reports errors.",
        HERE,
        [
            (CORE, r"includes\(`!\$"),
            *((CORE, rf'import\("\./{name.removeprefix("!")}-') for name in UNPACKED_PLUGINS),
        ],
    ),
    # It saves 26 KB.
    Change("Pyodide's list of packages is emptied.", HERE, [(LOCK, r'"packages":\s*\{\s*"')]),
    # In that order they save 43, 114, 37 and 46 KB, most of it in the modules that each would import.
    Change(
        "subprocess, pyodide._package_loader and html are replaced by stand-ins, and ssl is left out.",
        HERE,
        [
            *((file, ANYTHING) for file in (*STAND_INS, *LEFT_OUT)),
            (f"{PYSCRIPT}/src/stdlib/pyscript/display.py", r"^import html$"),
            ("asyncio/subprocess.py", r"= subprocess\.PIPE"),
            ("asyncio/base_events.py", r"^\s+ssl = None"),
            *(
                (GLUE, rf"package_loader\.{name}")
                for name in ("SITE_PACKAGES", "DSO_DIR", "init_loaded_packages")
            ),
        ],
    ),
    # It saves 1.7 s and over 1.5 MB.
    Change(
        "Python's library is cut to the modules in use. It and PyScript's are bytecode, without docstrings.",
        f"{IN_PYODIDE}/compile_library.py",
        [("encodings/__init__.py", ANYTHING), (f"{PYSCRIPT}/src/stdlib/pyscript/__init__.py", ANYTHING)],
    ),
    # The bundles save 80 ms against `zipimport`, the one module about 15 ms, and the collector about 25 ms.
    Change(
        "Modules load from bundles in memory, one only on first use, and no garbage is collected meanwhile.",
        f"{IN_PYODIDE}/sitecustomize.py",
        [("_colorize.py", ANYTHING)],
    ),
    # Needed: the page is one file.
    Change(
        "The runtime's requests for its own files are answered from the page.",
        LAUNCH,
        [
            (LOADER, re.escape(name))
            for name in ("pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm", "pyodide.asm.mjs")
        ],
    ),
    # Needed: the runtime would not start there.
    Change(
        "In a frame that has no address, the JavaScript is given a stand-in for location.",
        LAUNCH,
        [(CORE, r"=location\.href\)=>new URL\("), (LOADER, r"new URL\(\w+,location\)")],
    ),
    # Needed: it calls `Function()`, which the page's policy forbids.
    Change(
        "PyScript's hook for workers is removed.",
        LAUNCH,
        [(ENTRY, r" as hooks\b"), (CORE, r"worker:\{[^{}]*onBeforeRunAsync:new \w+\(\[")],
    ),
    # It saves 30 KB, since writing the package out takes `pathlib`.
    Change(
        "Pyodide's runPythonAsync is replaced, and PyScript does not write out its Python package.",
        LAUNCH,
        [(ENTRY, r" as stdlib\b"), (CORE, r"main:\{[^{}]*onReady:"), (CORE, r"await \w+\.runPythonAsync\(")],
    ),
    # Needed: Pyodide waits for ever if its WebAssembly is refused. It also compiles while it downloads.
    Change(
        "The page compiles Pyodide's WebAssembly for it, in place of WebAssembly.instantiateStreaming.",
        BOOT,
        [
            (LOADER, r"WebAssembly\.instantiateStreaming\("),
            (GLUE, r"wasi_snapshot_preview1:"),
            (GLUE, r'"GOT\.mem":'),
        ],
    ),
    # Needed: PyScript would never start where site data is blocked.
    Change(
        "PyScript is given an empty stand-in for IndexedDB while it starts.",
        BOOT,
        [(CORE, r"\bindexedDB\.open\("), (CORE, r"\.getAllKeys\(\)")],
    ),
    # Needed: the same, in Firefox.
    Change(
        "PyScript is given a stand-in for BroadcastChannel where the browser refuses it one.",
        BOOT,
        [(CORE, r"new BroadcastChannel\(")],
    ),
    # Needed: it can crash Chromium's tab.
    Change(
        "WebAssembly's stack switching is hidden from Pyodide.",
        BOOT,
        [(GLUE, r'"Suspending"\s*in WebAssembly'), (GLUE, r'"Suspender"\s*in WebAssembly')],
    ),
)


def check(runtime: Runtime) -> None:
    """Fails, naming each change that no longer applies to this runtime."""
    lost = [
        f"{change.made_in}: {change.summary}\n  It needs {file}{pattern and f', holding {pattern}'}"
        for change in CHANGES
        for file, pattern in change.rests_on
        if not any(re.search(pattern, text, re.MULTILINE) for text in _texts(runtime, file))
    ]
    if lost:
        advice = f"These changes no longer apply to the runtime. Review them, and their entries in {HERE}."
        raise PublishError("\n".join([advice, *lost]))


def javascript_modules(runtime: Runtime, base: str) -> dict[str, bytes]:
    """The JavaScript, with its imports made absolute."""
    paths = [path for glob in MODULES for path in sorted(runtime.modules.glob(glob))]
    codes = {path.name: path.read_text("utf-8") for path in paths}
    return {name: RELATIVE_IMPORT.sub(rf"\1\2{base}", code).encode() for name, code in codes.items()}


def lock_without_packages(runtime: Runtime) -> str:
    return json.dumps(json.loads((runtime.modules / LOCK).read_bytes()) | {"packages": {}})


def write_lean_library(runtime: Runtime, path: Path) -> Path:
    """The stock library with the stand-ins. Booting on it shows which modules a boot needs."""
    with ZipFile(runtime.modules / LIBRARY) as stock, ZipFile(path, "w") as lean:
        for file in stock.namelist():
            if file in STAND_INS:
                lean.writestr(file, (PROGRAMS / STAND_INS[file]).read_bytes())
            elif file not in LEFT_OUT:
                lean.writestr(file, stock.read(file))
    return path


def _texts(runtime: Runtime, file: str) -> list[str]:
    """The contents of the files of this name, which may have a wildcard or be in Python's library."""
    if found := list(runtime.modules.glob(file)):
        return [path.read_text("utf-8") for path in found]
    if not (runtime.modules / LIBRARY).exists():
        return []
    with ZipFile(runtime.modules / LIBRARY) as library:
        return [library.read(file).decode()] if file in library.namelist() else []
