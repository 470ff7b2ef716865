"""One error class for each way that what a player brings can be wrong. The page shows their messages."""


class LinkError(ValueError):
    """A link, code or typed deal that names no game."""


class FutureDealError(ValueError):
    """The daily deal of a day that has not come."""


class DamagedError(ValueError):
    """A saved entry that cannot be read."""


class NewerVersionError(ValueError):
    """Data that a later release wrote, which this one must leave alone."""


class BackupError(ValueError):
    """A file that cannot be restored."""
