"""The one door to the browser: a few typed functions over Pyodide's untyped bridge."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

if TYPE_CHECKING:
    from game.web.interfaces import (
        AudioContext,
        Document,
        Element,
        Event,
        Loader,
        Location,
        SessionHistory,
        WebStorage,
    )

window: object = js.window
document: Document = js.document
root: Element = js.document.documentElement
location: Location = js.location
history: SessionHistory = js.history
loader: Loader = js.quickSeven

_create = js.document.createElement
_create_in = js.document.createElementNS
_find = js.document.getElementById
_running: set[asyncio.Future[None]] = set()
_crash_handlers: list[Callable[[Exception], None]] = []


# Calls from the browser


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


def listen(target: object, kind: str, listener: Callable[[Event], None], capture: bool = False) -> None:
    """Listen for the life of the page. The proxy is never freed, so use only targets that last."""
    source: Any = target
    source.addEventListener(kind, create_proxy(_guarded()(listener)), capture)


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


def in_background(task: Coroutine[None, None, None]) -> None:
    async def run() -> None:
        with _guarded():
            await task

    future = asyncio.ensure_future(run())
    _running.add(future)
    future.add_done_callback(_running.discard)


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


def log_error(text: str) -> None:
    js.console.error(text)


# Elements


def create(tag: str) -> Element:
    element: Element = _create(tag)
    return element


def create_svg(tag: str) -> Element:
    element: Element = _create_in("http://www.w3.org/2000/svg", tag)
    return element


def find(id_: str) -> Element | None:
    return _find(id_) or None


def by_id(id_: str) -> Element:
    element = find(id_)
    if element is None:
        raise LookupError(f"The page has no #{id_}.")
    return element


def is_visible(element: Element) -> bool:
    target: Any = element
    return bool(target.getClientRects().length) and js.getComputedStyle(element).visibility == "visible"


def is_touch_device() -> bool:
    return bool(js.matchMedia("(pointer: coarse)").matches)


def is_installed() -> bool:
    return bool(js.matchMedia("(display-mode: standalone)").matches)


def user_agent() -> str:
    return str(js.navigator.userAgent)


# Time


def monotonic() -> float:
    return float(js.performance.now())


def epoch() -> int:
    return int(js.Date.now())


def local_time(milliseconds: int) -> datetime:
    """By the browser's time zone, which knows daylight saving; Python's here does not."""
    offset = js.Date.new(float(milliseconds)).getTimezoneOffset()
    return datetime(1970, 1, 1) + timedelta(milliseconds=milliseconds, minutes=-offset)


def today() -> date:
    return local_time(epoch()).date()


# Storage and other tabs


@cache
def web_storage(name: str) -> WebStorage:
    """`localStorage` or `sessionStorage`. Use it within `refusals`."""
    storage: WebStorage | None = getattr(js, name, None)
    if storage is None or not hasattr(storage, "getItem"):
        raise OSError(f"There is no {name}.")
    return storage


def storage_keys(storage: WebStorage) -> list[str]:
    """As one text, which crosses the bridge far faster than thousands of small ones."""
    return str(js.Object.keys(storage).join("\0")).split("\0")


def storage_items(storage: WebStorage, keys: list[str] | None = None) -> dict[str, str]:
    wanted = None if keys is None else js.JSON.parse(json.dumps(keys))
    items: dict[str, str] = json.loads(js.JSON.stringify(storage, wanted))
    return items


def hold_lock(name: str) -> Callable[[], None]:
    """Hold a shared Web Lock until the returned function is called, or the tab ends."""
    releases: list[Callable[[], None]] = []
    released = js.Promise.new(lambda resolve, _reject: releases.append(resolve))

    async def hold() -> None:
        with suppress(JsException, AttributeError):
            await js.navigator.locks.request(
                name, _object(mode="shared"), create_once_callable(lambda _: released)
            )

    in_background(hold())
    return releases[0]


async def held_locks() -> set[str]:
    with suppress(JsException, AttributeError):
        return {lock.name for lock in (await js.navigator.locks.query()).held}
    return set()


# Getting things out of the page


async def share(text: str) -> bool:
    """Whether the system's share sheet dealt with it. Being dismissed counts."""
    try:
        await js.navigator.share(_object(text=text))
    except (JsException, AttributeError) as error:
        return getattr(error, "name", "") == "AbortError"
    return True


async def copy(text: str) -> bool:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


def download(name: str, text: str) -> None:
    url = js.URL.createObjectURL(js.Blob.new(to_js([text]), _object(type="application/json")))
    link = _create("a")
    link.href, link.download = url, name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, url), 60_000)


# Sound and touch


def audio_context() -> AudioContext | None:
    with suppress(JsException, AttributeError):
        context: AudioContext = js.AudioContext.new()
        return context
    return None


def has_been_used() -> bool:
    """Browsers refuse sound and vibration, noisily, until the player has touched the page."""
    return bool(getattr(getattr(js.navigator, "userActivation", None), "hasBeenActive", True))


def vibrate(pattern: list[int]) -> None:
    with suppress(JsException, AttributeError):
        js.navigator.vibrate(to_js(pattern))


def _object(**fields: object) -> object:
    return to_js(fields, dict_converter=js.Object.fromEntries)
