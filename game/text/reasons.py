"""What the coach says: what a move was worth, in whole points, and why another is better.

A reason is the idea, and one fact that can be checked against the table. It says what to do, so it serves
to praise that move as well as to correct the other.
"""

from functools import reduce

from game.coach.appraisal import Appraisal
from game.coach.reasons import Reason, Why
from game.engine.hands import Seat
from game.text.catalogue import N_, Message, _, ngettext, sentences
from game.text.figures import number, signed
from game.text.table import rank_name

_HANDS = {
    # Translators: "left", "middle" and "right" stand for {better}, {played} and {taker} in every reason.
    # Choose forms that never inflect, such as "on the left".
    Seat.LEFT: N_("left"),
    Seat.MIDDLE: N_("middle"),
    Seat.RIGHT: N_("right"),
}

_IDEAS = {
    Why.SEVEN: N_("Take the Seven: this {card} makes one on the {better}."),
    Why.SMALLER_BUST: N_(
        "Take the smaller bust: the {better} loses {better_loss}, and the {played} loses {played_loss}."
    ),
    Why.NEEDLESS_BUST: N_("This {card} fits on the {better}, but busts the {played}."),
    Why.NEEDLESS_DISCARD: N_("This {card} fits on the {better}, but uses up the {played} hand’s discard."),
    Why.CHEAP_BUST: N_("Save the {played} hand’s discard: busting the {better} loses only {better_loss}."),
    Why.HIGHER_TOTAL: N_(
        "Get closer to seven: the {better} ends on {better_after}, and the {played} only on {played_after}."
    ),
    Why.USED_DISCARD: N_(
        "Either hand reaches {better_after}, so play the {better}: a Seven wins its discard back."
    ),
    Why.LOWER_HAND: N_("Either hand ends on {better_after}, so play the {better}, which starts lower."),
    **dict.fromkeys(
        (Why.DEAR_BUST, Why.FEW_HIGH),
        N_("Spend the {better} hand’s discard rather than lose {played_loss} on the {played}."),
    ),
    Why.QUICK_SEVEN: N_("Clear the {better} hand, for the chance of a Quick Seven."),
    **dict.fromkeys(
        (Why.SETS_UP, Why.SECOND_CHANCE), N_("Take the {better} to {better_after}, ready for a Seven.")
    ),
    Why.WINS_DISCARD: N_("Keep the {played} on {played_total}, where a Seven wins its discard back."),
    Why.ROOM: N_("Play the {better}, to leave room on the {taker}."),
    Why.MANY_HIGH: N_("Bust the {better} hand, to get its discard back."),
    Why.SPARE_DISCARD: N_(
        "Spend the {better} hand’s discard: on {better_after}, it has more room than the {played}."
    ),
    Why.STAY_LOW: N_("Keep the {played} low, on {played_total}, since it has no discard."),
    Why.OTHER: N_("The {better} hand is better than the {played} here, but there is no one simple reason."),
}
_STILL_TO_COME = (
    # Translators: {value} is a card from 2 to 7. The count is a word, so that two figures never meet.
    N_("One {value} is still to come."),
    N_("Two {value}s are still to come."),
    N_("Three {value}s are still to come."),
    N_("Four {value}s are still to come."),
)


def sentence(reason: Reason) -> str:
    """One sentence for a rule of thumb, and mostly two short ones where the cards to come decide."""
    if reason.kind is Why.NEXT_CARDS:
        return _order(reason)
    if reason.kind is Why.STUCK:
        return _stuck(reason)
    worse, best = reason.on_played, reason.on_better
    idea = (_special(reason) or _IDEAS[reason.kind])(
        better=hand_name(reason.better),
        played=hand_name(reason.played),
        taker=hand_name(reason.taker) if reason.taker else "",
        card=rank_name(reason.game.deck[reason.game.played]),
        better_loss=best.loss,
        played_loss=worse.loss,
        played_total=worse.total,
        better_after=best.total_after,
        played_after=worse.total_after,
        discarded=rank_name(best.discarded) if best.discarded else "",
    )
    return sentences(idea, _fact(reason))


