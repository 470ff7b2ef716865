"""The routes. `game.app.screens` says which screen each opens, and `game.web.views` which view draws that.

Here a *game* is a stored game's `entry_name`, and a *friend* is a friend's result's `friend_entry`.
"""

from enum import StrEnum, auto
from typing import NamedTuple, Protocol, Self, dataclass_transform

from game.app.shell.commands import Command

ROUTES: dict[str, type["Route"]] = {}


@dataclass_transform()
class Route:
    """A screen's name, with the values that open it. As dataclasses, these would slow the start."""

    def __init_subclass__(cls) -> None:
        ROUTES[cls.__name__] = cls

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(type(self).__annotations__, values, strict=False), **named)

    @property
    def values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in type(self).__annotations__)

    def but(self, **changes: object) -> Self:
        return type(self)(*self.values, **changes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other.values == self.values

    def __hash__(self) -> int:
        return hash(self.values)


class Open(NamedTuple):
    """The command that opens a screen."""

    route: Route


class Navigator(Protocol):
    """The ways off the top screen. None of them tells it what lies underneath."""

    def open(self, route: Route) -> None: ...

    def close(self, answer: Command | None = None) -> None:
        """The screen underneath takes the answer as a command."""

    def replace(self, route: Route) -> None: ...

    def start_over(self, route: Route) -> None:
        """Close everything down to the start screen, and open this on it."""


class ToStart(Route): ...


class ToLadder(Route): ...


class ToSettings(Route): ...


class ToHouseRules(Route): ...


class ToCredit(Route): ...


class ToLicences(Route): ...


class ToBackup(Route): ...


class ToKeys(Route): ...


class ToFriend(Route):
    key: str


class ToLearn(Route): ...


class ToFriends(Route):
    group: int = 0
    """Whose table shows. With 0, it is the group that has the latest news."""
    looks_back: bool = False


class ToGroup(Route):
    group: int


class ToNewGroup(Route): ...


class ToWhichGroup(Route):
    groups: str
    """The ids to choose from, with spaces between."""


class ToAdding(Route):
    pastes: bool = False
    """Whether to open whatever link has been copied."""


class Entrance(StrEnum):
    DEALT = auto()
    RESUMED = auto()
    PAUSED = auto()


class ToLink(Route):
    """The game that a link, a code or a typed deal offers."""

    text: str
    in_address: bool = False
    was_kept: bool = False
    """Whether its result has been stored. That happens once, so that a friend who is removed stays so."""


class ToGame(Route):
    game: str
    entrance: str = Entrance.PAUSED


class Goal(StrEnum):
    """The game that the guide leads to, if it does not lead back."""

    BACK = auto()
    GAME = auto()
    DAILY = auto()
    CHALLENGE = auto()


class ToGuide(Route):
    goal: str = Goal.BACK
    moves: str = ""


class ToRetry(Route):
    game: str
    at: int
    moves: str = ""
    """Those played since."""
    tried: str = ""
    """The last wrong move tried here, which earns a clue."""


class ToLesson(Route):
    theme: str
    rules: str
    goes_on: bool = False
    """Whether it leads to the next lesson, or back."""
    number: int = 0
    answer: str = ""


class ToRun(Route):
    """The run in hand, or else a new one."""

    shows_last_miss: bool = False
    """Whether a run that has just ended is still the one in hand, as it is after a reload."""


class ToRunEnd(Route): ...


class ToPuzzles(Route):
    link: str = ""
    """It names the day, as `puzzles=2027-01-04` does. Without one, the day is today."""


def names_puzzles(text: str) -> bool:
    return "puzzles=" in text.lower()


class ToPuzzle(Route):
    day: str
    number: int
    teaches: bool = False
    """Whether this is the teaching puzzle, which leads to that one."""
    moves: str = ""
    hint: str = ""
    """The hand that a hint is pointing at."""


class ToResult(Route):
    game: str
    just_played: bool = False
    is_reopened: bool = False
    """Whether its ending has been shown already, as it has after a reload."""
    friend: str = ""
    """A friend's result to set beside it, in place of its own rival."""


class ToReview(Route):
    game: str
    """The player's, or nothing if they have none to set beside the friend's."""
    line: str = ""
    at: int = -1
    """The move in view. Below 0, it is the one that cost most."""
    friend: str = ""
    """If there is none, the game is set beside its own rival."""


class ToRecords(Route):
    shelf: str = ""
    page: int = 0


class ToStandings(Route):
    deal: str
    by_play: bool = False
    pages: int = 1


class ToTwoPlayers(Route):
    players: bool = False
    """Whether the list of players is open."""
    typed: str = ""
    """One more name, as far as it has been typed."""


class ToTurn(Route):
    game: str
    """The id of a game in a match for two."""
    entrance: str = Entrance.PAUSED


class ToCalendar(Route):
    months_ago: int = 0


class ToNaming(Route):
    shares: bool = False
    """Whether a share is waiting for the answer."""
    group: int = 0
    """In which the player is to say who they are, if any."""


class ToRules(Route):
    rules: str = ""
    """Those of one game, as a record writes them, or nothing for those of the next game."""


class ToQuestion(Route):
    """It closes with `yes` as its answer, or else with `no`."""

    title: str
    text: str
    label: str
    yes: Command
    no: Command | None = None
    dangerous: bool = False


class ToSharing(Route):
    message: str
    copied: bool
    is_local: bool = False
    """Whether its link points at this machine."""


class ToCrash(Route):
    details: str
