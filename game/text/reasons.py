"""Why one move is better than another, in words that can be checked against the table.

Each reason starts from the better hand, so it serves to praise that move as well as to correct the other.
"""

from collections.abc import Iterator

from game.coach.clues import Why
from game.coach.comparison import Fate
from game.coach.reasons import FEW_CARDS, Reason
from game.coach.temperature import CardOrder
from game.engine.hands import Seat
from game.text.catalogue import N_, Message, _, listed, ngettext, sentences
from game.text.figures import signed
from game.text.table import rank_name

_HANDS = {
    # Translators: "left", "middle" and "right" stand for {better}, {played} and {taker} in every reason.
    # Choose forms that never inflect, such as "on the left".
    Seat.LEFT: N_("left"),
    Seat.MIDDLE: N_("middle"),
    Seat.RIGHT: N_("right"),
}

_USUAL = {
    Why.SEVEN: N_("The {better} hand makes a Seven with this {card}, and the {played} does not."),
    Why.SMALLER_BUST: N_(
        "Either hand busts, but the {better} loses {better_loss} and the {played} loses {played_loss}."
    ),
    Why.NEEDLESS_BUST: N_(
        "This {card} fits on the {better} hand, but busts the {played} and loses {played_loss}."
    ),
    Why.NEEDLESS_DISCARD: N_(
        "This {card} fits on the {better} hand, but uses up the {played} hand’s discard."
    ),
    Why.CHEAP_BUST: N_(
        "Busting the {better} hand loses only {better_loss}, which is cheaper than spending the {played} "
        "hand’s discard."
    ),
    Why.HIGHER_TOTAL: N_(
        "This {card} takes the {better} hand to {better_after}, but the {played} only to {played_after}, "
        "which is further from a Seven."
    ),
    Why.USED_DISCARD: N_(
        "Either hand reaches {better_after}, but the {better} has no discard, and needs a Seven to get it "
        "back."
    ),
    Why.LOWER_HAND: N_(
        "Either hand ends at {better_after}, but the {better} climbs from {better_total}, and the "
        "{played} is at {played_total} already."
    ),
    **dict.fromkeys(
        (Why.DEAR_BUST, Why.FEW_HIGH),
        N_("Spend the {better} hand’s discard rather than lose {played_loss} on the {played}."),
    ),
    Why.QUICK_SEVEN: N_("Clear the {better} hand, and a 7 dealt to it would be a Quick Seven: {points}."),
    Why.SETS_UP: N_("Play the {better} hand, and {cards} would make a Seven on the {taker}."),
    Why.MORE_SEVENS: N_("Play the {better} hand, and {cards} would make a Seven."),
    Why.WINS_DISCARD: N_(
        "Play the {better} hand, and {cards} would make a Seven on the {taker} and win its discard back."
    ),
    Why.SECOND_CHANCE: N_(
        "Play the {better} hand, and you have one more hand that needs {cards} for a Seven."
    ),
    Why.NEW_HAND: N_("Clear the {better} hand, and {cards} would go safely to the new hand."),
    Why.ROOM: N_("Play the {better} hand, and {cards} would fit on the {taker}."),
    Why.KEEPS_DISCARD: N_("Play the {better} hand, and the {taker} has a discard for {cards}."),
    Why.SPARE_DISCARD: N_(
        "Either hand must discard. The {better} can spare its discard: it still has room for {cards}, and "
        "the {played} has not."
    ),
    Why.CLIMBS: N_("Play the {better} hand, and {cards} would take the {taker} up to {total}."),
    Why.STUCK: N_("Give this {card} to the {better} hand, which is stuck waiting for {cards}."),
    Why.OTHER: N_("The {better} hand is better than the {played} here, but there is no one simple reason."),
}
_OTHERWISE = {
    Fate.BUST: N_("Play the {played}, and that card would bust every hand."),
    Fate.DISCARD: N_("Play the {played}, and that card would use up a discard."),
    Fate.FIT: N_("Play the {played}, and that card would make no Seven."),
    Fate.SEVEN: N_("Play the {played}, and that card would make only a plain Seven."),
}


def sentence(reason: Reason) -> str:
    """One sentence for a rule of thumb, and up to three short ones where the cards to come decide."""
    figures = _figures(reason)
    message = _special(reason) or _USUAL.get(reason.kind)
    lead = message(**figures) if message else ""
    if reason.kind is Why.NEXT_CARDS:
        return _next_cards(reason.lines[0], figures)
    if reason.lines:
        otherwise = _otherwise(reason, figures) if reason.cards_left == 1 else ""
        return sentences(lead, otherwise, *_ending(reason.lines, figures))
    return sentences(lead, _count(reason), _otherwise(reason, figures))


def hand_name(seat: Seat) -> str:
    return _HANDS[seat]()


def _figures(reason: Reason) -> dict[str, object]:
    worse, best = reason.on_played, reason.on_better
    return {
        "better": _HANDS[reason.better](),
        "played": _HANDS[reason.played](),
        "taker": _HANDS[reason.taker]() if reason.taker else "",
        "card": rank_name(reason.card),
        "better_loss": best.loss,
        "played_loss": worse.loss,
        "better_total": best.total,
        "played_total": worse.total,
        "better_after": best.total_after,
        "played_after": worse.total_after,
        "discarded": rank_name(best.discarded) if best.discarded else "",
        "cards": _cards(reason),
        "total": reason.prospects[0].total if reason.prospects else 0,
        "points": signed(reason.prospects[0].points) if reason.prospects else "",
        "rivals": any_of(reason.rivals),
    }


