"""Runs a script in Pyodide, under Node."""

import json
import shutil
from pathlib import Path

from game.publish.errors import PublishError
from game.publish.runtime import GET_NODE, PYODIDE, Runtime

PROGRAMS = Path(__file__).with_name("in_pyodide")


def find_node() -> str:
    node = shutil.which("node")
    if node is None:
        raise PublishError(f"Building the packed page needs Node.js, which is not on PATH. {GET_NODE}")
    return node


def command(
    runtime: Runtime, script: Path, mounts: dict[str, Path], library: Path | None = None
) -> list[str]:
    """The command that runs `script`, with folders mounted and `library` as the standard library."""
    job = {"pyodide": runtime.modules / PYODIDE, "script": script, "mounts": mounts, "library": library}
    return [find_node(), str(PROGRAMS / "run.mjs"), json.dumps(job, default=str)]
