"""One error class for each way that input to the engine can be wrong."""


class CardError(ValueError):
    """A name that is not one of the 52 cards."""


class DeckError(ValueError):
    """Cards that are not exactly one whole deck."""


class DealError(ValueError):
    """A deal number out of range."""


class SeatError(ValueError):
    """A name that is not one of the three hands."""


class GameOverError(ValueError):
    """A move after the last card."""


class RulesError(ValueError):
    """A house rule out of range."""


def quoted(value: object, limit: int = 24) -> str:
    """Bad input as a message shows it: in quotes, and cut short if it is long."""
    text = str(value)
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"
