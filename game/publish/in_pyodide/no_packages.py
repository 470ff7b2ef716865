"""Stands in for `pyodide._package_loader`, which loads a dozen archive modules to install nothing."""

import site
from collections import UserString

# JavaScript calls `__str__` on these, and a plain string would reach it without one.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none to find."""
