"""What a newcomer's games explain: each new thing once, in a few words, as it first happens."""

from collections.abc import Callable
from dataclasses import asdict

from game.engine.game import Game
from game.engine.hands import SEVEN, Kind
from game.player.storage.settings import Settings, Switch
from game.text.catalogue import N_, Message

_MOVES_BEFORE_THE_BONUS = 8


def _happened(kind: Kind) -> Callable[[Game], bool]:
    return lambda game: bool(game.moves) and any(event.kind is kind for event in game.events)


def _overshot(game: Game) -> bool:
    """Whether the card just placed took its hand over seven, at the cost of the discard."""
    return [event.kind for event in game.events[:2]] == [Kind.PLACED, Kind.DISCARDED]


def _was_dealt_high(game: Game) -> bool:
    """Whether a hand has used its discard before the player has put anything on it."""
    return any(hand.discard and hand.seat not in game.moves for hand in game.hands)


# There is room for one at a time, so the first that applies is shown. The names are stored.
_TIPS: dict[str, tuple[Callable[[Game], bool], Message]] = {
    "place": (lambda game: not game.moves, N_("Put this card on a hand. Aim for exactly 7.")),
    "quick-seven": (_happened(Kind.QUICK_SEVEN), N_("That new hand was dealt a 7: a Quick Seven!")),
    "bust": (_happened(Kind.BUST), N_("Your last card bust its hand: over 7, with no discard left.")),
    "dealt-bust": (_happened(Kind.DEALT_BUST), N_("Bad luck: that new hand was dealt two high cards.")),
    "seven": (_happened(Kind.SEVEN), N_("You made exactly 7! That hand starts again.")),
    "discard": (_overshot, N_("Your last card went over 7, so its hand threw one card away.")),
    "dealt-high": (_was_dealt_high, N_("A hand that is dealt an 8, 9 or 10 uses up its one discard on it.")),
    "counts-one": (
        lambda game: bool(game.hole and game.hole.value == 1),
        N_("Aces and picture cards count 1."),
    ),
    "high-card": (
        lambda game: bool(game.hole and game.hole.value > SEVEN),
        N_("An 8, 9 or 10 never fits, but it must go somewhere."),
    ),
    "bonus": (
        lambda game: len(game.moves) >= _MOVES_BEFORE_THE_BONUS,
        N_("Finish within {bonus_seconds} seconds for +{time_bonus}."),
    ),
}
TAUGHT_BY_THE_GUIDE = tuple(name for name in _TIPS if not name.startswith("dealt"))


def next_tip(game: Game, settings: Settings) -> str:
    """The tip for this position, which is then noted as seen. Nothing for a player who began without tips."""
    seen = settings.tips_seen
    if game.is_over or not (seen or settings.is_on(Switch.OFFER_GUIDE)):
        return ""
    for name, (applies, message) in _TIPS.items():
        if name not in seen and applies(game):
            settings.note_tips([name])
            is_lucky = not game.moves and any(event.kind is Kind.QUICK_SEVEN for event in game.events)
            return (
                N_("A 7 dealt first scored +{quick_seven}! Now put this card on a hand. Aim for exactly 7.")
                if is_lucky and name == "place"
                else message
            )(**asdict(game.rules))
    return ""
