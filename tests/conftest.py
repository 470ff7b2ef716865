"""Plain `pytest` runs what needs nothing but Python. `--level` adds the rest, and nothing is ever skipped."""

import sys
from pathlib import Path

from hypothesis import HealthCheck, settings

BROWSER_TESTS = Path(__file__).with_name("browser")
# The markers that each level leaves out. Whatever is under `BROWSER_TESTS` counts as marked "runtime".
LEVELS = {
    "unit": {"runtime", "engines", "exhaustive"},
    "essential": {"runtime", "engines", "exhaustive"},
    "browser": {"engines", "exhaustive"},
    "all": set(),
}

# The same examples at every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    # In Pyodide the same tests run again, only to show that the shipped library is enough for them.
    max_examples=15 if sys.platform == "emscripten" else 100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--level",
        choices=LEVELS,
        help="unit (the default), essential (adds a tour and whole games in Chromium), browser (all that "
        "needs only Chromium and Node; the default when tests/browser is named) or all",
    )


def level(config):
    named = [
        Path(config.invocation_params.dir, argument.split("::")[0]).resolve() for argument in config.args
    ]
    browser_named = any(path.is_relative_to(BROWSER_TESTS.resolve()) for path in named)
    return config.getoption("level") or ("browser" if browser_named else "unit")


def pytest_ignore_collect(collection_path, config):
    return True if collection_path == BROWSER_TESTS and level(config) == "unit" else None


def is_left_out(item, level):
    markers = {marker.name for marker in item.iter_markers()}
    if item.path.is_relative_to(BROWSER_TESTS):
        markers.add("runtime")
    if level == "essential" and "essential" in markers:
        markers.discard("runtime")
    return bool(markers & LEVELS[level])


def pytest_collection_modifyitems(config, items):
    chosen = level(config)
    config.hook.pytest_deselected(items=[item for item in items if is_left_out(item, chosen)])
    items[:] = [item for item in items if not is_left_out(item, chosen)]
    items.sort(key=lambda item: not item.get_closest_marker("longest"))
