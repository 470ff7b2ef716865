"""What each move is worth, the best possible score, the review of a game, and the opponents."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.coach.advice import advise, can_advise
    from game.coach.opponents import OPPONENTS
    from game.coach.puzzles import daily_puzzles
    from game.coach.reasons import explain
    from game.coach.search import best_possible

__all__ = ["OPPONENTS", "advise", "best_possible", "can_advise", "daily_puzzles", "explain"]
_HOMES = {
    "OPPONENTS": "opponents",
    "best_possible": "search",
    "daily_puzzles": "puzzles",
    "explain": "reasons",
}


def __getattr__(name: str) -> object:
    """These load on first use, so that the page can start with `slices` alone."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'advice')}"), name)
