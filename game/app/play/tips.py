"""What a newcomer's games explain: each rule once, in a few words, just as it acts, and one at a time."""

from collections.abc import Callable, Set
from dataclasses import asdict
from itertools import pairwise

from game.app.play.table import Countdown
from game.engine.game import Game
from game.engine.hands import SEVEN, Kind
from game.player.storage.settings import Settings, Switch
from game.text.catalogue import N_, Message
from game.text.table import explanation

HOLD_MILLISECONDS = 4_000
"""On a newcomer's first deals, the longest that the clock waits for a tip to be read."""
_BONUS = "bonus"
_MOVES_BEFORE_THE_BONUS = 8
_SECONDS_WORTH_A_TIP = 10


def _happened(kind: Kind) -> Callable[[Game], bool]:
    """One that house rules make worth nothing needs no tip."""
    return lambda game: any(event.kind is kind and event.points for event in game.events)


def _followed(first: Kind, then: Kind) -> Callable[[Game], bool]:
    return lambda game: (first, then) in pairwise(event.kind for event in game.events)


def _made_seven(game: Game) -> bool:
    """A Seven that is dealt after a discard is no work of the player's, and the table always explains it."""
    return _followed(Kind.PLACED, Kind.SEVEN)(game) or _followed(Kind.DISCARDED, Kind.SEVEN)(game)


# Of several that act at once, the first is told, and the others wait until they act again.
# So after the aim come those that change the score, the rarest first.
_RULES: dict[str, Callable[[Game], bool]] = {
    "place": lambda game: not game.moves,
    "dealt-bust": _happened(Kind.DEALT_BUST),
    "quick-seven": _happened(Kind.QUICK_SEVEN),
    "bust": _happened(Kind.BUST),
    "seven": _made_seven,
    "discard": _followed(Kind.PLACED, Kind.DISCARDED),
    "dealt-high": _followed(Kind.DEALT, Kind.DISCARDED),
    "counts-one": lambda game: any(event.card.value == 1 for event in game.events),
}
# These look ahead, so they wait until there is nothing else to read.
_ADVICE: dict[str, Callable[[Game], bool]] = {
    "counts-one": lambda game: bool(game.hole and game.hole.value == 1),
    "high-card": lambda game: bool(game.hole and game.hole.value > SEVEN),
    _BONUS: lambda game: len(game.moves) >= _MOVES_BEFORE_THE_BONUS,
}
# The names are stored.
TIPS: dict[str, Message] = {
    "place": N_("Put this card on a hand. Aim for exactly 7."),
    "seven": N_("You made exactly 7! That hand starts again."),
    "counts-one": N_("Aces and picture cards count 1."),
    "discard": N_("Over 7, a hand discards one card. It can do that only once."),
    "high-card": N_("An 8, 9 or 10 never fits, but it must go somewhere."),
    "bust": N_("Over 7 with no discard left is a Bust."),
    "quick-seven": N_("A new hand dealt a 7 is a Quick Seven: +{quick_seven}!"),
    "dealt-high": N_("A new hand dealt an 8, 9 or 10 uses its one discard on it."),
    "dealt-bust": N_("Bad luck: two high cards bust a new hand."),
    _BONUS: N_("Finish within {bonus_seconds} seconds for +{time_bonus}."),
}
TAUGHT_BY_THE_GUIDE = tuple(name for name in TIPS if not name.startswith("dealt"))


def due(game: Game, untold: Set[str]) -> list[str]:
    """Of these tips, those whose rules have just acted, or else one that looks ahead.

    All but the aim give way to what the table has to explain.
    """
    if game.is_over or (game.moves and explanation(game)):
        return []
    acted = [name for name, acts in _RULES.items() if name in untold and acts(game)]
    return acted or [name for name, applies in _ADVICE.items() if name in untold and applies(game)][:1]


def following(shown: str, game: Game, countdown: Countdown | None, settings: Settings) -> str:
    """The name of a new position's tip, if it has one.

    Only now is the tip that was shown before it noted as seen, so a reload in between shows that again.
    """
    if shown:
        settings.note_tips([shown])
    in_reach = countdown and countdown.seconds >= _SECONDS_WORTH_A_TIP
    return next(iter(due(game, still_untold(settings) - (set() if in_reach else {_BONUS}))), "")


def words(name: str, game: Game, countdown: Countdown | None) -> str:
    """The tip about the bonus goes when the bonus does."""
    return TIPS[name](**asdict(game.rules)) if countdown or name != _BONUS else ""


def still_untold(settings: Settings) -> set[str]:
    """Nothing for a player who began without tips."""
    seen = settings.tips_seen
    return TIPS.keys() - seen if seen or settings.is_on(Switch.OFFER_GUIDE) else set()
