"""Copies of the page's source, for building it with other defaults than the host's."""

import re
import shutil
from pathlib import Path

from game.publish.runtime import NPM_FILES
from game.publish.sources import DEFAULTS, Sources

STANDARD_RULES = "Rules()"


def copy_sources(folder: Path, default_rules: str = STANDARD_RULES) -> Sources:
    """The source tree, copied into `folder`, with this expression as its default house rules."""
    original, copy = Sources.find(), Sources(folder, folder / "game")
    for name in (*original.site_files(), *NPM_FILES):
        copy.path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original.path(name), copy.path(name))
    # To the end of the file, since a host's own rules may take several lines.
    pinned, found = re.subn(
        r"(?ms)^DEFAULT_RULES\b.*", f"DEFAULT_RULES = {default_rules}\n", copy.text(DEFAULTS)
    )
    if not found:
        raise ValueError(f"{DEFAULTS} must end by setting DEFAULT_RULES.")
    copy.path(DEFAULTS).write_text(pinned, "utf-8")
    return copy
