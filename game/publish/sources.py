"""Where the page's source files are, in a checkout and in an installed package."""

import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from game.publish import PublishError, cache

PAGE = "index.html"
CONFIG = "pyscript.toml"
MAIN = "game/web/main.py"
DEFAULTS = "game/player/defaults.py"
ASSETS = "game/assets"
ASSET_SUFFIXES = {".css", ".js", ".json", ".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp"}


@dataclass(frozen=True)
class Sources:
    """The source tree. Files are named as the page names them: `index.html`, `game/web/main.py`."""

    root: Path
    package: Path

    @classmethod
    def find(cls) -> "Sources":
        """The tree that this module belongs to. A wheel keeps the root's files inside the package."""
        package = Path(__file__).resolve().parents[1]
        bundled = package / "publish" / "root"
        return cls(bundled if bundled.is_dir() else package.parent, package)

    def path(self, name: str) -> Path:
        return (self.package.parent if name.startswith("game/") else self.root) / name

    def read(self, name: str) -> bytes:
        try:
            return self.path(name).read_bytes()
        except OSError as error:
            raise PublishError(f"Cannot read {self.path(name)}: {error.strerror}.") from error

    def text(self, name: str) -> str:
        """A file's text, with the line ends that a browser would hash, whatever the editor wrote."""
        try:
            return self.read(name).decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError as error:
            raise PublishError(f"{self.path(name)} must be saved as UTF-8.") from error

    def config(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text(CONFIG))
        except tomllib.TOMLDecodeError as error:
            raise PublishError(f"{self.path(CONFIG)} is not valid TOML: {error}.") from error

    def browser_files(self) -> list[str]:
        """What `[files]` sends to the browser's Python."""
        return sorted(str(PurePosixPath(name)) for name in self.config().get("files", {}))

    def site_files(self) -> list[str]:
        """Every file that either form of the page is made from."""
        found = (path for path in self.path(ASSETS).rglob("*") if path.suffix in ASSET_SUFFIXES)
        assets = (path.relative_to(self.package.parent).as_posix() for path in found)
        return sorted({PAGE, CONFIG, MAIN, *self.browser_files(), *assets})

    def fingerprint(self) -> str:
        """Changes with any edit to what the page is made from."""
        return cache.fingerprint(self.read(name) for name in self.site_files())
