"""Imports modules from bundles of bytecode in memory. The packed page's Python runs this as it starts.

A bundle is a marshalled `{module name: (file name, marshalled code)}`. Unlike `zipimport` it needs
no file access for each module, and it gives the game the same `__file__` as on the source page.
"""

import gc
import marshal
import os
import sys
import zipimport
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

ARCHIVE = os.path.dirname(__file__)
# What Pyodide does not need to boot comes last in the page, and downloads while it boots.
LATE_BUNDLE = "/lib/late.bundle"
# Imported at start-up, but seldom used: it runs when one of its names is first asked for.
DEFERRED = {"_colorize"}


class Bundles:
    """A finder and its loader."""

    def __init__(self) -> None:
        self.modules: dict[str, tuple[str, bytes]] = marshal.loads(
            zipimport.zipimporter(ARCHIVE).get_data("boot.bundle")
        )

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            self.take_late_bundle()
        if name not in self.modules:
            return None
        file = self.modules[name][0]
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(file)]
        return spec

    def take_late_bundle(self) -> None:
        if os.path.exists(LATE_BUNDLE):
            with open(LATE_BUNDLE, "rb") as bundle:
                self.modules |= marshal.loads(bundle.read())
            os.remove(LATE_BUNDLE)

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        def run() -> None:
            exec(marshal.loads(self.modules[module.__name__][1]), vars(module))

        def run_and_get(name: str) -> object:
            del module.__getattr__
            run()
            return getattr(module, name)

        if module.__name__ in DEFERRED:
            vars(module)["__getattr__"] = run_and_get
        else:
            run()


# After the built-in and the frozen modules, and before any search of `sys.path`.
sys.meta_path.insert(2, Bundles())
# Start-up makes many objects and little garbage. `run_main` switches the collector on again.
gc.disable()
