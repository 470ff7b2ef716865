"""What each move is worth, the best possible score, and the review of a game."""

from game.coach.advice import PAR, advise, can_advise
from game.coach.hindsight import best_possible

__all__ = ["PAR", "advise", "best_possible", "can_advise"]
