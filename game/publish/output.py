"""Writes a built site into a folder, and harms nothing else in it."""

from pathlib import Path

from game.publish.errors import PublishError
from game.publish.markup import SIGNATURE
from game.publish.sources import PAGE


def write_site(files: dict[str, bytes], folder: Path) -> None:
    try:
        _refuse_to_replace_others(files, folder)
        folder.mkdir(parents=True, exist_ok=True)
        for name, contents in files.items():
            (folder / name).write_bytes(contents)
    except OSError as error:
        raise PublishError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def _refuse_to_replace_others(files: dict[str, bytes], folder: Path) -> None:
    page = folder / PAGE
    if page.is_file() and SIGNATURE.encode() in page.read_bytes():
        return
    for name, contents in files.items():
        path = folder / name
        if path.exists() and path.read_bytes() != contents:
            raise PublishError(f"{path} is not from an earlier build. Move it, or choose another folder.")
