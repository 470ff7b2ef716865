"""The names of screens, as plain values. `wiring` builds the screen that a route names.

Here a *game* is a stored game's `entry_name`, and a *friend* is a friend's result's `friend_entry`.
"""

from enum import StrEnum, auto
from typing import NamedTuple


class Plain(StrEnum):
    """The screens that need to be told nothing."""

    START = auto()
    SETTINGS = auto()
    HOUSE_RULES = auto()
    BACKUP = auto()
    KEYS = auto()
    FRIENDS = auto()
    COPIED_LINK = auto()
    PEOPLE = auto()
    REVIEW_TERMS = auto()
    LEARN = auto()


class Entrance(StrEnum):
    DEALT = auto()
    RESUMED = auto()
    PAUSED = auto()


class Link(NamedTuple):
    """The game that a link, a code or a typed deal offers."""

    text: str
    in_address: bool = False
    was_kept: bool = False
    """Whether its result has been stored. That happens once, so that a friend who is removed stays so."""


class Game(NamedTuple):
    game: str
    entrance: str = Entrance.PAUSED


class Guide(NamedTuple):
    leads_to_game: bool = False
    moves: str = ""


class Retry(NamedTuple):
    game: str
    """The player's game, or a friend's."""
    at: int
    moves: str = ""
    """Those played since."""
    tried: str = ""
    """The last wrong move tried here, which earns a clue."""


class Lesson(NamedTuple):
    theme: str
    rules: str
    goes_on: bool = False
    """Whether it leads to the next lesson, or back."""
    number: int = 0
    answer: str = ""


class Drill(NamedTuple):
    theme: str = ""
    number: int = 0
    right: int = 0
    """How many of the questions before this one were answered rightly."""
    position: str = ""
    origin: str = ""
    answer: str = ""


class Result(NamedTuple):
    game: str
    just_played: bool = False


class Review(NamedTuple):
    game: str
    """The player's, or nothing if they have none to set beside the friend's."""
    line: str = ""
    at: int = -1
    """The move in view. Below 0, it is the one that cost most."""
    more: bool = False
    friend: str = ""
    """If there is none, it is the friend whom the game answered."""


class Records(NamedTuple):
    shelf: str = ""
    page: int = 0


class Standings(NamedTuple):
    deal: str
    by_play: bool = False
    pages: int = 1


class Calendar(NamedTuple):
    months_ago: int = 0


class Naming(NamedTuple):
    shares: bool = False
    """Whether a share is waiting for the answer."""


class Rules(NamedTuple):
    rules: str = ""
    """Those of one game, as a record writes them, or nothing for those of the next game."""


class Question(NamedTuple):
    """It closes with the command named by `yes`, or else by `no`."""

    title: str
    text: str
    label: str
    yes: str
    no: str = ""
    dangerous: bool = False


class Sharing(NamedTuple):
    message: str
    copied: bool
    is_local: bool = False
    """Whether its link points at this machine."""


class Crash(NamedTuple):
    details: str


Playable = Game | Guide | Retry | Lesson | Drill
Sheet = Records | Standings | Calendar | Naming | Rules | Question | Sharing | Crash
Route = Plain | Link | Playable | Result | Review | Sheet
