"""What the review says about a move, and the sum that accounts for a score."""

from game.coach.appraisal import Appraisal
from game.engine.hands import Seat
from game.text.catalogue import N_, _, sentences
from game.text.figures import number, signed

TERMS = (
    N_("*Par* is what perfect play scores on average, before the time bonus."),
    N_("*Given away* is what the moves cost against perfect ones. The less, the better the play."),
    N_("*Luck* is the rest: how much kinder or harder than usual the cards were."),
    N_(
        "*A hand’s figure* is the score that placing the card there leads to on average. It depends on which "
        "cards are left, never on their order, so a mistake can still turn out well."
    ),
)

_BETTER = {
    Seat.LEFT: N_("The left hand was {gap} points better."),
    Seat.MIDDLE: N_("The middle hand was {gap} points better."),
    Seat.RIGHT: N_("The right hand was {gap} points better."),
}
# Smaller swings come with nearly every card, and are not worth a word.
_NOTABLE_LUCK = 3


def figure(appraisal: Appraisal, seat: Seat) -> str:
    return number(appraisal.figure(seat), appraisal.decimals)


def gap(appraisal: Appraisal, seat: Seat) -> str:
    return number(appraisal.gap(seat), appraisal.decimals)


def judgement(appraisal: Appraisal, seat: Seat) -> str:
    if not appraisal.is_as_good(seat):
        return _BETTER[appraisal.best](gap=gap(appraisal, seat))
    return _("That was as good as the best.") if appraisal.gap(seat) else _("That was the best move.")


def luck(points: float, scale: float) -> str:
    if abs(points) < _NOTABLE_LUCK * scale:
        return ""
    if points > 0:
        return _("Then came good luck, worth {points}.", points=signed(points, 1))
    return _("Then came bad luck, worth {points}.", points=signed(points, 1))


def move_in_figures(move: int, luck: float, cost: float) -> str:
    """One column of the chart, for a screen reader."""
    return sentences(
        _("Move {move} had luck of {luck}.", move=move, luck=signed(luck, 1)),
        _("It cost {gap} points.", gap=number(cost, 1)) if cost else "",
    )
