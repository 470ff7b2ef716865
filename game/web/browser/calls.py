"""Calls from the browser into Python: listeners, timers and background tasks."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, create_proxy, to_js

from game.web.browser.interfaces import DomEvent

T = TypeVar("T")

_running: set[asyncio.Future[None]] = set()
_crash_handlers: list[Callable[[Exception], None]] = []


def on_crash(handler: Callable[[Exception], None]) -> None:
    """Take every exception that escapes a listener, a timer or a background task."""
    _crash_handlers.append(handler)


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not _crash_handlers:
            raise
        _crash_handlers[-1](error)


def listen(
    target: object, kind: str, listener: Callable[[DomEvent], None], capture: bool = False
) -> Callable[[], None]:
    """Returns the way to stop listening. Until that is called, Pyodide keeps the listener alive."""
    source: Any = target
    proxy = create_proxy(_guarded()(listener))
    source.addEventListener(kind, proxy, capture)

    def stop() -> None:
        source.removeEventListener(kind, proxy, capture)
        # Not at once, since it may be this very listener that has closed its screen.
        soon(proxy.destroy)

    return stop


class Timer:
    """One callback that can be set off again and again. Starting it forgets any earlier start."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._proxy = create_proxy(_guarded()(callback))
        self._id = 0

    def start(self, milliseconds: float) -> None:
        self.stop()
        self._id = js.setTimeout(self._proxy, milliseconds)

    def stop(self) -> None:
        js.clearTimeout(self._id)


class AfterFrame:
    """One callback, which each start runs in a task of its own once the next frame has been painted.

    An intersection observer's first report comes just then. An animation frame's callback comes before.
    """

    def __init__(self, callback: Callable[[], None]) -> None:
        def report(*_: object) -> None:
            self._observer.disconnect()
            callback()

        self._observer = js.IntersectionObserver.new(create_proxy(_guarded()(report)))
        self._page = js.document.documentElement

    def start(self) -> None:
        self._observer.observe(self._page)


def in_background(task: Coroutine[None, None, None]) -> None:
    async def run() -> None:
        with _guarded():
            await task

    future = asyncio.ensure_future(run())
    _running.add(future)
    future.add_done_callback(_running.discard)


def then(answer: Awaitable[T], done: Callable[[T], None]) -> None:
    async def wait() -> None:
        done(await answer)

    in_background(wait())


def soon(callback: Callable[[], None]) -> None:
    """In a task of its own, straight after this one."""
    asyncio.get_event_loop().call_soon(_guarded()(callback))


@contextmanager
def refusals() -> Iterator[None]:
    """Turn the browser's refusal, of storage say, into an OSError."""
    try:
        yield
    except JsException as error:
        raise OSError(str(error)) from error


def options(**fields: object) -> object:
    """A plain JavaScript object."""
    return to_js(fields, dict_converter=js.Object.fromEntries)


def log_error(text: str) -> None:
    js.console.error(text)
