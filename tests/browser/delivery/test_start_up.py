"""What the packed page does before it is ready. The benchmark times it; this keeps it from growing."""

import pytest

from tests.browser.delivery.playing import open_ready

# Notes the modules that Python loads, with the bytes of each, from PyScript's handing over until `ready`.
WATCH_PYTHON = """
window.startUp = new Promise((resolve) => {
  addEventListener("py:progress", ({ detail }) => {
    if (detail !== "Loaded interpreter") return;
    globalThis[Symbol.for("@pyscript/core")].hooks.main.onReady.add(({ interpreter }) => {
      const report = interpreter.runPython(PROBE, { globals: interpreter.toPy({}) });
      const root = document.documentElement;
      const look = () => root.dataset.phase === "ready" && resolve(JSON.parse(report()));
      new MutationObserver(look).observe(root, { attributeFilter: ["data-phase"] });
    });
  });
});
"""
PROBE = """
import json, sys

booted = set(sys.modules)

def sizes():
    shipped = sys.modules["game"].__spec__.loader.modules
    return {name: len(shipped[name][1]) for name in set(sys.modules) - booted if name in shipped}

lambda: json.dumps(sizes())
"""
# Every module costs every visit time. Whatever the start screen can do without is imported on first use,
# or by `game/web/warm_up.py`.
MOST_MODULES = 100
MOST_BYTECODE_KB = 620


@pytest.mark.essential
def test_the_first_screen_keeps_to_its_budget(new_page, site):
    page = new_page()
    page.add_init_script(f"const PROBE = {PROBE!r};{WATCH_PYTHON}")
    sizes = open_ready(page, site).evaluate("window.startUp")
    assert "game.web.startup" in sizes
    assert len(sizes) <= MOST_MODULES, sorted(sizes)
    assert sum(sizes.values()) <= MOST_BYTECODE_KB * 1e3, sorted(sizes, key=sizes.get, reverse=True)
