"""What the map of the cards to come says."""

from game.coach.advice import Hands
from game.coach.comparison import Fate, Prospect
from game.coach.temperature import Heat
from game.engine.game import Game
from game.engine.hands import Seat
from game.text.catalogue import N_, _, labels, ngettext, sentences
from game.text.figures import signed
from game.text.narration import hand_label
from game.text.reasons import any_of, hand_name
from game.text.table import EVENTS, points, rank_name

_OUTCOMES = {
    Fate.QUICK_SEVEN: N_("If {cards} comes next, it is a Quick Seven: {points}."),
    Fate.SEVEN: N_("If {cards} comes next, it makes a Seven: {points}."),
    Fate.FIT: N_("If {cards} comes next, the {taker} hand goes to {total}."),
    Fate.DISCARD: N_("If {cards} comes next, it uses up a discard."),
    Fate.BUST: N_("If {cards} comes next, it busts every hand: {points} at best."),
}
_HELPS = (
    N_("It helps the {better} hand a little."),
    N_("It helps the {better} hand."),
    N_("It helps the {better} hand a lot."),
)


def move_made(game: Game, seat: Seat) -> str:
    """With what it scores at once, which is part of what each card's arrows weigh."""
    last = game.preview(seat)[-1]
    return labels(
        _("{card} on the {better}", card=rank_name(game.deck[game.played]), better=hand_name(seat)),
        f"{EVENTS[last.kind]()} {points(last)}" if last.kind in EVENTS else "",
    )


def hands_aloud(hands: Hands) -> str:
    return sentences(*(hand_label(hand, ()) for hand in hands if hand.cards))


def outcome(value: int, prospect: Prospect) -> str:
    """What a card does on the hand that takes it best."""
    cards = any_of((value,))
    message = _OUTCOMES[prospect.fate]
    if prospect.is_dealt and prospect.fate is Fate.FIT:
        message = N_("If {cards} comes next, it starts the new hand.")
    said = message(
        cards=cards, taker=hand_name(prospect.seat), total=prospect.total, points=signed(prospect.points)
    )
    discards = not prospect.is_plain and prospect.fate in (Fate.FIT, Fate.SEVEN)
    return sentences(
        said,
        _("That takes a discard.") if discards else "",
        _("That hand gets its discard back.") if prospect.wins_discard else "",
    )


def card_aloud(value: int, left: int, heat: Heat | None) -> str:
    """Without the `heat`, while that is being worked out, it is the count alone."""
    count = ngettext(
        "{count} card worth {value} is left.", "{count} cards worth {value} are left.", left, value=value
    )
    if heat is None:
        return count
    if heat.favours is None:
        return sentences(count, _("It helps neither move."))
    return sentences(count, _HELPS[heat.weight - 1](better=hand_name(heat.favours)))
