"""The adjustable part of the rules: the points and the time bonus."""

from dataclasses import astuple, dataclass
from functools import lru_cache

from game.engine.errors import RulesError, quoted

POINTS = range(1_000)
LIMITS = {
    "quick_seven": POINTS,
    "seven": POINTS,
    "bust": POINTS,
    "dealt_bust": POINTS,
    "time_bonus": POINTS,
    "bonus_seconds": range(1, 3_601),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """House rules. `Rules()` is the standard game, on every site and for good."""

    quick_seven: int = 21
    seven: int = 7
    bust: int = 1
    dealt_bust: int = 1
    dealt_bust_counts_both: bool = False
    time_bonus: int = 25
    bonus_seconds: int = 60

    def __post_init__(self) -> None:
        for name, allowed in LIMITS.items():
            value = getattr(self, name)
            if type(value) is not int or value not in allowed:
                raise RulesError(
                    f"{name} must be a whole number from {allowed[0]} to {allowed[-1]:,}, "
                    f"not {quoted(value)}."
                )
        if type(self.dealt_bust_counts_both) is not bool:
            raise RulesError(
                f"dealt_bust_counts_both must be True or False, not {quoted(self.dealt_bust_counts_both)}."
            )

    def bonus_for(self, milliseconds: int) -> int:
        """The time bonus that a game finished in this time earns."""
        return self.time_bonus if milliseconds <= self.bonus_seconds * 1_000 else 0


STANDARD = Rules()


@lru_cache(maxsize=16)
def write_rules(rules: Rules) -> str:
    """Every value in full, so that a record never depends on any site's defaults."""
    return ",".join(str(int(value)) for value in astuple(rules))


@lru_cache(maxsize=16)
def read_rules(text: str) -> Rules:
    quick_seven, seven, bust, dealt_bust, both, time_bonus, seconds = map(int, text.split(","))
    return Rules(quick_seven, seven, bust, dealt_bust, bool(both), time_bonus, seconds)
