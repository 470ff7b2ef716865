"""Work that would otherwise fall on a move, done a step at a time once the page is ready."""

from collections.abc import Generator
from importlib import import_module

from game.engine.cards import FACTORY_ORDER
from game.engine.rules import STANDARD
from game.web import dom
from game.web.widgets import card, el

# In this order, so that each step imports little.
_RESULT_MODULES = ("game.coach.advice", "game.coach.review", "game.web.result")


def warming_up() -> Generator[float, None, None]:
    """A browser builds a face's picture when it first shows it, which takes as long as a whole move."""
    offstage = el("div", "spoken", aria_hidden="true")
    dom.by_id("app").append(offstage)
    for face in FACTORY_ORDER:
        offstage.append(shown := card(face))
        dom.is_visible(shown)
        yield 0
    offstage.remove()
    for name in _RESULT_MODULES:
        import_module(name)
        yield 0
    from game.coach.shapes import tabulating

    yield from tabulating(STANDARD)
