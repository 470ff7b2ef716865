"""Getting text out of the page, and a file into it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import js
from pyodide.ffi import JsException, to_js

from game.player.storage.spaces import own_address
from game.web.browser.calls import options, then

if TYPE_CHECKING:
    from game.web.browser.interfaces import Clipboard, File


class BrowserExports:
    def site_url(self) -> str:
        """This site, or from a saved page, the one that it was built for."""
        return str(js.quickSeven.siteUrl or ("" if js.location.protocol == "file:" else page_address()))

    def share(self, text: str, done: Callable[[bool], None]) -> None:
        then(_share(text), done)

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        then(_copy(text), done)

    def paste(self, done: Callable[[str], None]) -> None:
        then(_paste(), done)

    def download(self, name: str, text: str) -> None:
        url = js.URL.createObjectURL(js.Blob.new(to_js([text]), options(type="application/json")))
        link = js.document.createElement("a")
        link.href, link.download = url, name
        link.click()
        js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, url), 60_000)


def page_address() -> str:
    """A page that was pasted into a frame has none."""
    return own_address(js.location.href) if js.location.protocol in ("http:", "https:", "file:") else ""


def carried_text(clipboard: Clipboard) -> File:
    """What is pasted or dropped. As a file, so that its size is known before it crosses into Python."""
    blob: File = js.Blob.new(js.Array.of("text/plain").map(clipboard.getData, clipboard))
    return blob


def as_file(text: str) -> File:
    blob: File = js.Blob.new(js.Array.of(text))
    return blob


def read_file(
    file: File, done: Callable[[bytes | None], None], start: int = 0, end: int | None = None
) -> None:
    then(_read(file.slice(start, file.size if end is None else end)), done)


async def _share(text: str) -> bool:
    """Whether the system's share sheet dealt with it. Being dismissed counts."""
    try:
        await js.navigator.share(options(text=text))
    except (JsException, AttributeError) as error:
        return getattr(error, "name", "") == "AbortError"
    return True


async def _copy(text: str) -> bool:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


async def _paste() -> str:
    try:
        return str(await js.navigator.clipboard.readText())
    except (JsException, AttributeError):
        return ""


async def _read(file: File) -> bytes | None:
    try:
        return (await file.arrayBuffer()).to_bytes()
    except JsException:
        return None
