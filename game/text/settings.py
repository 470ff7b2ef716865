"""The settings, the house rules and the list of keys."""

from game.player.storage.settings import Switch, Theme
from game.text.catalogue import N_

ON = N_("On")
OFF = N_("Off")
SWITCHES = {
    Switch.SOUND: (N_("Sound and vibration"), N_("Soft tones play as cards land and score.")),
    Switch.PREVIEWS: (N_("Previews"), N_("Each hand shows what the card would do there.")),
    Switch.SHORTCUTS: (N_("Single-key shortcuts"), N_("The arrow keys work even when these are off.")),
}
THEME = N_("Theme")
THEMES = {Theme.SYSTEM: N_("System"), Theme.LIGHT: N_("Light"), Theme.DARK: N_("Dark")}
LANGUAGE = N_("Language")
AS_THE_BROWSER = N_("Same as the browser")
MODEL_TRANSLATED = N_(
    "This translation was made by an AI model. To correct it, send a change to {file} in the game’s source."
)
MORE = N_("More")
BACKUP = N_("Backup")
KEYS = N_("Keys")

RULES_NOTE = N_(
    "These apply from your next game, but not to daily deals. Such games stay out of your records."
)
RULES = {
    "quick_seven": (N_("Quick Seven"), N_("points for a 7 dealt first")),
    "seven": (N_("Seven"), N_("points for a hand at exactly 7")),
    "bust": (N_("Bust"), N_("points lost for each point over 7")),
    "dealt_bust": (N_("Dealt Bust"), N_("points lost for each point over 7")),
    "dealt_bust_counts_both": (N_("Count both cards"), N_("A Dealt Bust counts its discarded card too.")),
    "time_bonus": (N_("Time bonus"), N_("points for a fast finish")),
    "bonus_seconds": (N_("Bonus time"), N_("seconds that count as fast")),
}
BAD_RULE = N_("This must be a whole number from {least} to {most}. It stays at {value}.")
RESET = N_("Reset")
OWN_COPY_NOTE = N_("Others can play with these points too.")
SHARE_RULES = N_("Share a link")
SHARE_RULES_DETAIL = N_("that offers these points")
OWN_COPY = N_("Save your own copy")
OWN_COPY_DETAIL = N_("one file for your website")
OWN_COPY_SAVED = N_(
    "Downloading {name}. It is the whole game, with these points as its defaults. Upload it to any website."
)
LEARN = N_("Learn by playing")

ESCAPE_KEY = N_("Esc")
ENTER_KEY = N_("Enter")
KEY_PLACE = N_("Place the card on the left, middle or right hand.")
KEY_ARROWS = N_("Place the card likewise, or step through a review.")
KEY_PAUSE = N_("Pause, or resume.")
KEY_HINT = N_("Ask for a hint.")
KEY_UNDO = N_("Undo a move, or redo it.")
KEY_READ = N_("Read the table to a screen reader.")
KEY_MUTE = N_("Turn the sound off or on.")
KEY_AGAIN = N_("Play again, after a game.")
KEY_LIST = N_("Show this list.")
KEYS_NOTE = N_("Letter and digit keys can be turned off in Settings.")
