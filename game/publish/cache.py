"""The user's cache folder, whose entries appear whole or not at all."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.publish.errors import PublishError

SETTING = "QUICK_SEVEN_CACHE"


def folder() -> Path:
    if chosen := os.environ.get(SETTING):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Caches"
    else:
        base = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(base).expanduser() / "quick-seven"


def fingerprint(parts: Iterable[bytes]) -> str:
    """A short name that changes whenever any of the parts does."""
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:16]


def entry(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, which `fill` makes the first time.

    It is filled aside and then renamed, so an interrupted run leaves nothing that looks finished.
    """
    target = folder() / name
    if target.is_dir():
        return target
    draft = _new_draft()
    try:
        fill(draft)
        _adopt(draft, target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return target


def keep_latest(prefix: str, in_use: Path, count: int) -> None:
    """Deletes all but the most recently used entries of a kind, so that edits do not fill the disk."""
    # Tidying is optional, and another process may be at it too.
    with suppress(OSError):
        os.utime(in_use)
        for stale in sorted(folder().glob(f"{prefix}*"), key=os.path.getmtime)[:-count]:
            shutil.rmtree(stale)


def _new_draft() -> Path:
    try:
        folder().mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix="draft-", dir=folder()))
    except OSError as error:
        raise PublishError(
            f"Cannot write to the cache in {folder()}: {error.strerror}. Set {SETTING} to another folder."
        ) from error


def _adopt(draft: Path, target: Path) -> None:
    try:
        draft.rename(target)
    except OSError:
        # Another process may have finished the same entry first, which is as good.
        if not target.is_dir():
            raise
