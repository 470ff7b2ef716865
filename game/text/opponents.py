"""The opponents' names and ways, and how a match stands."""

from collections.abc import Sequence

from game.player.games.match import Match
from game.text.catalogue import N_, _
from game.text.figures import number

_TITLES = (
    # Translators: the first of seven roles at a card table, as titles. Keep each short.
    N_("The Rookie"), N_("The Tourist"), N_("The Regular"), N_("The Hustler"),
    N_("The Dealer"), N_("The Shark"), N_("The House"),
)  # fmt: skip
_NAMES = (
    # Translators: the same roles, put wherever a friend's name could be. Leave out an article that declines.
    N_("the Rookie"), N_("the Tourist"), N_("the Regular"), N_("the Hustler"),
    N_("the Dealer"), N_("the Shark"), N_("the House"),
)  # fmt: skip
_WAYS = (
    N_("Often just guesses, and is too slow for the bonus."),
    N_("Never misses a Seven, but is too slow for the bonus."),
    N_("Takes every Seven and keeps busts small, but is too slow for the bonus."),
    N_("Takes every Seven, and always gets the bonus."),
    N_("Takes every Seven, keeps busts small, and always gets the bonus."),
    N_("Plays like the Dealer, and also makes the highest total."),
    N_("Counts every card. This is the coach."),
)


def title_of(opponent: int) -> str:
    return _TITLES[opponent]()


def name_of(opponent: int) -> str:
    return _NAMES[opponent]()


def way_of(opponent: int) -> str:
    return _WAYS[opponent]()


def tally(mine: int, theirs: int) -> str:
    return f"{number(mine)}–{number(theirs)}"


def match_aloud(match: Match) -> str:
    name = name_of(match.opponent)
    return _("Games won: you {wins}, {name} {losses}.", wins=match.wins, name=name, losses=match.losses)


def last_chance(match: Match | None) -> str:
    """Nothing unless one more lost game would end it."""
    return _("That would lose you the match.") if match and match.after(-1).is_lost else ""


def you_beat(beaten: Sequence[bool]) -> str:
    # Translators: of the seven opponents, on the daily deal.
    return _("You beat {count} of {total}", count=sum(beaten), total=len(beaten))
