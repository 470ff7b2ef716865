"""Install the runtime, pack the page and serve it. Runs on CPython only, never in the browser."""


class PublishError(Exception):
    """Something that the person at the command line can mend. The message says what."""
