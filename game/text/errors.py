"""Why a link, a code or a file was refused."""

from datetime import date
from enum import Enum

from game.engine.errors import DeckFault, InputError, shortened
from game.player.errors import Fault
from game.text.catalogue import N_, Message, _, listed, sentences
from game.text.figures import day_name, number

CAUSES: dict[Enum | None, Message] = {
    DeckFault.NOT_A_CARD: N_(
        "“{text}” is not a card: write a rank (A, 2 to 10, J, Q, K), then a suit (S, H, D, C)."
    ),
    DeckFault.REPEATED: N_("The card {card} is repeated, and a deck has each card once."),
    DeckFault.SHORT: N_("A deck has 52 cards, and this one has {count}."),
    DeckFault.TOO_LONG: N_("That is too long for a deck: the limit is {limit} characters."),
    Fault.NOTHING_TYPED: N_("Enter a deal number, a code or a link."),
    Fault.TEXT_TOO_LONG: N_("That is too long for a code or a link: the limit is {limit} characters."),
    Fault.NOT_A_LINK: N_("“{text}” is not a deal number, a code or a link to a game."),
    Fault.NO_NUMBER: N_("A deal number is a whole number from 1 to {limit}, and this link has none."),
    Fault.BAD_NUMBER: N_("A deal number is a whole number from 1 to {limit}, not “{text}”."),
    Fault.BAD_DATE: N_("“{text}” is not a date as year, month, day: write 2026-12-25."),
    Fault.BAD_RULES: N_("The house rules in this link were cut short or altered. Ask for it again."),
    Fault.CHAT_TOO_LONG: N_("That is more than {limit} MB of text. Paste a shorter part of the chat."),
    Fault.FUTURE_DEAL: N_("The daily deal for {day} is not out yet. It opens on that day, your time."),
    Fault.CUT_CHALLENGE: N_(
        "This challenge was cut short or altered on its way. Ask your friend to send it again."
    ),
    Fault.NEWER_CHALLENGE: N_(
        "This challenge comes from a newer version of the game. Update, then open it again."
    ),
    Fault.FILE_TOO_LARGE: N_("That file is larger than {limit} MB, which no backup is."),
    Fault.EMPTY_FILE: N_("That file is empty."),
    Fault.NOT_A_BACKUP: N_("That file is not a Quick Seven backup."),
    Fault.CUT_BACKUP: N_("That backup is cut short or damaged, at line {line}."),
    Fault.NEWER_BACKUP: N_("That backup comes from a newer version of the game. Update, then restore it."),
    Fault.DAMAGED_PART: N_("The part of that backup called “{part}” is damaged."),
    Fault.DAMAGED_GAME: N_("Game {number} in that backup is damaged."),
    Fault.NOT_A_CHAT: N_("That file is not a chat. Export the chat, then choose its text or zip file."),
    Fault.NO_CHAT_IN_ARCHIVE: N_("There is no chat in that zip file."),
    Fault.LOCKED_ARCHIVE: N_("That zip file has a password. Unzip it, then choose the chat inside."),
    Fault.UNUSUAL_ARCHIVE: N_("The game cannot open that zip file. Unzip it, then choose the chat inside."),
    Fault.DAMAGED_ARCHIVE: N_("That zip file is cut short or damaged. Export the chat again."),
}


def explain(error: InputError) -> str:
    figures = {name: _worded(value) for name, value in error.figures.items()}
    missing = _("These are missing: {cards}.", cards=figures["missing"]) if figures.get("missing") else ""
    return sentences(CAUSES[error.cause](**figures), missing)


def _worded(figure: object) -> str:
    if isinstance(figure, int):
        return number(figure)
    if isinstance(figure, list):
        return listed(figure)
    return day_name(figure) if isinstance(figure, date) else shortened(figure)
