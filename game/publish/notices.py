"""The licence notices of everything that the packed page bundles."""

from collections import defaultdict
from pathlib import Path

from game.publish.markup import unindent
from game.publish.runtime import PYODIDE, PYSCRIPT, Runtime
from game.publish.runtime_changes import CHANGES

# Pyodide's npm package holds no licence texts, so those of its parts are kept here.
PYODIDE_NOTICES = Path(__file__).with_name("pyodide_notices.txt")
# Pyodide brings these along for Node and for TypeScript. They never reach the page.
NOT_BUNDLED = {PYODIDE, "ws", "@types/emscripten"}
RULE = "\n\n" + "=" * 40 + "\n"


def notices(runtime: Runtime) -> str:
    pyodide = PYODIDE_NOTICES.read_text("utf-8").replace("{version}", runtime.version(PYODIDE))
    heading = (
        f"This page bundles modified copies of PyScript {runtime.version(PYSCRIPT)}, Pyodide and Python's "
        "library, under the licences below.\nThese are the changes, whose source is in the game's own.\n"
        + "".join(f"\n- {change.summary}" for change in CHANGES)
    )
    sections = [f"{', '.join(packages)}\n\n{text}" for text, packages in _npm_licences(runtime).items()]
    return RULE.join([heading, pyodide.strip(), *sections]) + "\n"


def _npm_licences(runtime: Runtime) -> dict[str, list[str]]:
    """The typeface, PyScript and the packages that its bundle is made from, by the text of their licence."""
    licences = defaultdict(list)
    for package in runtime.packages():
        if package not in NOT_BUNDLED:
            licences[_licence(runtime, package)].append(package)
    return licences


def _licence(runtime: Runtime, package: str) -> str:
    for path in sorted((runtime.modules / package).glob("LICENSE*")):
        return unindent(path.read_text("utf-8"))
    about = runtime.about(package)
    return f"By {about['author']}, under the {about['license']} licence."
