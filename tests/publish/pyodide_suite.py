"""Runs inside Pyodide, on the packed page's own library: the unit tests, against the shipped bytecode.

pytest needs far more of the standard library than the page ships, so it is lent the stock one. The game is
not: whatever it imports from outside the page's library fails here as it would in a browser.
"""

import builtins
import codecs
import gc
import os
import sys
import zipimport

STOCK = "/pyodide/python_stdlib.zip"
GAME = "/home/pyodide/game/"
SUITES = ["tests/engine", "tests/coach", "tests/player", "tests/text", "tests/app"]
# The first is slow, the next two need Babel, the fourth needs NumPy, and the rest start a process.
LEFT_OUT = [
    "--ignore=tests/app/test_state_machine.py",
    "--ignore=tests/text/test_catalogue.py",
    "--ignore=tests/text/test_translations.py",
    "--ignore=tests/coach/test_tools.py",
    "--deselect=tests/coach/test_opponents.py::test_only_the_house_loads_the_network",
    "--deselect=tests/coach/test_puzzles.py::test_the_start_screen_does_not_load_the_search",
]
WIDE_CODECS = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
BACKUP_CODECS = ["utf-8", "utf-8-sig", "cp1252", *WIDE_CODECS]

bundles = next(finder for finder in sys.meta_path if hasattr(finder, "take_late_bundle"))
real_import = builtins.__import__


def start_as_the_page_does():
    with open("/library/late.bundle", "rb") as source, open("/lib/late.bundle", "wb") as target:
        target.write(source.read())
    bundles.take_late_bundle()
    os.symlink("/sources/game", GAME.rstrip("/"))
    gc.enable()
    # Now, because codecs are cached, and one that pytest had loaded would look shipped.
    for name in BACKUP_CODECS:
        codecs.lookup(name)


class StockLibrary:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return zipimport.zipimporter("/".join([STOCK, *name.split(".")[:-1]])).find_spec(name)


def is_asked_by_the_game():
    """Whether the game is importing, by itself or through the library that ships with it."""
    frame = sys._getframe(2)
    while frame and frame.f_code.co_filename.startswith(("/lib/", "<frozen")):
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename.startswith(GAME)


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    """Every import statement comes through here, even of a module that pytest has already loaded."""
    if not level and is_asked_by_the_game():
        for module in (name, *(f"{name}.{item}" for item in fromlist or ())):
            if module in unshipped:
                raise ModuleNotFoundError(f"The packed page does not ship {module}.", name=module)
    return real_import(name, globals, locals, fromlist, level)


def lend_stock_library():
    """Returns the names that only the stock library has."""
    shipped = {*bundles.modules, *sys.modules}
    del sys.modules["subprocess"], bundles.modules["subprocess"], bundles.modules["html"]
    sys.meta_path.append(StockLibrary)
    from importlib.machinery import FrozenImporter
    from zipfile import ZipFile

    files = ZipFile(STOCK).namelist()
    names = {file.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for file in files}
    return {name for name in names - shipped if not FrozenImporter.find_spec(name)}


def check_the_guard():
    import argparse  # noqa: F401

    try:
        exec(compile("import argparse", GAME + "probe.py", "exec"))
    except ModuleNotFoundError:
        return
    raise AssertionError("The game was allowed a module that the page does not ship.")


start_as_the_page_does()
unshipped = lend_stock_library()
builtins.__import__ = guarded_import
check_the_guard()
sys.path.insert(0, "/packages")
os.chdir("/repository")
os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"

import pytest  # noqa: E402

status = pytest.main(
    [
        *SUITES,
        *LEFT_OUT,
        "-q",
        "--capture=sys",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:faulthandler",
    ]
)
assert sys.modules["game"].__spec__.loader is bundles, "The tests did not run on the shipped bytecode."
assert status == 0, f"pytest ended with {status!r}."
