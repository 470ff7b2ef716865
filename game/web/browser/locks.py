"""What each tab has in hand. It holds a Web Lock on each thing, which ends with the tab however that ends."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, create_once_callable

from game.web.browser.calls import in_background, options


class Locks:
    def __init__(self) -> None:
        self._releases: dict[str, Callable[[], None]] = {}

    def __call__(self, names: set[str]) -> None:
        for name in self._releases.keys() - names:
            self._releases.pop(name)()
        for name in names - self._releases.keys():
            released = js.Promise.new(
                lambda resolve, _reject, name=name: self._releases.update({name: resolve})
            )
            in_background(_hold(name, released))


async def _hold(name: str, released: object) -> None:
    with suppress(JsException, AttributeError):
        await js.navigator.locks.request(
            name, options(mode="shared"), create_once_callable(lambda _: released)
        )


async def locked() -> set[str]:
    with suppress(JsException, AttributeError):
        return {lock.name for lock in (await js.navigator.locks.query()).held}
    return set()
