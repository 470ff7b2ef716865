"""One error class for each way that what a player brings can be wrong."""

from game.engine.errors import InputError


class LinkError(InputError):
    """A link, code or typed deal that names no game."""


class NewerLinkError(LinkError):
    """A challenge that a later release wrote."""


class FutureDealError(InputError):
    """The daily deal of a day that has not come."""


class DamagedError(ValueError):
    """A saved entry that cannot be read."""


class NewerVersionError(ValueError):
    """Data that a later release wrote, which this one must leave alone."""


class BackupError(InputError):
    """A file that cannot be restored."""
