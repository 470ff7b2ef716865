"""Finds the modules that the game needs and compiles them. Reads `/job/sources`, writes to `/job`.

Stock Pyodide compiles its standard library from source at every boot, which is most of its start-up.
"""

# ruff: noqa: E402
import sys

# Noted before this program imports anything of its own.
BOOT_MODULES = set(sys.modules)

import ast
import importlib
import marshal
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

JOB = Path("/job")
SOURCES = JOB / "sources"
MAIN = "game/web/main.py"
DEFAULTS = "game/player/defaults.py"
# Why the game cannot start, for the build to pass on.
FAULT = JOB / "fault.txt"
HOME = "/home/pyodide"
STANDARD_LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)
# Python imports these from the archive itself, before `sitecustomize` can offer the bundles.
ARCHIVED = ("encodings", "encodings.aliases", "encodings.utf_8")
# No import statement shows these: they are found by name, or imported inside the library's functions.
# One that is missing here fails in the page as "removed from the Python standard library", and so it does in
# the unit tests' second run, inside Pyodide.
UNSEEN_IMPORTS = (
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "_ast_unparse",  # annotations, as text
    "_pylong",  # int() of a very long number
    "heapq",  # Counter.most_common
    "traceback",
)

Bundle = dict[str, tuple[str, bytes]]


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """At any depth, but not those that are only for mypy. Most nodes are expressions, which hold none."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            if not (isinstance(child, ast.If) and ast.unparse(child.test).endswith("TYPE_CHECKING")):
                yield child
                yield from statements(child)


def without_signatures(tree: ast.Module) -> ast.Module:
    """Python compiles a second function for each one that is annotated. Only mypy reads the game's."""
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree


def compiled(source: bytes | ast.Module, file: str) -> bytes:
    """Without docstrings, which are a fifth of the library's bytes."""
    # PyScript allows `await` at the top of the main module.
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return marshal.dumps(compile(source, file, "exec", flags, dont_inherit=True, optimize=2))


def import_statements(tree: ast.Module) -> Iterator[ast.Import | ast.ImportFrom]:
    """Those inside functions too, which the page reaches only when some screen is opened."""
    return (node for node in statements(tree) if isinstance(node, ast.Import | ast.ImportFrom))


def imports_of(tree: ast.Module) -> Iterator[str]:
    """Every name that may be a module and that the source imports."""
    for node in import_statements(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def modules_loaded_by(names: Iterable[str]) -> set[str]:
    """What importing these adds to a freshly booted Pyodide."""
    for name in set(sys.modules) - BOOT_MODULES:
        del sys.modules[name]
    for name in names:
        importlib.import_module(name)
    return set(sys.modules) - BOOT_MODULES


def is_frozen(name: str) -> bool:
    return name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name) is not None


def library_bundle(library: dict[str, tuple[str, bytes]], names: Iterable[str]) -> Bundle:
    """Built-in and frozen modules need no file."""
    shipped = ((name, *library[name]) for name in sorted(names) if name in library and not is_frozen(name))
    return {name: (file, compiled(source, file)) for name, file, source in shipped}


def read_library() -> dict[str, tuple[str, bytes]]:
    with ZipFile(STANDARD_LIBRARY) as archive:
        files = [file for file in archive.namelist() if file.endswith(".py")]
        return {module_name(file): (f"{STANDARD_LIBRARY}/{file}", archive.read(file)) for file in files}


class NoPage:
    """Stands in for `js`, for the modules that keep a part of the page in a constant."""

    def __getattr__(self, name: str) -> "NoPage":
        return self


@contextmanager
def blaming(file: str) -> Iterator[None]:
    """Notes any error as a fault of the game's, at the line of the innermost module that was loading."""
    try:
        yield
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames if frame.name == "<module>"]
        said = str(error)
        if isinstance(error, SyntaxError):
            places, said = [(error.filename or file, error.lineno)], error.msg
        named = [f"{name}, line {line}".removeprefix(f"{SOURCES}/") for name, line in places]
        place = next((place for place in reversed(named) if place.startswith("game/")), file)
        FAULT.write_text(f"{place}: {type(error).__name__}: {said}".replace(f"{SOURCES}/", ""), "utf-8")
        raise


def import_defaults() -> None:
    rules = getattr(importlib.import_module(module_name(DEFAULTS)), "DEFAULT_RULES", None)
    if not isinstance(rules, importlib.import_module("game").Rules):
        raise TypeError(f"DEFAULT_RULES must be rules, such as Rules(seven=10), and not {rules!r}.")


def run_imports_of_the_game(tree: ast.Module, file: str) -> None:
    for node in import_statements(tree):
        if ast.unparse(node).split()[1].partition(".")[0] == "game":
            exec(compile(ast.Module([node], []), file, "exec"), {})


def try_importing(game: dict[str, ast.Module]) -> None:
    """So that a game which cannot start is never built."""
    sys.path.insert(0, str(SOURCES))
    sys.dont_write_bytecode = True
    sys.modules["js"] = NoPage()  # type: ignore[assignment]
    with blaming(DEFAULTS):
        import_defaults()
    for file, tree in game.items():
        with blaming(file):
            # The main script would start the game.
            if file != MAIN:
                importlib.import_module(module_name(file))
            run_imports_of_the_game(tree, file)


def write_archive(boot: Bundle) -> None:
    """Stored, not deflated: the page compresses it as a whole, and the browser inflates it faster."""
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    site = compiled((JOB / "sitecustomize.py").read_bytes(), "sitecustomize.py")
    entries = {"sitecustomize.pyc": unchecked_header + site}
    for name in ARCHIVED:
        file, code = boot[name]
        entries[file.removeprefix(f"{STANDARD_LIBRARY}/") + "c"] = unchecked_header + code
    entries["boot.bundle"] = marshal.dumps({name: boot[name] for name in boot if name not in ARCHIVED})
    with ZipFile(JOB / "python_stdlib.zip", "w") as archive:
        for file, contents in entries.items():
            archive.writestr(ZipInfo(file), contents)


def main() -> None:
    library = read_library()
    own: dict[str, ast.Module] = {}
    for path in sorted(SOURCES.rglob("*.py")):
        with blaming(file := path.relative_to(SOURCES).as_posix()):
            own[file] = ast.parse(path.read_bytes(), file)
    imported = {name for tree in own.values() for name in imports_of(tree)}
    late = modules_loaded_by([*UNSEEN_IMPORTS, *sorted(imported & library.keys())])
    try_importing({file: own[file] for file in own if file.startswith("game/")})
    late_bundle = library_bundle(library, late)
    for file, tree in own.items():
        code = without_signatures(tree) if file.startswith("game/") else tree
        late_bundle[module_name(file)] = (f"{HOME}/{file}", compiled(code, f"{HOME}/{file}"))
    write_archive(library_bundle(library, BOOT_MODULES))
    (JOB / "late.bundle").write_bytes(marshal.dumps(late_bundle))


main()
