"""The static page and its loader, which are read before Python runs.

`index.html` names these in `data-text` and `data-label`. `python -m tools.translations` writes the English
into it, and every language into the script that rewords it.
"""

from dataclasses import asdict

from game.engine.cards import read_card
from game.engine.hands import Hand, Seat, step
from game.engine.rules import STANDARD, Rules
from game.text.catalogue import N_, NC_

MESSAGES = {
    "name": N_("Rapid Hit Quick Seven"),
    "name-first": N_("Rapid Hit"),
    "name-short": NC_("Quick Seven", "the name of the game"),
    "description": N_("A quick solitaire: build three hands to exactly seven from one deck."),
    "tagline": N_("Three hands, one deck, one minute."),
    "untimed-tagline": N_("Three hands, one deck."),
    "aim": N_("Bring each hand to exactly seven."),
    "demo": N_("A 2, a King and a 4 make seven."),
    "play": N_("Play"),
    "rules": N_("Rules"),
    "close": N_("Close"),
    "more": N_("More"),
    "reload": N_("Reload"),
    "no-script-title": N_("This game needs JavaScript."),
    "no-script": N_("Turn it on for this page in your browser’s settings, then reload."),
    "loading": N_("Loading the game…"),
    "starting": N_("Your game starts as soon as it has loaded…"),
    "unsupported-title": N_("This browser cannot run the game"),
    "unsupported": N_(
        "It needs a recent Chrome, Edge, Firefox or Safari, with WebAssembly switched on. "
        "Update this browser, or try another."
    ),
    "sourceOnDisk-title": N_("This page needs a web server"),
    "sourceOnDisk": N_(
        "It is the game’s source, which a browser will not load from disk. "
        "In its folder, run: python3 -m game"
    ),
    "download-title": N_("Part of the game could not be downloaded"),
    "download": N_("Check your connection, then reload."),
    "stalled-title": N_("The download has stalled"),
    "stalled": N_("Check your connection. The game will start if the rest arrives; otherwise, reload."),
    "incomplete-title": N_("This copy of the game is incomplete"),
    "incomplete": N_("The file was cut short. Reload; if it is a saved file, download it again."),
    "damaged-title": N_("This copy of the game is damaged"),
    "damaged": N_("Reload; if it is a saved file, download it again."),
    "slow-title": N_("The game is taking too long to start"),
    "slow": N_("Close some other tabs, then reload."),
    "crashed-title": N_("The game could not start"),
    "crashed": N_(
        "Reload to try again. If it fails again, update your browser or try another; "
        "its console has the details."
    ),
    "rules-title": N_("How to play"),
    "rules-label": N_("The rules"),
    "basics": N_(
        "You have three hands and one deck. The top card turns up: that is the *hole card*. "
        "Put it on any hand you like, until the deck runs out. You cannot pass."
    ),
    "seven-title": N_("Make exactly seven"),
    "seven": N_(
        "A hand at exactly 7 is a *Seven*, worth {seven}. It is cleared and starts again. "
        "Aces, Jacks, Queens and Kings count 1. Suits mean nothing."
    ),
    "seven-example": N_("A 4 and a King, hit with a 2, make a Seven."),
    "seven-points": N_("+{seven}"),
    "discard-title": N_("Each hand has one discard"),
    "discard": N_(
        "The first time a hand goes over 7, it throws away the card that leaves it closest to 7 without "
        "being over. That may be the hole card, and always is for an 8, 9 or 10. The discard comes back "
        "when the hand is cleared."
    ),
    "discard-example": N_("A 2 and a 3, hit with a 4, discard the 2 and make a Seven."),
    "bust-title": N_("Over again is a Bust"),
    "bust": N_(
        "Over 7 with its discard used, a hand *busts* and is cleared. You lose {bust} for each point over. "
        "Sometimes every hand busts: pick the cheapest."
    ),
    "bust-example": N_("A 6 that has discarded a 9, hit with a 3, busts two over."),
    "bust-points": N_("−{bust_example}"),
    "quick-title": N_("The first card of a hand"),
    "quick": N_("An empty hand is dealt a card at once. A 7 is a *Quick Seven*, worth {quick_seven}."),
    "quick-example": N_("A 7 dealt first is a Quick Seven."),
    "quick-points": N_("+{quick_seven}"),
    "dealt-bust": N_(
        "An 8, 9 or 10 uses up the discard, and another card is dealt. A 7 is then only a Seven. A second "
        "8, 9 or 10 is a *Dealt Bust*: you lose {dealt_bust} for each point that the second card is over 7."
    ),
    "dealt-bust-example": N_("An 8, then a 9, is a Dealt Bust."),
    "dealt-bust-points": N_("−{dealt_bust_example}"),
    "time-title": N_("Be quick"),
    "time": N_(
        "There is no time limit, but finishing within {bonus_seconds} seconds earns {time_bonus} more. "
        "Pausing stops the clock. Hands left unfinished score nothing."
    ),
    "placing-title": N_("Placing a card"),
    "placing": N_(
        "Tap a hand, drag the hole card to it, or press [1] [2] [3] or [←] [↓] [→]. "
        "Each hand shows what the hole card would do there."
    ),
    "dealt-bust-of-both": N_(
        "An 8, 9 or 10 uses up the discard, and another card is dealt. A 7 is then only a Seven. A second 8, "
        "9 or 10 is a *Dealt Bust*: you lose {dealt_bust} for each point that both cards together are over 7."
    ),
    "seven-for-nothing": N_("Seven"),
    "bust-for-nothing": N_("Bust"),
    "quick-for-nothing": N_("Quick Seven"),
    "dealt-bust-for-nothing": N_("Dealt Bust"),
    "no-bonus-title": N_("Take your time"),
    "no-bonus": N_("There is no time limit and no time bonus. Hands left unfinished score nothing."),
}


def page_text(rules: Rules) -> dict[str, str]:
    """Every message of the page, by name, with the values of these rules."""
    values, instead = figures(rules), stand_ins(rules)
    return {name: MESSAGES[instead.get(name, name)](**values) for name in MESSAGES}


def stand_ins(rules: Rules) -> dict[str, str]:
    """The messages whose place another takes under these rules."""
    is_a_minute = rules.time_bonus and rules.bonus_seconds == STANDARD.bonus_seconds
    cases = (
        (rules.dealt_bust_counts_both, "dealt-bust", "dealt-bust-of-both"),
        (not is_a_minute, "tagline", "untimed-tagline"),
        (not rules.seven, "seven-points", "seven-for-nothing"),
        (not rules.bust, "bust-points", "bust-for-nothing"),
        (not rules.quick_seven, "quick-points", "quick-for-nothing"),
        (not rules.dealt_bust, "dealt-bust-points", "dealt-bust-for-nothing"),
        (not rules.time_bonus, "time-title", "no-bonus-title"),
        (not rules.time_bonus, "time", "no-bonus"),
    )
    return {name: stand_in for applies, name, stand_in in cases if applies}


def figures(rules: Rules) -> dict[str, int]:
    return asdict(rules) | {
        "bust_example": _loss(Hand(Seat.LEFT, (read_card("6D"),), read_card("9C")), "3S", rules),
        "dealt_bust_example": _loss(Hand(Seat.LEFT, (), read_card("8S")), "9D", rules),
    }


def _loss(hand: Hand, card: str, rules: Rules) -> int:
    return -step(hand, read_card(card), rules)[1][-1].points
