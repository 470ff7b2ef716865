"""What a newcomer's games explain: each new thing once, in a few words, as it first happens."""

from collections.abc import Callable
from dataclasses import asdict

from game.engine.game import Game
from game.engine.hands import SEVEN, Kind
from game.player.storage.settings import Settings, Switch
from game.text import play
from game.text.catalogue import Message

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
    "place": (lambda game: not game.moves, play.TIP_PLACE),
    "quick-seven": (_happened(Kind.QUICK_SEVEN), play.TIP_QUICK_SEVEN),
    "bust": (_happened(Kind.BUST), play.TIP_BUST),
    "dealt-bust": (_happened(Kind.DEALT_BUST), play.TIP_DEALT_BUST),
    "seven": (_happened(Kind.SEVEN), play.TIP_SEVEN),
    "discard": (_overshot, play.TIP_DISCARD),
    "dealt-high": (_was_dealt_high, play.TIP_DEALT_HIGH),
    "counts-one": (lambda game: bool(game.hole and game.hole.value == 1), play.TIP_COUNTS_ONE),
    "high-card": (lambda game: bool(game.hole and game.hole.value > SEVEN), play.TIP_HIGH_CARD),
    "bonus": (lambda game: len(game.moves) >= _MOVES_BEFORE_THE_BONUS, play.TIP_BONUS),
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
            return (play.TIP_LUCKY_START if is_lucky and name == "place" else message)(**asdict(game.rules))
    return ""
