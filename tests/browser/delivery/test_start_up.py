"""What the packed page does before it is ready. The benchmark times it; this keeps it from growing."""

from tests.browser.delivery.playing import open_ready

# Notes Python's modules, and what Python compiles, from PyScript's handing over until `ready`.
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

booted, compiled = set(sys.modules), []

def watch(function):
    def watched(source, *arguments, **options):
        compiled.append(str(source))
        return function(source, *arguments, **options)
    return watched

parser = sys.modules["re._parser"]
parser.parse = watch(parser.parse)
sys.addaudithook(lambda event, arguments: event == "compile" and compiled.append(str(arguments[0])))
lambda: json.dumps({"modules": sorted(set(sys.modules) - booted), "compiled": compiled})
"""
# Each of these costs every visit time. Whatever the start screen can do without is imported on first use,
# or by `game/web/warm_up.py`.
FIRST_SCREEN = {
    "": "_datetime binascii datetime game gettext js precompiled precompiled_notes",
    "game.": "app coach engine player text web",
    "game.engine.": "cards deals errors game hands rules",
    "game.coach.": "slices",
    "game.player.": "clock daily deal defaults errors history offer plain_json player record settings "
    "sitting spaces stats store",
    "game.text.": "catalogue common emphasis figures languages notices settings start",
    "game.app.": "agenda announcer app commands dealer device guard interpreter jobs journal keys menu "
    "offline_menu routes screen screens screens.start stack tab wiring",
    "game.web.": "browser events kit page screens screens.start startup warm_up",
    "game.web.browser.": "address calls dom exports loader locks storage world",
    "game.web.kit.": "controls elements notices sheet view",
}


def test_it_loads_only_what_the_first_screen_needs_and_compiles_nothing(new_page, site):
    page = new_page()
    page.add_init_script(f"const PROBE = {PROBE!r};{WATCH_PYTHON}")
    start_up = open_ready(page, site).evaluate("window.startUp")
    assert set(start_up["modules"]) == {
        package + name for package, names in FIRST_SCREEN.items() for name in names.split()
    }
    assert start_up["compiled"] == []
