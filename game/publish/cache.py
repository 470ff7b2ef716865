"""The user's cache folder, whose entries appear whole or not at all, and are made again if damaged."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.publish import PublishError

SETTING = "QUICK_SEVEN_CACHE"
# In each entry, the fingerprint of its other files as they were made.
SEAL = "fingerprint.txt"
# Merely looking at a folder, or importing from it, may add these.
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}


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


def holds(name: str) -> bool:
    """Whether there is an entry of this name, with every file as it was made."""
    target = folder() / name
    try:
        return (target / SEAL).read_bytes() == _seal(target)
    except OSError:
        return False


def entry(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, which `fill` makes if it is missing or damaged.

    It is filled aside and then renamed, so an interrupted run leaves nothing that looks finished.
    """
    target = folder() / name
    if holds(name):
        return target
    if os.path.lexists(target):
        print(f"{target} is damaged or incomplete, so it will be made again.", flush=True)
    try:
        folder().mkdir(parents=True, exist_ok=True)
        aside = Path(tempfile.mkdtemp(prefix="draft-", dir=folder()))
    except OSError as error:
        raise _cannot_write(error) from error
    try:
        (draft := aside / "new").mkdir()
        fill(draft)
        _adopt(draft, target)
    finally:
        shutil.rmtree(aside, ignore_errors=True)
    return target


def keep_latest(prefix: str, in_use: Path, count: int) -> None:
    """Deletes all but the most recently used entries of a kind, so that edits do not fill the disk."""
    # Tidying is optional, and another process may be at it too.
    with suppress(OSError):
        os.utime(in_use)
        for stale in sorted(folder().glob(f"{prefix}*"), key=os.path.getmtime)[:-count]:
            shutil.rmtree(stale)


def _seal(entry: Path) -> bytes:
    def parts() -> Iterator[bytes]:
        for name in sorted(path.relative_to(entry).as_posix() for path in entry.rglob("*") if path.is_file()):
            if name != SEAL and LITTER.isdisjoint(name.split("/")):
                yield os.fsencode(name)
                yield (entry / name).read_bytes()

    return fingerprint(parts()).encode()


def _adopt(draft: Path, target: Path) -> None:
    """Another process may finish the same entry first, which is as good."""
    try:
        (draft / SEAL).write_bytes(_seal(draft))
        if os.path.lexists(target) and not holds(target.name):
            with suppress(FileNotFoundError):
                target.rename(draft.with_name("damaged"))
        draft.rename(target)
    except OSError as error:
        if not holds(target.name):
            raise _cannot_write(error) from error


def _cannot_write(error: OSError) -> PublishError:
    return PublishError(
        f"Cannot write to the cache in {folder()}: {error.strerror}. Set {SETTING} to another folder."
    )
