"""A hand's cards, and the things that pass over the table while a move is shown."""

from game.engine.cards import Card
from game.engine.hands import SEVEN, Kind
from game.text.figures import number
from game.text.table import EVENTS, points, tone
from game.web.browser.interfaces import Element
from game.web.kit.elements import Value, card, el
from game.web.table.choreography import Clearing, Life, Reading, Show, steps


def dots(total: int) -> str:
    """How many of a hand's seven dots a total fills."""
    return str(min(total, SEVEN))


def cards(round_: Life, moving: bool) -> dict[Card, Element]:
    """Each card where it ends up. If `moving`, with where it comes from and when."""
    hand = round_.hand
    resting, full = steps(hand.cards), steps(round_.full)
    places: dict[Card, dict[str, Value]] = {
        face: {"data_step": step, "data_last": max(resting.values())} for face, step in resting.items()
    }
    if hand.discard:
        places[hand.discard] = {"data_slot": "discard"}
    if moving:
        for arrival in round_.arrivals:
            places[arrival.card] |= {"data_from": arrival.origin, "data_at": arrival.beat}
        for face, step in full.items():
            places[face] |= {
                "data_was": step,
                "data_was_last": max(full.values()),
                "data_until": round_.discards,
            }
    return {face: card(face, **place) for face, place in places.items()}


def in_hand(show: Show) -> list[Element]:
    tones = {clearing.scores: tone(clearing.event) for clearing in show.clearings}
    totals = (
        reading(each, "total", data_tone=tones.get(each.since), data_dots=dots(each.figure))
        for each in show.totals
    )
    return [*totals, *(part for clearing in show.clearings for part in _cleared(clearing))]


def reading(shown: Reading, style: str, **attributes: Value) -> Element:
    figure, since, until = shown
    return el("span", f"passing {style}", number(figure), data_at=since, data_until=until, **attributes)


def _cleared(clearing: Clearing) -> list[Element]:
    """The cards that scored, the light behind them, the outcome's name and its points."""
    cue, kind = _cue(clearing), clearing.event.kind
    return [
        el("span", "passing flare", **cue),
        *([el("span", "passing rays", **cue)] if kind is Kind.QUICK_SEVEN else []),
        el("span", "passing round", *cards(clearing.round, True).values(), **cue),
        el("span", "passing verdict", EVENTS[kind](), **cue),
        *([el("span", "passing points", points(clearing.event), **cue)] if clearing.event.points else []),
    ]


def _cue(clearing: Clearing) -> dict[str, Value]:
    _, event, scores, leaves = clearing
    return {"data_at": scores, "data_until": leaves, "data_tone": tone(event), "data_kind": event.kind}
