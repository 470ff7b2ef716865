"""The registry of screens. Each is declared here once: its route, and the module whose `build` makes it.

That module is imported when the screen is first opened, so start-up loads the start screen alone.
Here a *game* is a stored game's `entry_name`, and a *friend* is a friend's result's `friend_entry`.
"""

from enum import StrEnum, auto
from typing import ClassVar, NamedTuple, Self, dataclass_transform

from game.app.shell.commands import Command

ROUTES: dict[str, type["Route"]] = {}


@dataclass_transform()
class Route:
    """A screen's name, with the values that open it. As dataclasses, these would slow the start."""

    home: ClassVar[str]

    def __init_subclass__(cls, home: str) -> None:
        cls.home = f"game.app.{home}"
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


class ToStart(Route, home="start.start"): ...


class ToLadder(Route, home="start.ladder"): ...


class ToSettings(Route, home="settings.settings"): ...


class ToHouseRules(Route, home="settings.house_rules"): ...


class ToBackup(Route, home="records.backup"): ...


class ToKeys(Route, home="settings.keys"): ...


class ToPeople(Route, home="friends.people"):
    joining: str = ""
    """The key of a friend, if the list is for choosing whom to join them with."""


class ToFriend(Route, home="friends.friend"):
    key: str


class ToLearn(Route, home="learn.learn"): ...


class ToFriends(Route, home="friends.friends"):
    pastes: bool = False
    """Whether to open whatever link has been copied."""


class Entrance(StrEnum):
    DEALT = auto()
    RESUMED = auto()
    PAUSED = auto()


class ToLink(Route, home="start.offer"):
    """The game that a link, a code or a typed deal offers."""

    text: str
    in_address: bool = False
    was_kept: bool = False
    """Whether its result has been stored. That happens once, so that a friend who is removed stays so."""


class ToGame(Route, home="play.ordinary"):
    game: str
    entrance: str = Entrance.PAUSED


class Goal(StrEnum):
    """The game that the guide leads to, if it does not lead back."""

    BACK = auto()
    GAME = auto()
    DAILY = auto()
    CHALLENGE = auto()


class ToGuide(Route, home="learn.guide"):
    goal: str = Goal.BACK
    moves: str = ""


class ToRetry(Route, home="review.retry"):
    game: str
    at: int
    moves: str = ""
    """Those played since."""
    tried: str = ""
    """The last wrong move tried here, which earns a clue."""


class ToLesson(Route, home="learn.lesson"):
    theme: str
    rules: str
    goes_on: bool = False
    """Whether it leads to the next lesson, or back."""
    number: int = 0
    answer: str = ""


class ToRun(Route, home="learn.run"):
    """The run in hand, or else a new one."""

    shows_last_miss: bool = False
    """Whether a run that has just ended is still the one in hand, as it is after a reload."""


class ToRunEnd(Route, home="learn.run_end"): ...


class ToResult(Route, home="result.result"):
    game: str
    just_played: bool = False
    is_reopened: bool = False
    """Whether its ending has been shown already, as it has after a reload."""


class ToReview(Route, home="review.review"):
    game: str
    """The player's, or nothing if they have none to set beside the friend's."""
    line: str = ""
    at: int = -1
    """The move in view. Below 0, it is the one that cost most."""
    friend: str = ""
    """If there is none, the game is set beside its own rival."""


class ToRecords(Route, home="records.records"):
    shelf: str = ""
    page: int = 0


class ToStandings(Route, home="friends.standings"):
    deal: str
    by_play: bool = False
    pages: int = 1


class ToParty(Route, home="friends.party"):
    """Passing the phone, on the cards of a game that the owner has finished."""

    game: str
    adding: bool = False
    """Whether another player is about to join."""
    name: str = ""
    """As far as they have typed it."""


class ToTurn(Route, home="friends.turn"):
    """The guest's game that is in progress in that round."""

    game: str
    entrance: str = Entrance.PAUSED


class ToCalendar(Route, home="records.calendar"):
    months_ago: int = 0


class ToNaming(Route, home="friends.naming"):
    shares: bool = False
    """Whether a share is waiting for the answer."""


class ToRules(Route, home="start.rules"):
    rules: str = ""
    """Those of one game, as a record writes them, or nothing for those of the next game."""


class ToQuestion(Route, home="shell.question"):
    """It closes with `yes` as its answer, or else with `no`."""

    title: str
    text: str
    label: str
    yes: Command
    no: Command | None = None
    dangerous: bool = False


class ToSharing(Route, home="friends.sharing"):
    message: str
    copied: bool
    is_local: bool = False
    """Whether its link points at this machine."""


class ToCrash(Route, home="shell.crash"):
    details: str
