"""One error class for each way that what a player brings can be wrong."""

from enum import Enum, auto

from game.engine.errors import InputError


class Fault(Enum):
    """The cause that an error carries. `game.text.errors` has a sentence for each."""

    NOTHING_TYPED = auto()
    TEXT_TOO_LONG = auto()
    NOT_A_LINK = auto()
    NO_NUMBER = auto()
    BAD_NUMBER = auto()
    BAD_DATE = auto()
    BAD_RULES = auto()
    CHAT_TOO_LONG = auto()
    FUTURE_DEAL = auto()
    CUT_CHALLENGE = auto()
    NEWER_CHALLENGE = auto()
    FILE_TOO_LARGE = auto()
    EMPTY_FILE = auto()
    NOT_A_BACKUP = auto()
    CUT_BACKUP = auto()
    NEWER_BACKUP = auto()
    DAMAGED_PART = auto()
    DAMAGED_GAME = auto()
    NOT_A_CHAT = auto()
    NO_CHAT_IN_ARCHIVE = auto()
    LOCKED_ARCHIVE = auto()
    UNUSUAL_ARCHIVE = auto()
    DAMAGED_ARCHIVE = auto()


class LinkError(InputError):
    """A link, code or typed deal that names no game."""


class FutureDealError(InputError):
    """The daily deal of a day that has not come."""


class DamagedError(ValueError):
    """A saved entry that cannot be read."""


class NewerVersionError(ValueError):
    """Data that a later release wrote, which this one must leave alone."""


class BackupError(InputError):
    """A file that cannot be restored."""
