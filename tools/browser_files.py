"""Writes the list of what reaches the browser into `pyscript.toml`: `python -m tools.browser_files`."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
CONFIG = ROOT / "pyscript.toml"
LAYERS = ("engine", "coach", "player", "text", "app", "web")
# The page itself runs this.
NOT_SENT = {"game/web/main.py"}


def listed(config: str) -> str:
    modules = {
        path.relative_to(ROOT).as_posix() for layer in LAYERS for path in ROOT.glob(f"game/{layer}/**/*.py")
    }
    names = sorted(
        modules - NOT_SENT | {"game/__init__.py", "game/coach/weights.bin", "game/coach/house.bin"}
    )
    return (
        config.partition("[files]\n")[0]
        + "[files]\n"
        + "".join(f'"./{name}" = "./{name}"\n' for name in names)
    )


if __name__ == "__main__":
    CONFIG.write_text(listed(CONFIG.read_text("utf-8")), "utf-8", newline="\n")
