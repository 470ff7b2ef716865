"""What the player has chosen. Only choices are stored, so everything else follows the site's defaults."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.engine.rules import Rules, read_rules, write_rules
from game.player.errors import DamagedError, NewerVersionError
from game.player.storage.store import Store, read_json

VERSION = 1
SETTINGS = "settings"
# Going back to the site's rules is a choice too, which a backup must not undo.
_RESET = "rules_reset"

Choices = dict[str, object]
"""By name. Those that this release does not know are kept as they are."""


class ColourScheme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Switch(StrEnum):
    """A setting that is on or off."""

    PREVIEWS = "previews"
    SOUND = "sound"
    SHORTCUTS = "shortcuts"
    OFFER_GUIDE = "offer_guide"
    CARDS_TO_COME = "cards_to_come"
    MATCHES_WITHOUT_BONUS = "matches_without_bonus"


_OFF_AT_FIRST = (Switch.CARDS_TO_COME, Switch.MATCHES_WITHOUT_BONUS)
_KINDS: dict[str, type] = {
    **dict.fromkeys(("rules", "theme", "language", "tips"), str),
    **dict.fromkeys(map(str, Switch), bool),
}


class Chosen(NamedTuple):
    rules: Rules
    theme: ColourScheme
    off: frozenset[Switch]


def checked_choices(stored: object) -> Choices:
    """The choices in a decoded settings entry."""
    if not isinstance(stored, dict) or type(stored.get("version")) is not int:
        raise DamagedError("they have no version")
    if stored["version"] > VERSION:
        raise NewerVersionError("they come from a newer version of the game")
    choices: Choices = {name: value for name, value in stored.items() if name != "version"}
    if any(type(choices[name]) is not kind for name, kind in _KINDS.items() if name in choices):
        raise DamagedError("they hold a value of the wrong type")
    try:
        _meaning(choices, Rules())
    except ValueError as error:
        raise DamagedError("they hold a value out of range") from error
    return choices


def read_choices(text: str) -> Choices:
    try:
        stored = read_json(text)
    except ValueError as error:
        raise DamagedError("they are not JSON") from error
    return checked_choices(stored)


def _meaning(choices: Choices, default_rules: Rules) -> Chosen:
    return Chosen(
        read_rules(str(choices["rules"])) if "rules" in choices else default_rules,
        ColourScheme(str(choices.get("theme", ColourScheme.SYSTEM))),
        frozenset(switch for switch in Switch if not choices.get(switch, switch not in _OFF_AT_FIRST)),
    )


class Settings:
    """Each change is made to what storage holds at that moment, so that two tabs' changes both stay."""

    def __init__(self, store: Store, default_rules: Rules) -> None:
        self._store = store
        self.default_rules = default_rules
        self._choices: Choices = {}
        self.reload()

    @property
    def rules(self) -> Rules:
        """The house rules for the next game."""
        return self._chosen.rules

    @property
    def theme(self) -> ColourScheme:
        return self._chosen.theme

    @property
    def language(self) -> str:
        """Its tag, which this release may not know. Nothing if the browser's preference is to choose."""
        return str(self._choices.get("language", ""))

    def choose_language(self, tag: str) -> None:
        self.reload()
        self._save(self._choices | {"language": tag})

    @property
    def tips_seen(self) -> set[str]:
        """The names of the things that a first game has already explained."""
        return set(str(self._choices.get("tips", "")).split())

    def note_tips(self, names: Iterable[str]) -> None:
        self.reload()
        self._save(self._choices | {"tips": " ".join(sorted({*self.tips_seen, *names}))})

    @property
    def matches_without_bonus(self) -> bool:
        """Whether neither side of a match is given the time bonus."""
        return self.is_on(Switch.MATCHES_WITHOUT_BONUS)

    def is_on(self, switch: Switch) -> bool:
        return switch not in self._chosen.off

    def turn(self, switch: Switch, on: bool) -> None:
        self.reload()
        self._save(self._choices | {switch: on})

    def choose_theme(self, theme: ColourScheme) -> None:
        self.reload()
        self._save(self._choices | {"theme": theme})

    def choose_rules(self, rules: Rules) -> None:
        self.reload()
        others = {name: value for name, value in self._choices.items() if name not in ("rules", _RESET)}
        self._save(
            others | ({_RESET: True} if rules == self.default_rules else {"rules": write_rules(rules)})
        )

    def adopt(self, choices: Choices) -> None:
        """Take from a backup whatever has not been chosen here."""
        if not choices:
            return
        self.reload()
        settled = ("rules", _RESET) if self._choices.keys() & {"rules", _RESET} else ()
        self._save({name: value for name, value in choices.items() if name not in settled} | self._choices)

    def export(self) -> dict[str, object]:
        return {"version": VERSION, **self._choices}

    def reload(self) -> None:
        stored = self._store.read(SETTINGS, read_choices)
        # What is still there unread belongs to a newer version: changes then last for this visit only.
        self._foreign = stored is None and self._store.get(SETTINGS) is not None
        self._hold(self._choices if stored is None else stored)

    def _save(self, choices: Choices) -> None:
        self._hold(choices)
        if not self._foreign:
            self._store.put(SETTINGS, json.dumps(self.export(), sort_keys=True))

    def _hold(self, choices: Choices) -> None:
        self._choices = choices
        self._chosen = _meaning(choices, self.default_rules)
