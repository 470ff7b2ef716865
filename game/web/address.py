"""The address bar and the Back button.

Each open screen or sheet has a history entry behind it, so that Back closes it. The page never goes back
by itself, which would race with the player's next action: a closed layer leaves its entry for the next.
An entry's state is the number of this page's entries before it; a link just opened has no state yet.
"""

from collections.abc import Callable
from contextlib import suppress

from game.web import dom


class Address:
    def __init__(self, open_link: Callable[[str], None], back: Callable[[], bool]) -> None:
        """`back` closes the top layer, and says whether there was one."""
        self._open_link = open_link
        self._back = back
        self._depth = _stamp() or 0
        self.link = _link()
        self._write(dom.history.replaceState)
        dom.listen(dom.window, "popstate", lambda _: self._arrived())
        dom.listen(dom.window, "hashchange", lambda _: self._arrived())

    def cover(self, layers: int) -> None:
        while self._depth < layers:
            self._depth += 1
            self._write(dom.history.pushState)

    def drop_link(self) -> None:
        """Once a link has been taken up, a reload must not offer it again."""
        if self.link:
            self.link = ""
            self._write(dom.history.replaceState)

    def _arrived(self) -> None:
        depth = _stamp()
        if depth is None:
            self._depth += 1
            self.link = _link()
            self._write(dom.history.replaceState)
            if self.link:
                self._open_link(self.link)
            return
        went_back, self._depth = depth < self._depth, depth
        self._write(dom.history.replaceState)
        if went_back and not self._back():
            dom.history.go(-depth - 1)

    def _write(self, write: Callable[[int, str, str], None]) -> None:
        # Safari refuses to write history very fast. The game is no worse for it.
        with suppress(OSError), dom.refusals():
            write(self._depth, "", page_url() + (f"#{self.link}" if self.link else ""))


def page_url() -> str:
    return dom.location.href.partition("#")[0]


def site_url() -> str:
    """Where a friend can open the game: this site, or from a saved page, the one it was built for."""
    hosted = dom.location.protocol != "file:"
    return dom.loader.siteUrl or (page_url().partition("?")[0] if hosted else "")


def _link() -> str:
    return dom.location.hash.removeprefix("#")


def _stamp() -> int | None:
    state = dom.history.state
    return state if isinstance(state, int) else None
