"""The unit tests again, in Pyodide's Python and on the library that the packed page ships."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.publish import cache, runtime
from game.publish.library import compile_library
from game.publish.runtime import pyodide_command
from tools.check import REQUIREMENTS, ROOT
from tools.trees import copy_sources

# Hypothesis has a compiled part, which must be the one built for this Pyodide.
FOR_PYODIDE = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]


def install_test_tools(folder):
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", folder]
    subprocess.run([*command, *FOR_PYODIDE, "-c", REQUIREMENTS, "pytest", "hypothesis"], check=True)


@pytest.mark.longest
@pytest.mark.runtime
def test_the_unit_tests_pass_on_the_trimmed_library(tmp_path):
    sources = copy_sources(tmp_path)
    installed = runtime.install(sources)
    library = compile_library(sources, installed)
    pins = cache.fingerprint([REQUIREMENTS.read_bytes(), " ".join(FOR_PYODIDE).encode()])
    mounts = {
        "/library": library.late_bundle.parent,
        "/packages": cache.entry(f"test-tools-{pins}", install_test_tools),
        "/pyodide": installed.modules / runtime.PYODIDE,
        "/repository": ROOT,
        "/sources": tmp_path,
    }
    command = pyodide_command(
        installed, Path(__file__).with_name("pyodide_suite.py"), mounts, library.archive
    )
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\b\d+ passed", done.stdout)
