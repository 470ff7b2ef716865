"""Why a link, a code or a file was refused, in the language in use."""

from datetime import date

from game.engine.errors import InputError, shortened
from game.text.catalogue import Message
from game.text.figures import day_name, number


def explain(error: InputError) -> str:
    return Message(error.message)(**{name: _worded(value) for name, value in error.figures.items()})


def _worded(figure: object) -> str:
    if isinstance(figure, int):
        return number(figure)
    return day_name(figure) if isinstance(figure, date) else shortened(figure)
