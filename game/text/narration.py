"""The table in sentences, for screen readers. They are short, since a player has two seconds a card."""

from collections.abc import Sequence

from game.engine.game import Game
from game.engine.hands import SCORING, Event, Hand, Kind, Seat
from game.text.catalogue import N_, _, listed, ngettext, sentences
from game.text.figures import spoken
from game.text.table import rank_name

FEW_CARDS = 5

BEST_HAND = {
    Seat.LEFT: N_("The left hand is best."),
    Seat.MIDDLE: N_("The middle hand is best."),
    Seat.RIGHT: N_("The right hand is best."),
}
_NOW = {
    Seat.LEFT: N_("Left is now {total}."),
    Seat.MIDDLE: N_("Middle is now {total}."),
    Seat.RIGHT: N_("Right is now {total}."),
}
_HOLDING = {
    Seat.LEFT: N_("Left hand: total {total}, holding {cards}."),
    Seat.MIDDLE: N_("Middle hand: total {total}, holding {cards}."),
    Seat.RIGHT: N_("Right hand: total {total}, holding {cards}."),
}
_EMPTY = {
    Seat.LEFT: N_("Left hand: empty."),
    Seat.MIDDLE: N_("Middle hand: empty."),
    Seat.RIGHT: N_("Right hand: empty."),
}
_HAPPENED = {
    Kind.DISCARDED: N_("Discards {card}."),
    Kind.QUICK_SEVEN: N_("Quick Seven, plus {points}."),
    Kind.SEVEN: N_("Seven, plus {points}."),
    Kind.BUST: N_("Bust, minus {points}."),
    Kind.DEALT_BUST: N_("Dealt Bust, minus {points}."),
}
_WOULD = {
    Kind.DISCARDED: N_("Would discard {card}."),
    Kind.SEVEN: N_("Would be a Seven, plus {points}."),
    Kind.BUST: N_("Would bust, minus {points}."),
}
# House rules can make any of them worth nothing.
_HAPPENED_FOR_NOTHING = _HAPPENED | {
    Kind.QUICK_SEVEN: N_("Quick Seven."),
    Kind.SEVEN: N_("Seven."),
    Kind.BUST: N_("Bust."),
    Kind.DEALT_BUST: N_("Dealt Bust."),
}
_WOULD_FOR_NOTHING = _WOULD | {Kind.SEVEN: N_("Would be a Seven."), Kind.BUST: N_("Would bust.")}


def hole(game: Game) -> str:
    return rank_name(game.hole) if game.hole else ""


def after_move(game: Game) -> str:
    """`Seven, plus 7. Left is now 3. Next card 5.`"""
    hand = game.hand(game.moves[-1])
    happened = (_happened(event) for event in game.events if event.kind in _HAPPENED)
    return sentences(*happened, _NOW[hand.seat](total=hand.total), _next_card(game))


def rival_scored(name: str, score: int | None) -> str:
    return "" if score is None else _("{name} has {score}.", name=name, score=spoken(score))


def after_opening(game: Game) -> str:
    left, middle, right = (hand.total for hand in game.hands)
    return sentences(
        *(_happened(event) for event in game.events if event.kind in SCORING),
        _("Dealt: left {left}, middle {middle}, right {right}.", left=left, middle=middle, right=right),
        _next_card(game),
    )


def hand_label(hand: Hand, preview: Sequence[Event]) -> str:
    """`Left hand: total 5, holding 2, 3. One discard left. Would be a Seven, plus 7.`"""
    if not hand.cards:
        return _EMPTY[hand.seat]()
    waits = preview and preview[-1].kind not in SCORING
    return sentences(
        _HOLDING[hand.seat](total=hand.total, cards=listed(map(rank_name, hand.cards))),
        _("No discard left.") if hand.discard else _("One discard left."),
        *(_would(event) for event in preview if event.kind in _WOULD),
        _("Would wait at {total}.", total=preview[-1].hand.total) if waits else "",
    )


def whole_table(game: Game, previews: bool) -> str:
    shown = previews and not game.is_over
    return sentences(
        _("Hole card {card}.", card=hole(game)) if game.hole else "",
        *(hand_label(hand, game.preview(hand.seat) if shown else ()) for hand in game.hands),
        _("Score {score}.", score=spoken(game.score)),
        cards_left(game),
    )


def _happened(event: Event) -> str:
    return (_HAPPENED if event.points else _HAPPENED_FOR_NOTHING)[event.kind](**_figures(event))


def _would(event: Event) -> str:
    return (_WOULD if event.points else _WOULD_FOR_NOTHING)[event.kind](**_figures(event))


def _figures(event: Event) -> dict[str, object]:
    return {"card": rank_name(event.card), "points": abs(event.points)}


def cards_left(game: Game) -> str:
    return ngettext("{count} card left.", "{count} cards left.", game.cards_left)


def _next_card(game: Game) -> str:
    if game.is_over:
        return _("The deck is finished.")
    if game.cards_left == 0:
        return _("Last card {card}.", card=hole(game))
    few = game.cards_left <= FEW_CARDS
    return sentences(_("Next card {card}.", card=hole(game)), cards_left(game) if few else "")


def to_come(game: Game) -> str:
    return sentences(
        *(
            ngettext(
                "{count} card worth {value} is left.", "{count} cards worth {value} are left.", n, value=value
            )
            for value, n in game.unseen.items()
            if n
        )
    )
