"""The parts of the browser's objects that the page uses, under the browser's own names.

These are for the type checker. A `null` arrives as a false value that is not None, so test for truth.
"""
# ruff: noqa: N802, N815

from collections.abc import Awaitable
from typing import Protocol


class Style(Protocol):
    def setProperty(self, name: str, value: str) -> None: ...


class Element(Protocol):
    id: str
    tagName: str
    textContent: str
    value: str
    open: bool
    disabled: bool
    isConnected: bool
    style: Style
    firstChild: "Element | None"
    files: "list[File]"

    def append(self, *children: "Element | str") -> None: ...
    def replaceChildren(self, *children: "Element | str") -> None: ...
    def prepend(self, *children: "Element | str") -> None: ...
    def after(self, *children: "Element | str") -> None: ...
    def remove(self) -> None: ...
    def getAttribute(self, name: str) -> str | None: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def toggleAttribute(self, name: str, on: bool) -> bool: ...
    def closest(self, selector: str) -> "Element | None": ...
    def querySelector(self, selector: str) -> "Element | None": ...
    def querySelectorAll(self, selector: str) -> "list[Element]": ...
    def matches(self, selector: str) -> bool: ...
    def contains(self, other: "Element") -> bool: ...
    def setPointerCapture(self, pointer: int) -> None: ...
    def hasPointerCapture(self, pointer: int) -> bool: ...
    def getBoundingClientRect(self) -> "Rect": ...
    def scrollIntoView(self, to_top: bool) -> None: ...
    def focus(self) -> None: ...
    def select(self) -> None: ...
    def click(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...


class Rect(Protocol):
    left: float
    width: float


class File(Protocol):
    size: int
    type: str

    def slice(self, start: int, end: int) -> "File": ...
    def arrayBuffer(self) -> Awaitable["Buffer"]: ...


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Clipboard(Protocol):
    files: list[File]

    def getData(self, kind: str) -> str: ...


class DomEvent(Protocol):
    """Any event. Each listener reads only the fields of its own kind."""

    type: str
    timeStamp: float
    isTrusted: bool
    target: Element
    key: str
    code: str
    keyCode: int
    detail: int
    defaultPrevented: bool
    repeat: bool
    ctrlKey: bool
    altKey: bool
    metaKey: bool
    shiftKey: bool
    isComposing: bool
    clipboardData: "Clipboard"
    dataTransfer: "Clipboard"
    data: str | None
    button: int
    isPrimary: bool
    pointerId: int
    cancelable: bool
    pointerType: str
    clientX: float
    clientY: float

    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...


class Document(Protocol):
    documentElement: Element
    body: Element
    activeElement: Element
    hidden: bool

    def elementsFromPoint(self, x: float, y: float) -> list[Element]: ...


class WebStorage(Protocol):
    def getItem(self, key: str) -> str | None: ...
    def setItem(self, key: str, text: str) -> None: ...
    def removeItem(self, key: str) -> None: ...


class Journal(Protocol):
    found: str

    def wait(self) -> Awaitable[str]: ...
    def append(self, changes: str, drop_before: float) -> None: ...


class PageLanguage(Protocol):
    preferred: str
    shown: str

    def show(self, tag: str) -> None: ...
    def fetch(self, tag: str) -> Awaitable[str]: ...


class Loader(Protocol):
    """`window.quickSeven`: what the scripts that run before Python know, and can do."""

    startPressed: bool
    isGuest: bool
    defaultRules: str
    credit: object
    language: PageLanguage
    siteUrl: str
    offline: str
    updateReady: bool
    canSave: bool
    canInstall: bool

    def journal(self, space: str) -> Journal: ...
    def drawCredit(self, place: Element, text: str, url: str, logo: str) -> None: ...
    def saveCopy(self) -> None: ...
    def saveOwnCopy(self, defaults: str, name: str) -> None: ...
    def openTab(self, address: str) -> bool: ...
    def install(self) -> None: ...
    def applyUpdate(self) -> None: ...


class AudioParam(Protocol):
    def setValueAtTime(self, value: float, time: float) -> object: ...
    def exponentialRampToValueAtTime(self, value: float, time: float) -> object: ...


class AudioNode(Protocol):
    type: str
    frequency: AudioParam
    gain: AudioParam

    def connect(self, destination: "AudioNode") -> "AudioNode": ...
    def start(self, time: float) -> None: ...
    def stop(self, time: float) -> None: ...


class AudioContext(Protocol):
    currentTime: float
    state: str
    destination: AudioNode

    def resume(self) -> Awaitable[None]: ...
    def createOscillator(self) -> AudioNode: ...
    def createGain(self) -> AudioNode: ...
