"""The packed page's Python: the modules that it needs and no others, as bytecode."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from game.publish import PublishError, cache, runtime_changes
from game.publish.runtime import PROGRAMS, PYSCRIPT, Runtime, pyodide_command
from game.publish.sources import MAIN, Sources

# Where `in_pyodide/sitecustomize.py` looks for the late bundle.
LATE_BUNDLE_PATH = "/lib/late.bundle"
LIBRARIES_KEPT = 12


@dataclass(frozen=True)
class Library:
    archive: Path
    """Stands in for Pyodide's `python_stdlib.zip`, and holds what it needs to boot."""
    late_bundle: Path
    """PyScript's package, the game, and what they add from the standard library."""


def compile_library(sources: Sources, runtime: Runtime) -> Library:
    """Takes seconds, so the result is cached for as long as the Python sources stay the same."""
    runtime_changes.check(runtime)
    inputs = _inputs(sources, runtime)
    recipe = [Path(__file__), Path(runtime_changes.__file__), *sorted(PROGRAMS.iterdir())]
    programs = [path.read_bytes() for path in recipe if path.is_file()]
    key = [runtime.name.encode(), *programs, *(name.encode() for name in inputs), *inputs.values()]
    folder = cache.entry(f"library-{cache.fingerprint(key)}", lambda draft: _compile(runtime, inputs, draft))
    cache.keep_latest("library-", folder, LIBRARIES_KEPT)
    return Library(folder / "python_stdlib.zip", folder / "late.bundle")


def _inputs(sources: Sources, runtime: Runtime) -> dict[str, bytes]:
    modules = [name for name in sorted({*sources.browser_files(), MAIN}) if name.endswith(".py")]
    pyscript = sorted((runtime.modules / PYSCRIPT / "src/stdlib/pyscript").glob("*.py"))
    return {
        **{name: sources.text(name).encode() for name in modules},
        "run_main.py": (PROGRAMS / "run_main.py").read_bytes(),
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript},
    }


def _compile(runtime: Runtime, inputs: dict[str, bytes], job: Path) -> None:
    for name, source in inputs.items():
        path = job / "sources" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source)
    shutil.copy(PROGRAMS / "sitecustomize.py", job)
    lean = runtime_changes.write_lean_library(runtime, job / "sources/lean.zip")
    command = pyodide_command(runtime, PROGRAMS / "compile_library.py", {"/job": job}, lean)
    print("Compiling the game for the browser.", flush=True)
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if (fault := job / "fault.txt").exists():
        raise PublishError(f"The game could not start, so nothing was built.\n{fault.read_text('utf-8')}")
    if done.returncode:
        last_lines = "\n".join(done.stderr.strip().splitlines()[-5:])
        raise PublishError(f"Pyodide could not compile the game, under Node.js (20 or later):\n{last_lines}")
    shutil.rmtree(job / "sources")
