"""Getting text out of the page, and a file into it."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException, to_js

from game.web.browser.calls import options, then
from game.web.browser.interfaces import Clipboard, File

# An iPhone's share sheet copies a link as the second alone.
_TEXT_TYPES = ("text/plain", "text/uri-list")


class BrowserExports:
    def site_url(self) -> str:
        """The address that the host gave, or else this page's without its query, which is the visitor's."""
        if js.quickSeven.offline == "gone":
            return ""
        is_hosted = js.location.protocol in ("http:", "https:")
        page = js.location.origin + js.location.pathname
        return str(js.quickSeven.siteUrl or (page if is_hosted else ""))

    def has_share_sheet(self) -> bool:
        return hasattr(js.navigator, "share") and bool(js.matchMedia("(pointer: coarse)").matches)

    def share(self, text: str, done: Callable[[bool], None]) -> None:
        then(_share(text=text), done)

    def can_share_files(self) -> bool:
        return hasattr(js.navigator, "canShare") and bool(
            js.navigator.canShare(options(files=_files("a.txt", "a")))
        )

    def share_file(self, name: str, text: str, done: Callable[[bool], None]) -> None:
        then(_share(files=_files(name, text)), done)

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
    return str(js.location.href) if js.location.protocol in ("http:", "https:", "file:") else ""


def carried_text(clipboard: Clipboard) -> File:
    """What is pasted or dropped. As a file, so that its size is known before it crosses into Python."""
    plain, link = (js.Blob.new(js.Array.of(kind).map(clipboard.getData, clipboard)) for kind in _TEXT_TYPES)
    blob: File = plain if plain.size else link
    return blob


def as_file(text: str) -> File:
    blob: File = js.Blob.new(js.Array.of(text))
    return blob


def read_file(
    file: File, done: Callable[[bytes | None], None], start: int = 0, end: int | None = None
) -> None:
    then(_read(file.slice(start, file.size if end is None else end)), done)


def _files(name: str, text: str) -> object:
    return js.Array.of(js.File.new(js.Array.of(text), name, options(type="text/plain")))


async def _share(**what: object) -> bool:
    try:
        await js.navigator.share(options(**what))
    except (JsException, AttributeError) as error:
        # A second tap finds the sheet still open for the first.
        return getattr(error, "name", "") == "InvalidStateError"
    return True


async def _copy(text: str) -> bool:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


async def _paste() -> str:
    try:
        items = await js.navigator.clipboard.read()
        blobs = [await item.getType(kind) for item in items for kind in item.types if kind in _TEXT_TYPES]
        return "\n".join([await blob.text() for blob in blobs])
    except (JsException, AttributeError):
        return ""


async def _read(file: File) -> bytes | None:
    try:
        return (await file.arrayBuffer()).to_bytes()
    except JsException:
        return None
