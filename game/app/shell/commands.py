"""What a player can ask for on many screens, and the buttons that ask."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.engine.hands import Seat


class Do(Enum):
    """The commands that a key gives, or that several screens take. A screen ignores any that it does not."""

    BACK = auto()
    ESCAPE = auto()
    GO = auto()
    """Whatever the screen's obvious action is."""
    TOUCH = auto()
    """A press anywhere, or a key with no meaning. It cuts a show short."""
    READ = auto()
    MUTE = auto()
    KEYS = auto()
    MORE = auto()
    PLAY = auto()
    PLAY_WHEN_READY = auto()
    """Play was pressed while the page was loading."""
    PAUSE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    SUBMIT = auto()
    SHARE = auto()
    COPY = auto()


class Place(NamedTuple):
    seat: Seat


class Continue(NamedTuple):
    """Go on with the unfinished game of this name."""

    game: str


class Browse(NamedTuple):
    """Go to a move of a review, or a page of a list."""

    to: int


class Pick(NamedTuple):
    """Choose one of a set by its name: a theme, a line of play, a filter."""

    name: str


class Toggle(NamedTuple):
    name: str


class Fill(NamedTuple):
    """A field now holds this text. It is `settled` once the player has moved on from it."""

    name: str
    text: str
    settled: bool = False


class Read(Protocol):
    def __call__(self, done: Callable[[bytes | None], None], start: int = 0, end: int | None = None) -> None:
        """Calls back with a file's bytes, or a part of them, or with None if it cannot be read."""


class Load(NamedTuple):
    """Take in a file that the player has chosen, or a long text that they have pasted."""

    size: int
    read: Read
    name: str = ""


class LoadAll(NamedTuple):
    """Take in files that were chosen or dropped together."""

    files: tuple[Load, ...]


class Dismiss(NamedTuple):
    notice: str


Command = Enum | tuple[object, ...]
"""One of those above, or one that is declared beside the screen that takes it."""


class Button(NamedTuple):
    id: str
    label: str
    command: Command
    style: str = ""
    """`primary` for the screen's obvious action, `quiet`, `quiet link`, `danger`, or nothing."""
    detail: str = ""
    enabled: bool = True
    on: bool | None = None
    """For a button that stays pressed, or a switch."""
