"""One error class for each way that input to the engine can be wrong."""


class InputError(ValueError):
    """Its message has `{names}` for its figures, so that a player can read it in their own language."""

    def __init__(self, message: str, /, **figures: object) -> None:
        shown = {
            name: f"{value:,}" if type(value) is int else shortened(value) for name, value in figures.items()
        }
        super().__init__(message.format(**shown))
        self.message = message
        self.figures = figures


class CardError(InputError):
    """A name that is not one of the 52 cards."""


class DeckError(InputError):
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
    return f"“{shortened(value, limit)}”"


def shortened(value: object, limit: int = 24) -> str:
    text = str(value)
    return f"{text[:limit]}…" if len(text) > limit else text
