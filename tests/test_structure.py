"""The architecture's promises about the source tree."""

import ast
import sys
import tomllib
from pathlib import Path

import pytest

from tools import card_faces

ROOT = Path(__file__).parent.parent
LAYERS = ["engine", "coach", "player", "web"]
BRIDGE = {"js", "pyodide", "pyscript"}
MODULES = sorted(path.relative_to(ROOT) for path in ROOT.glob("game/**/*.py"))
IN_LAYERS = [module for module in MODULES if module.parts[1] in LAYERS]


def imports(module):
    for node in ast.walk(ast.parse((ROOT / module).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("module", IN_LAYERS, ids=Path.as_posix)
def test_imports_run_one_way(module):
    allowed = LAYERS[: LAYERS.index(module.parts[1]) + 1]
    assert [name for name in imports(module) if name[0] == "game" and name[1] not in allowed] == []


def test_only_dom_crosses_the_bridge_and_the_rest_is_the_standard_library():
    known = {"game", *sys.stdlib_module_names}
    foreign = {module.as_posix(): {name[0] for name in imports(module)} - known for module in IN_LAYERS}
    assert {module for module, names in foreign.items() if names} == {"game/web/dom.py"}
    assert foreign["game/web/dom.py"] <= BRIDGE


def test_only_dom_uses_any():
    assert [m.as_posix() for m in IN_LAYERS if ["typing", "Any"] in imports(m)] == ["game/web/dom.py"]


def test_the_engine_has_no_clock_or_chance():
    used = {name[0] for module in IN_LAYERS if module.parts[1] == "engine" for name in imports(module)}
    assert not used & {"random", "secrets", "time", "os", "io", "pathlib"}


def test_the_page_builds_no_html_from_text():
    source = "".join((ROOT / module).read_text("utf-8") for module in IN_LAYERS)
    assert [word for word in ("innerHTML", "outerHTML", "insertAdjacentHTML") if word in source] == []


def test_the_list_of_files_for_the_browser_is_the_tree():
    files = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))["files"]
    tree = {path.as_posix() for path in IN_LAYERS} | {"game/__init__.py", "game/coach/weights.bin"}
    # The page itself runs the first, and only the type checker reads the second.
    tree -= {"game/web/main.py", "game/web/interfaces.py"}
    assert files == {f"./{name}": f"./{name}" for name in tree}


def test_the_card_faces_are_what_their_tool_draws():
    for path, text in card_faces.stylesheets().items():
        assert path.read_text("utf-8") == text