def _special(reason: Reason) -> Message | None:
    """Where the usual sentence would be untrue, or would leave out what makes it true."""
    best = reason.on_better
    match reason.kind:
        case Why.SEVEN if best.discarded:
            return N_(
                "The {better} hand makes a Seven with this {card} by discarding its {discarded}, and the "
                "{played} makes none."
            )
        case Why.CHEAP_BUST if not best.loss:
            return N_("Busting the {better} hand loses nothing, and it saves the {played} hand’s discard.")
        case Why.HIGHER_TOTAL if best.discarded and best.total_after == best.total:
            return N_(
                "Either hand must discard, but the {better}, at {better_after}, is nearer to the Seven "
                "that gives a discard back."
            )
        case Why.HIGHER_TOTAL if best.discarded:
            return N_(
                "Either hand must discard, but that takes the {better} up to {better_after} and leaves "
                "the {played} at {played_after}."
            )
        case Why.USED_DISCARD if best.makes_seven:
            return N_(
                "Either hand makes a Seven, but the {better} also gets its used discard back, and the "
                "{played} keeps its own."
            )
        case Why.SETS_UP if best.clears and reason.on_played.clears:
            return N_(
                "This {card} clears either hand, so clear the {better} and keep the {taker}, where "
                "{cards} would make a Seven."
            )
        case Why.SETS_UP if reason.prospects[0].wins_discard and reason.cards_left > FEW_CARDS:
            return _USUAL[Why.WINS_DISCARD]
        case Why.SETS_UP if reason.taker is reason.better:
            return N_("Play the {better} hand, and {cards} would make a Seven there.")
        case Why.LOWER_HAND if best.clears:
            return N_(
                "This {card} clears either hand, so clear the {better}, at {better_total}, and keep the "
                "{played}, at {played_total}."
            )
    return None


def _count(reason: Reason) -> str:
    if not reason.values or not reason.cards_left:
        return ""
    if not reason.to_come:
        return _("No 8, 9 or 10 is to come.") if reason.kind is Why.FEW_HIGH else _("None is to come.")
    if reason.kind is Why.FEW_HIGH:
        return ngettext(
            "Only {count} of the {left} cards to come is an 8, 9 or 10.",
            "Only {count} of the {left} cards to come are an 8, 9 or 10.",
            reason.to_come,
            left=reason.cards_left,
        )
    return _("That is {number} of the {left} cards to come.", number=reason.to_come, left=reason.cards_left)


def _otherwise(reason: Reason, figures: dict[str, object]) -> str:
    if reason.rivals and not reason.lines:
        if not reason.rivals_to_come:
            return _("Play the {played}, and you hope for {rivals}, but none is to come.", **figures)
        return _(
            "Play the {played}, and you hope for {rivals}, with only {number} to come.",
            number=reason.rivals_to_come,
            **figures,
        )
    if reason.kind is Why.WINS_DISCARD:
        return _("Play the {played}, and that Seven would win no discard back.", **figures)
    if reason.otherwise is None:
        return ""
    if reason.otherwise.is_dealt:
        return _("Play the {played}, and that card would only go to a new hand.", **figures)
    message = _OTHERWISE.get(reason.otherwise.fate)
    return message(**figures) if message else ""


def _ending(lines: tuple[CardOrder, ...], figures: dict[str, object]) -> Iterator[str]:
    for line in lines:
        points = {"ours": signed(line.better), "theirs": signed(line.played), **figures}
        if len(line.order) == 1:
            yield _(
                "With {last} as the last card, playing the {better} scores {ours} and the {played} {theirs}.",
                last=any_of(line.order),
                **points,
            )
        else:
            yield _(
                "If the last cards are {order}, playing the {better} scores {ours} and the {played} "
                "{theirs}.",
                order=listed(map(str, line.order)),
                **points,
            )


def _next_cards(line: CardOrder, figures: dict[str, object]) -> str:
    return _(
        "If the next cards count {order}, playing the {better} can score {ours}, and the {played} only "
        "{theirs}.",
        order=listed(map(str, line.order)),
        ours=signed(line.better),
        theirs=signed(line.played),
        **figures,
    )


def _cards(reason: Reason) -> str:
    """The cards that it speaks of. It says if they need a discard, or the sum would look wrong."""
    cards = any_of(reason.values)
    if reason.kind in (Why.SETS_UP, Why.SECOND_CHANCE, Why.CLIMBS) and not any(
        each.is_plain for each in reason.prospects
    ):
        return _("{cards} (with a discard)", cards=cards)
    return cards


def any_of(values: tuple[int, ...]) -> str:
    """`a 3`, `a 2, 3 or 6`, or `any card from 5 to 10`."""
    match values:
        case ():
            return ""
        case (1,):
            # Translators: this, "a {value}", "a {values} or {last}" and "any card from…" stand for {cards}
            # and {rivals} in the reasons, so word those for one grammatical case.
            return _("a card that counts 1")
        case (8,):
            return _("an 8")
        case (value,):
            return _("a {value}", value=value)
    *first, last = values
    if len(values) > 3 and len(values) == last - first[0] + 1:
        return _("any card from {lowest} to {highest}", lowest=first[0], highest=last)
    if first[0] == 8:
        return _("an {values} or {last}", values=listed(map(str, first)), last=last)
    return _("a {values} or {last}", values=listed(map(str, first)), last=last)
