"""What is said over the page, whichever screen is showing."""

from game.player.storage.store import Trouble
from game.text.catalogue import N_

TROUBLES = {
    Trouble.CANNOT_SAVE: N_("Games cannot be saved: storage is blocked or full. You can still play."),
    Trouble.DAMAGED: N_("A damaged saved entry was set aside. Everything else has loaded."),
    Trouble.NEWER: N_("Some saved data comes from a newer version of the game. It has been left untouched."),
}
BACK_UP = N_("Back up")
WENT_ON_ELSEWHERE = N_("This game went on in another tab.")
ENDED_ELSEWHERE = N_("This game ended in another tab.")
SAVED_COPY = N_("quick-seven.html is the whole game: open it anywhere. A backup carries your records to it.")

MAY_CLEAR = N_("This browser may erase your games if you stay away for seven days. A backup keeps them safe.")
STARTS_EMPTY = N_("The home-screen app starts without your games. Save a backup here, and restore it there.")
CARRY_OVER = N_("Bring your games here")
HOW_TO_CARRY_OVER = N_(
    "Games that you played in the browser are kept apart from this app. Open the game there, "
    "choose Settings, then Backup, and save one. Then restore it here."
)
RESTORE = N_("Restore")

GUEST = N_("Inside another page, the game cannot work offline, and your records may not last.")
OWN_TAB = N_("Open in its own tab")
NO_OWN_TAB = N_("This page does not let the game open a tab. Open this address yourself: {address}")
GUEST_DOWNLOAD = N_("If nothing arrives, the page around the game forbids downloads.")
