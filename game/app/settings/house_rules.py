"""The house rules: every adjustable value, checked and saved as it is typed."""

from dataclasses import asdict
from enum import Enum, auto
from typing import NamedTuple

from game.app.settings.own_copy import CreditError, OwnCopy
from game.app.shell.commands import Button, Command, Do, Fill, Toggle
from game.app.shell.device import Browser
from game.app.shell.routes import ToCredit, ToHouseRules
from game.app.shell.screen import Screen, Services
from game.app.shell.sharer import Sharer
from game.coach.prices import MOST_SEVENS, Breach, CoachLimit, breaches, nearest_seven
from game.engine.rules import LIMITS, Rules
from game.player.games.record import Offer
from game.player.sharing.links import offer_link
from game.player.sharing.typed import read_whole_number
from game.text import share
from game.text.catalogue import N_, _, sentences
from game.text.figures import number

_RULES = {
    "quick_seven": (N_("Quick Seven"), N_("points for a 7 dealt first")),
    "seven": (N_("Seven"), N_("points for a hand at exactly 7")),
    "bust": (N_("Bust"), N_("points lost for each point over 7")),
    "dealt_bust": (N_("Dealt Bust"), N_("points lost for each point over 7")),
    "dealt_bust_counts_both": (N_("Count both cards"), N_("A Dealt Bust counts its discarded card too.")),
    "time_bonus": (N_("Time bonus"), N_("points for a fast finish")),
    "bonus_seconds": (N_("Bonus time"), N_("seconds that count as fast")),
}

_LIMITS = {
    CoachLimit.WORTHLESS_SEVEN: N_("The coach cannot help while a Seven is worth nothing."),
    CoachLimit.LOW_QUICK_SEVEN: N_("The coach cannot help while this is less than a Seven."),
    CoachLimit.HIGH_QUICK_SEVEN: N_("The coach cannot help while this is more than {most} Sevens."),
    **dict.fromkeys(
        (CoachLimit.DEAR_BUST, CoachLimit.DEAR_DEALT_BUST),
        N_("The coach cannot help while this is more than half a Seven."),
    ),
}


class _Do(Enum):
    RESET = auto()
    SAVE_OWN_COPY = auto()
    CREDIT = auto()


class NumberField(NamedTuple):
    name: str
    label: str
    detail: str
    text: str
    problem: str
    caution: str
    """If this value is allowed, but puts the points beyond the coach: why, and what brings it back."""


class HouseRulesModel(NamedTuple):
    rules: tuple[NumberField | Button, ...]
    buttons: tuple[Button, ...]
    offers: tuple[Button, ...]
    """The ways to give these rules to others."""
    status: str
    refusals: int
    """How often a button has been refused. Each time, the first bad field takes the focus."""


class HouseRulesScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToHouseRules, services: Services) -> None:
        super().__init__(route, services)
        self._copy = OwnCopy(services)
        self._sharer = Sharer(self, services)
        self._delivery = services.device.delivery
        self._settings = self.player.settings
        self._refusals = 0
        self._forget_typing()

    def model(self) -> HouseRulesModel:
        buttons = (
            Button("reset-rules", _("Reset"), _Do.RESET),
            Button("rules-done", _("Done"), Do.SUBMIT, "primary"),
        )
        rules = tuple(map(self._control, _RULES))
        offers = [Button("share-rules", _("Share a link"), Do.SHARE, detail=_("that offers these points"))]
        status = self._delivery.status()
        if status.can_save and status.browser is not Browser.IOS:
            offers += [
                Button(
                    "own-copy",
                    _("Save your own copy"),
                    _Do.SAVE_OWN_COPY,
                    detail=_("one file for your website"),
                ),
                Button(
                    "open-credit",
                    _("Your name and logo"),
                    _Do.CREDIT,
                    detail=_("on that copy’s start screen"),
                ),
            ]
        return HouseRulesModel(rules, buttons, tuple(offers), self._status, self._refusals)

    def take(self, command: Command) -> None:
        match command:
            case Fill(name, text, settled):
                self._fill(name, text, settled)
            case Toggle(name):
                self._save(name, not getattr(self._settings.rules, name))
            case _Do.RESET:
                self._settings.choose_rules(self._settings.default_rules)
                self._forget_typing()
            case Do.SUBMIT:
                if self._check_fields():
                    self.navigator.close()
            case Do.SHARE:
                if self._check_fields():
                    rules, site = self._settings.rules, self._sharer.site
                    self._sharer.share(
                        share.rules_offered(rules, offer_link(Offer(rules=rules), site), is_code=not site)
                    )
            case _Do.SAVE_OWN_COPY:
                if self._check_fields():
                    self._save_own_copy()
            case _Do.CREDIT:
                if self._check_fields():
                    self.navigator.open(ToCredit())
            case _:
                super().take(command)

    def _forget_typing(self) -> None:
        self._status = ""
        self._typed: dict[str, str] = {}
        self._refused: set[str] = set()
        # What stands while the text is bad. Else typing 1000 would leave 100, the last good value on the way.
        self._accepted = asdict(self._settings.rules)

    def _fill(self, name: str, text: str, settled: bool) -> None:
        """An empty field is no fault while it is being typed in. It is one once the player says Done."""
        value = _value(name, text)
        self._typed[name] = text
        if value is not None and settled:
            self._accepted[name] = value
        (self._refused.add if value is None and text else self._refused.discard)(name)
        self._save(name, self._accepted[name] if value is None else value)

    def _check_fields(self) -> bool:
        """Returns whether every one is sound."""
        self._refused = {name for name, text in self._typed.items() if _value(name, text) is None}
        if self._refused:
            self._refusals += 1
        return not self._refused

    def _save_own_copy(self) -> None:
        try:
            self._status = self._copy.save()
        except CreditError:
            # The fault is shown beside its field.
            self.navigator.open(ToCredit())

    def _save(self, name: str, value: int) -> None:
        self._status = ""
        values = asdict(self._settings.rules)
        values[name] = value
        self._settings.choose_rules(Rules(**values))

    def _control(self, name: str) -> NumberField | Button:
        label, detail = (message() for message in _RULES[name])
        value = getattr(self._settings.rules, name)
        if name not in LIMITS:
            return Button(f"rule-{name}", label, Toggle(name), detail=detail, on=value)
        problem = _(
            "This must be a whole number from {least} to {most}. It stays at {value}.",
            least=LIMITS[name][0],
            most=number(LIMITS[name][-1]),
            value=number(value),
        )
        typed = self._typed.get(name, str(value))
        if name in self._refused:
            return NumberField(name, label, detail, typed, problem, "")
        return NumberField(name, label, detail, typed, "", _caution(name, self._settings.rules))


def _caution(name: str, rules: Rules) -> str:
    """Doing what every field's caution says brings the coach back."""
    breach = next((breach for breach in breaches(rules) if breach.setting == name), None)
    return sentences(_LIMITS[breach.limit](most=MOST_SEVENS), _remedy(breach, rules)) if breach else ""


def _remedy(breach: Breach, rules: Rules) -> str:
    nearest, seven = number(breach.nearest), nearest_seven(rules)
    if seven is None or breach.setting == "seven":
        return _("For hints and reviews, make it {value}.", value=nearest)
    return _(
        "For hints and reviews, make it {value}, or make a Seven worth {seven}.",
        value=nearest,
        seven=number(seven),
    )


def _value(name: str, text: str) -> int | None:
    value = read_whole_number(text)
    return value if value is not None and value in LIMITS[name] else None