def hand_name(seat: Seat) -> str:
    return _HANDS[seat]()


def _special(reason: Reason) -> Message | None:
    """Where the usual sentence would be untrue, or would leave out what makes it true."""
    best = reason.on_better
    match reason.kind:
        case Why.SEVEN if best.discarded:
            return N_("Take the Seven: the {better} makes one by discarding its {discarded}.")
        case Why.CHEAP_BUST if not best.loss:
            return N_("Save the {played} hand’s discard: busting the {better} loses nothing.")
        case Why.HIGHER_TOTAL if best.discarded:
            return N_(
                "Either hand must discard. On {better_after}, the {better} is closer to winning it back."
            )
        case Why.USED_DISCARD if best.makes_seven:
            return N_("Either hand makes a Seven, but the {better} also gets its used discard back.")
        case Why.LOWER_HAND if best.clears:
            return N_(
                "This {card} clears either hand, so keep the higher one: the {played}, on {played_total}."
            )
        case Why.WINS_DISCARD if reason.taker is reason.better and best.spends_discard:
            return N_("Spend the {better} hand’s discard, since a Seven can win it back.")
        case Why.WINS_DISCARD if reason.taker is reason.better:
            return N_("Take the {better} to {better_after}, where a Seven wins its discard back.")
        case Why.SETS_UP | Why.SECOND_CHANCE:
            return _setting_up(reason)
    return None


def _setting_up(reason: Reason) -> Message | None:
    """It says if the Seven takes a discard, or the sum would look wrong."""
    assert reason.taker
    is_plain = not reason.prospects(reason.better, *reason.values)[reason.taker].discarded
    if reason.taker is reason.better:
        return (
            None if is_plain else N_("Take the {better} to {better_after}, where a discard can make a Seven.")
        )
    if is_plain:
        return N_("Keep the {played} on {played_total}, ready for a Seven.")
    if reason.on_played.spends_discard:
        return N_("Keep the {played} hand’s discard, to make a Seven with it.")
    return N_("Keep the {played} on {played_total}, where a discard can make a Seven.")


def _fact(reason: Reason) -> str:
    count = reason.to_come
    match reason.values:
        case (1,):
            return ngettext(
                "{count} card worth 1 is still to come.", "{count} cards worth 1 are still to come.", count
            )
        case (value,):
            return _STILL_TO_COME[count - 1](value=value)
        case (8, 9, 10) if count:
            return ngettext("{count} card over 7 is to come.", "{count} cards over 7 are to come.", count)
        case (8, 9, 10) if reason.game.cards_left:
            return _("No 8, 9 or 10 is to come.")
    return ""


def _stuck(reason: Reason) -> str:
    fewer, more = reason.figures
    return ngettext(
        "Keep the {played} as it is: {count} card to come makes a Seven there, against {fewer} on the "
        "{better}.",
        "Keep the {played} as it is: {count} cards to come make a Seven there, against {fewer} on the "
        "{better}.",
        more,
        fewer=fewer,
        better=hand_name(reason.better),
        played=hand_name(reason.played),
    )


def _order(reason: Reason) -> str:
    ours, theirs = map(signed, reason.figures)
    message = N_("With {order} next, the {better} can score {ours}, and the {played} only {theirs}.")
    if reason.game.cards_left == 1:
        message = N_("The last card counts {order}, so the {better} scores {ours} and the {played} {theirs}.")
    return message(
        order=reduce(_then, map(str, reason.values)),
        better=hand_name(reason.better),
        played=hand_name(reason.played),
        ours=ours,
        theirs=theirs,
    )


def _then(earlier: str, later: str) -> str:
    # Translators: it joins the values of the next two to four cards, to stand for {order}.
    return _("{earlier} then {later}", earlier=earlier, later=later)


def worth(appraisal: Appraisal, seat: Seat) -> str:
    """What stands on a hand: `best`, `close` or `−9`."""
    if appraisal.is_as_good(seat):
        return _("best")
    # Translators: on a hand that is almost as good as the best one.
    return number(-appraisal.gap(seat)) if appraisal.gap(seat) else _("almost")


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
