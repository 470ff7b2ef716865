"""Sets up `.venv`, then runs the linters, mypy and pytest: `python3 -m tools.check [--quick | --all]`.

It needs Python 3.11 and, unless it is quick, Node.js 20, or later ones. It never needs root.
"""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.publish.runtime import GET_NODE

ROOT = Path(__file__).resolve().parents[1]
REQUIREMENTS = ROOT / "tools" / "requirements.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so that an interrupted installation is done again.
INSTALLED = VENV / "installed-requirements.txt"
# Compiling every module of the tools would take longer than installing them, and few are ever imported.
INSTALL = "pip install --quiet --disable-pip-version-check --no-compile"
ON_EACH_CORE = "--numprocesses=auto --maxprocesses=4 --dist=worksteal"
AS_OTHER_SYSTEMS = [f"mypy --platform={name} --cache-dir=.mypy_cache/{name}" for name in ("win32", "darwin")]
# What `--all` runs, and where Debian's users get it.
ENGINE_PROGRAMS = {
    "chromedriver": "chromium-driver",
    "firefox-esr": "firefox-esr",
    "geckodriver": "geckodriver, from conda-forge or Mozilla",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
}


def succeeds(*command: str | Path) -> bool:
    # The tools print signs that the encoding of a pipe on Windows lacks.
    return subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "utf-8"}).returncode == 0


def require_programs(everything: bool) -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit(f"The tests need Node.js. {GET_NODE}")
    missing = [package for program, package in ENGINE_PROGRAMS.items() if not shutil.which(program)]
    if everything and missing:
        sys.exit(f"--all runs on Linux, and needs these installed first: {'; '.join(missing)}.")


def install_tools() -> None:
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_bytes() == REQUIREMENTS.read_bytes():
        return
    print(f"Installing the test tools into {VENV}.", flush=True)
    if not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Could not make a virtual environment. On Debian and Ubuntu, install python3-venv.")
    if not succeeds(PYTHON, "-m", *INSTALL.split(), "-r", REQUIREMENTS):
        sys.exit("pip could not install the test tools, for the reason above.")
    shutil.copyfile(REQUIREMENTS, INSTALLED)


def passes(check: str) -> bool:
    print(f"\n$ {check}", flush=True)
    program, *arguments = check.split()
    return succeeds(PYTHON.with_name(program), *arguments)


def failed_checks(level: str) -> list[str]:
    """Runs them all, so that one run shows everything that is wrong."""
    checks = [
        f"pytest --level={level} {ON_EACH_CORE}",
        "ruff check",
        "ruff format --check",
        "lint-imports",
        "mypy",
        *(AS_OTHER_SYSTEMS if level == "all" else ()),
    ]
    # Each linter uses one core, so they run beside the tests, and none is left idle.
    with ThreadPoolExecutor(max_workers=2) as pool:
        return [check for check, passed in zip(checks, pool.map(passes, checks), strict=True) if not passed]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.check", description=__doc__)
    levels = parser.add_mutually_exclusive_group()
    for flag, level, about in (
        ("--quick", "unit", "leave out the tests that need Node.js or a browser"),
        ("--all", "all", "run every test, with those in Firefox and WebKitGTK"),
    ):
        levels.add_argument(flag, dest="level", action="store_const", const=level, help=about)
    level = parser.parse_args().level or "essential"
    if level != "unit":
        require_programs(level == "all")
    install_tools()
    if level != "unit" and not succeeds(PYTHON, "-m", "tools.chromium"):
        sys.exit(1)
    if failed := failed_checks(level):
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
