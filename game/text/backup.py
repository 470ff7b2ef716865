"""Backing up, restoring and erasing."""

from game.text.catalogue import N_

TITLE = N_("Backup")
ABOUT = N_(
    "Your games are kept in this browser only. A backup keeps them safe, and carries them to another device "
    "or a saved page. Restoring adds its games to yours, and fills in any settings that you have not "
    "chosen here."
)
SAVE = N_("Save a backup")
DOWNLOADING = N_("Downloading {name}.")
RESTORE = N_("Restore from a file")
WORKING = N_("Progress")
SAVING = N_("Making the backup…")
RESTORING = N_("Restoring…")
ERASING = N_("Erasing…")
UNREADABLE = N_("That file could not be read.")
UNCHANGED = N_("Nothing was changed.")
RULES_ADOPTED = N_("Its house rules now apply. Settings can reset them.")
UNSAVED = N_("Storage is blocked or full, so some of it lasts only until this page is closed.")
ERASE = N_("Erase history…")
ERASE_TITLE = N_("Erase your history?")
ERASE_QUESTION = N_(
    "Every past game and streak here, your name and your friends’ results will be gone for good, "
    "unless you have a backup."
)
ERASE_YES = N_("Erase")
ERASED = N_("Your history has been erased.")
