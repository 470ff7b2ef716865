"""The one error of this package."""


class PublishError(Exception):
    """Something that the person at the command line can mend. The message says what."""
