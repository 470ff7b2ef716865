"""Imports modules from bundles of bytecode in memory. The packed page's Python runs this as it starts.

A bundle is a marshalled `{module name: (file name, marshalled code)}`. Reading one is several times
faster than `zipimport`, and it takes precedence over the sources that PyScript writes out for itself.
"""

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
        assert module.__spec__
        exec(marshal.loads(self.modules[module.__spec__.name][1]), module.__dict__)


# After the built-in and the frozen modules, and before any search of `sys.path`.
sys.meta_path.insert(2, Bundles())
