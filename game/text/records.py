"""The Records sheet."""

from game.player.games.stats import Shelf
from game.text.catalogue import N_, ngettext

EMPTY = N_("Finish a game and your records start here.")
NO_GAMES = N_("There are no such games yet.")
GAMES = N_("Games")
BEST = N_("Best")
MEAN = N_("Average")
FASTEST = N_("Fastest")
WITH_BONUS = N_("With bonus")
STREAK = N_("Daily streak")

FILTER = N_("Show")
OPTION = N_("{name} ({count})")
ALL = N_("All games")
SHELVES = {
    Shelf.COUNTED: N_("Counted"),
    Shelf.PRACTICE: N_("Practice"),
    Shelf.HOUSE_RULES: N_("House rules"),
    Shelf.ABANDONED: N_("Given up"),
}
NEWER = N_("Newer")
OLDER = N_("Older")
BACKUP = N_("Back up, restore or erase")

CHARTS = N_("Charts")
HISTOGRAM = N_("This is how often you get each score.")
PAR = N_("Par {score}")
PAR_ALOUD = N_("Perfect play with the time bonus averages {score}.")
SCORES = N_("These are your scores, oldest first.")


def averaged(games: int) -> str:
    return ngettext("{count} game is averaged in runs.", "{count} games are averaged in runs.", games)


def bar_aloud(scores: range, games: int) -> str:
    return ngettext(
        "{count} game scored {low} to {high}.",
        "{count} games scored {low} to {high}.",
        games,
        low=scores[0],
        high=scores[-1],
    )
