"""Everything that a player can ask for, and the buttons that ask."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from game.app.routes import Route
from game.engine.hands import Seat


class Do(StrEnum):
    """The commands that need no more said. A screen ignores any that mean nothing on it."""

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
    DAILY = auto()
    NEW_GAME = auto()
    GIVE_UP = auto()
    COMPARE = auto()

    PAUSE = auto()
    RESUME = auto()
    HINT = auto()
    HINT_AS_PRACTICE = auto()
    UNDO = auto()
    UNDO_AS_PRACTICE = auto()
    REDO = auto()
    ONWARD = auto()
    LEAVE = auto()

    SHARE = auto()
    DEAL_AGAIN = auto()
    WATCH = auto()
    NEXT_MISTAKE = auto()

    SUBMIT = auto()
    RESET = auto()
    SAVE_BACKUP = auto()
    ASK_TO_ERASE = auto()
    ERASE = auto()
    MAKE_ROOM = auto()
    DROP = auto()
    BRING = auto()
    REMOVE = auto()
    ADOPT_RULES = auto()
    COPY = auto()
    RELOAD = auto()
    INSTALL = auto()
    SAVE_COPY = auto()
    SAVE_OWN_COPY = auto()
    OWN_TAB = auto()
    CARRY_OVER = auto()
    UPDATE = auto()


class Place(NamedTuple):
    seat: Seat


class Open(NamedTuple):
    route: Route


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


class Load(NamedTuple):
    """Take in a file that the player has chosen, or a long text that they have pasted."""

    size: int
    read: Callable[[Callable[[bytes | None], None]], None]
    """Calls back with the file's bytes, or with None if it cannot be read."""


class Dismiss(NamedTuple):
    notice: str


Command = Do | Place | Open | Continue | Browse | Pick | Toggle | Fill | Load | Dismiss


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
