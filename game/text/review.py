"""What the coach says a move was worth. Its values are estimates, so it speaks in whole points."""

from game.coach.appraisal import Appraisal
from game.engine.hands import Seat
from game.text.catalogue import _, ngettext
from game.text.figures import number
from game.text.reasons import hand_name


def worth(appraisal: Appraisal, seat: Seat) -> str:
    """What stands on a hand: `best`, `close` or `−9`."""
    if appraisal.is_as_good(seat):
        return _("best")
    # Translators: on a hand that is almost as good as the best one.
    return number(-appraisal.gap(seat)) if appraisal.gap(seat) else _("close")


def judgement(appraisal: Appraisal, seat: Seat) -> str:
    if appraisal.is_as_good(seat):
        return _("That was as good as the best.") if appraisal.cost(seat) else _("That was the best move.")
    better = hand_name(appraisal.best)
    if not appraisal.gap(seat):
        return _("The {better} hand was a little better.", better=better)
    return ngettext(
        "The {better} hand was {count} point better.",
        "The {better} hand was {count} points better.",
        appraisal.gap(seat),
        better=better,
    )


def shortfall(appraisal: Appraisal, seat: Seat) -> str:
    """For a mistake. It does not give away which move is best."""
    return ngettext(
        "That is {count} point short of the best.",
        "That is {count} points short of the best.",
        appraisal.gap(seat),
    )
