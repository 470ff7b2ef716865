"""Writes a built site into a folder, and harms nothing else in it."""

from pathlib import Path

from game.publish import PublishError
from game.publish.markup import SIGNATURE
from game.publish.sources import PAGE


def write_site(files: dict[str, bytes], folder: Path) -> None:
    try:
        _refuse_to_replace_others(files, folder)
        folder.mkdir(parents=True, exist_ok=True)
        _replace_together(files, folder)
    except OSError as error:
        raise PublishError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def _replace_together(files: dict[str, bytes], folder: Path) -> None:
    """All are written aside first, so that a full disk leaves the old site whole."""
    drafts = {name: folder / f".{name}.part" for name in files}
    try:
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        for name, draft in drafts.items():
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _refuse_to_replace_others(files: dict[str, bytes], folder: Path) -> None:
    page = folder / PAGE
    if page.is_file() and SIGNATURE.encode() in page.read_bytes():
        return
    for name, contents in files.items():
        path = folder / name
        if path.exists() and path.read_bytes() != contents:
            raise PublishError(f"{path} is not from an earlier build. Move it, or choose another folder.")
