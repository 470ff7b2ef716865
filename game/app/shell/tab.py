"""What belongs to this tab and lasts through a reload: its game, and its trail of open screens."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from game.app.shell.routes import ROUTES, Route
from game.player.games.record import OnTable, Record
from game.player.storage.store import Storage, read_json

_GAME, _BUSY, _TRAIL = "this-tab", "busy", "trail"


class Tab:
    def __init__(self, session: Storage, lock: Callable[[set[str]], None], space: str, page: str) -> None:
        """`page` is a name that no other page has, nor this one after a reload."""
        self._session = session
        self._lock = lock
        self._space = space
        self._page = page
        self._is_busy = False
        self._game: str | None = None
        self._trail: str | None = None

    def own(self, unfinished: Sequence[Record]) -> Record | None:
        """This tab's game, if it is still one of these."""
        return next((record for record in _in_hand(unfinished) if record.id == self._game), None)

    def hold(self, record: Record | None) -> None:
        game = record.id if record else None
        if game != self._game:
            self._game = game
            self._relock()
            self._write(_GAME, game or "")

    def adopt(self, unfinished: Sequence[Record], locked: Collection[str]) -> None:
        """Take the game that this tab had before a reload, or else the newest that no other tab has."""
        games, before = _in_hand(unfinished), self._read(_GAME)
        own = [record for record in games if record.id == before]
        free = [record for record in games if self._space + record.id not in locked]
        self.hold(next(iter(own or free), None))

    def mark_busy(self, is_busy: bool) -> str:
        """Let other tabs know whether this page has jobs in hand. Returns its name."""
        if is_busy != self._is_busy:
            self._is_busy = is_busy
            self._relock()
            self._write(_BUSY, self._page)
        return self._page

    def is_elsewhere(self, page: str, locked: Collection[str]) -> bool:
        """Whether a page is still at work in another tab. A lock may outlast a reload by a moment."""
        return self._space + page in locked and page != self._read(_BUSY)

    def _relock(self) -> None:
        self._lock({self._space + name for name in (self._game, self._is_busy and self._page) if name})

    def keep_trail(self, trail: Sequence[Route]) -> None:
        text = json.dumps([[type(route).__name__, *route.values] for route in trail])
        if text != self._trail:
            self._trail = text
            self._write(_TRAIL, text)

    def trail(self) -> list[Route]:
        """As much of it as this release can read, since the reload may have been an update."""
        trail: list[Route] = []
        with suppress(ValueError, TypeError, LookupError):
            steps = read_json(self._read(_TRAIL) or "[]")
            for kind, *values in steps if isinstance(steps, list) else ():
                trail.append(_read_route(ROUTES[kind], values))
        return trail

    def _read(self, key: str) -> str | None:
        with suppress(OSError):
            return self._session.get(self._space + key)
        return None

    def _write(self, key: str, text: str) -> None:
        with suppress(OSError):
            self._session.set(self._space + key, text)


def _read_route(kind: type[Route], values: list[object]) -> Route:
    fields = kind.__annotations__
    is_complete = all(hasattr(kind, name) for name in list(fields)[len(values) :])
    if not is_complete or list(map(type, values)) != list(fields.values())[: len(values)]:
        raise ValueError(f"{values} do not open {kind.__name__}.")
    return kind(*values)


def _in_hand(unfinished: Sequence[Record]) -> list[Record]:
    return [record for record in unfinished if not record.field(OnTable.LEFT)]
