"""The compiled catalogues, as the browser hands them to Python."""

from contextlib import contextmanager
from pathlib import Path

from game.app.shell.language import take_up
from game.text.languages import LANGUAGES

FOLDER = Path(__file__).parents[1] / "game/assets/languages"
TRANSLATED = [tag for tag in LANGUAGES if tag != "en"]


def compiled(tag):
    if tag == "en":
        return ""
    return "[{},{}]".format(*((FOLDER / f"{name}.json").read_text("utf-8") for name in ("messages", tag)))


@contextmanager
def speaking(tag):
    take_up(compiled(tag))
    try:
        yield
    finally:
        take_up("")
