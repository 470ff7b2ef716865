"""The architecture's promises about the source tree. `lint-imports` holds the layers: see pyproject.toml."""

import ast
import sys
from collections import Counter
from pathlib import Path

from game.app.shell.routes import ROUTES
from tools import browser_files, card_faces, portraits

ROOT = Path(__file__).parent.parent
MODULES = sorted(path.relative_to(ROOT) for path in ROOT.glob("game/**/*.py"))
IN_LAYERS = [module for module in MODULES if module.parts[1] in browser_files.LAYERS]
CLASSES = [
    (module, node.name)
    for module in IN_LAYERS
    for node in ast.parse((ROOT / module).read_text("utf-8")).body
    if isinstance(node, ast.ClassDef)
]


def imports(module):
    for node in ast.walk(ast.parse((ROOT / module).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_the_game_needs_only_the_standard_library_and_the_bridge():
    used = {name[0] for module in IN_LAYERS for name in imports(module)}
    assert used - sys.stdlib_module_names == {"game", "js", "pyodide"}


def test_only_the_browsers_folder_uses_any():
    assert {m.parent.as_posix() for m in IN_LAYERS if ["typing", "Any"] in imports(m)} == {"game/web/browser"}


def test_each_route_has_a_screen_and_a_view():
    for registry in ("game/app/screens.py", "game/web/views.py"):
        nodes = ast.walk(ast.parse((ROOT / registry).read_text("utf-8")))
        assert sorted(node.cls.attr for node in nodes if isinstance(node, ast.MatchClass)) == sorted(ROUTES)


def test_a_public_class_has_its_name_to_itself():
    counts = Counter(name for _, name in CLASSES if not name.startswith("_"))
    assert [name for name, count in counts.items() if count > 1] == []


def test_the_engine_has_no_clock_or_chance():
    used = {name[0] for module in IN_LAYERS if module.parts[1] == "engine" for name in imports(module)}
    assert not used & {"random", "secrets", "time", "os", "io", "pathlib"}


def test_the_page_builds_no_html_from_text():
    source = "".join((ROOT / module).read_text("utf-8") for module in IN_LAYERS)
    assert [word for word in ("innerHTML", "outerHTML", "insertAdjacentHTML") if word in source] == []


def test_the_list_of_files_for_the_browser_is_the_tree():
    config = browser_files.CONFIG.read_text("utf-8")
    assert config == browser_files.listed(config)


def test_the_card_faces_and_portraits_are_what_their_tools_draw():
    for path, text in (card_faces.stylesheets() | portraits.stylesheets()).items():
        assert path.read_text("utf-8") == text
