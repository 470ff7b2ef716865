"""Work that would otherwise fall on Play or on a move, done a step at a time once the page is ready."""

from collections.abc import Generator
from importlib import import_module

from game.engine.cards import FACTORY_ORDER
from game.engine.rules import STANDARD
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import card, el

# In this order, so that each step imports little. A key may have to wait for one.
_PLAY_MODULES = (
    "game.app.play.ordinary",
    "game.app.play.play",
    "game.web.play",
)
_COACH_MODULES = (
    "game.coach.network",
    "game.coach.advice",
    "game.coach.review",
    "game.coach.thumb",
    "game.coach.reasons",
    "game.coach.drills",
    "game.app.shell.coaching",
)
_RESULT_MODULES = (
    "urllib.parse",
    "game.player.sharing.names",
    "game.player.sharing.challenge",
    "game.player.sharing.group_link",
    "game.player.sharing.results",
    "game.player.sharing.links",
    "game.player.sharing.circle",
    "game.player.sharing.friends",
    "game.text.friends",
    "game.app.friends.week",
    "game.app.friends.group",
    "game.player.games.rival",
    "game.app.result.ending",
    "game.app.result.onward",
    "game.app.result.result",
    "game.web.result",
)


def warming_up(send: Send) -> Generator[float, None, None]:
    yield from _importing(_PLAY_MODULES)
    from game.web.stage import stage

    stage(send)
    # It stays for the rest of the work, which gives the browser time to paint it.
    offstage = el("div", "offstage", faces := el("div", "layout"), aria_hidden="true")
    dom.by_id("app").append(offstage)
    yield from _painting_faces(faces)
    yield from _importing(_COACH_MODULES)
    yield from _importing(_RESULT_MODULES)
    from game.coach.shapes import tabulating

    yield from tabulating(STANDARD)
    offstage.remove()


def _importing(names: tuple[str, ...]) -> Generator[float, None, None]:
    for name in names:
        import_module(name)
        yield 0


def _painting_faces(faces: Element) -> Generator[float, None, None]:
    """A browser builds a face's picture when it first shows it, which takes as long as a whole move."""
    for face in FACTORY_ORDER:
        faces.append(shown := card(face))
        dom.is_visible(shown)
        yield 0
