"""The rules of thumb, as the lessons teach them, and the words of a run."""

from game.coach.thumb import Theme, cheap_bust
from game.engine.rules import Rules
from game.text.catalogue import N_, _, ngettext
from game.text.figures import number

_TITLES = {
    Theme.SEVEN: N_("Take a Seven"),
    Theme.LEAST_LOSS: N_("Lose as little as you can"),
    Theme.HIGHEST_TOTAL: N_("Make the highest total"),
    Theme.USED_DISCARD: N_("Play the hand with no discard"),
    Theme.LOWEST_HAND: N_("Play the lowest hand"),
    Theme.COUNTING: N_("Watch the cards to come"),
}
_TEACHINGS = {
    Theme.SEVEN: N_(
        "If a hand can make a Seven, take it, even with a discard. It scores +{seven}, and the new hand "
        "may be a Quick Seven, +{quick_seven}."
    ),
    Theme.LEAST_LOSS: N_(
        "With no Seven, put the card where it fits. If it fits nowhere, take a bust of up to −{cheap}, "
        "and use a discard only to avoid a bigger one."
    ),
    Theme.HIGHEST_TOTAL: N_(
        "If the card fits two hands, or is an 8, 9 or 10 to discard, pick the hand that ends highest. At "
        "six, any card that counts 1 makes a Seven."
    ),
    Theme.USED_DISCARD: N_(
        "If two hands would end the same, play the one whose discard is used. A Seven gives it the "
        "discard back."
    ),
    Theme.LOWEST_HAND: N_(
        "If two hands still do equally well, play the lower one. That keeps your higher hand close to seven."
    ),
    Theme.COUNTING: N_(
        "Late in the game, look at the cards to come. Set up a Seven for cards that are still there, not "
        "for those that have gone."
    ),
}


def lesson_title(theme: Theme) -> str:
    return _TITLES[theme]()


def teaching(theme: Theme, rules: Rules) -> str:
    """What to do, and why."""
    if theme is Theme.LEAST_LOSS and not rules.bust:
        return _("With no Seven, put the card where it fits. If it fits nowhere, a bust costs nothing.")
    return _TEACHINGS[theme](
        seven=rules.seven, quick_seven=rules.quick_seven, cheap=cheap_bust(rules) * rules.bust
    )


def best_run(right: int) -> str:
    # Translators: a run is a series of drills that ends at the third miss. This is the longest.
    return _("Best: {count}", count=number(right))


def lives_left(lives: int) -> str:
    return ngettext("{count} life left.", "{count} lives left.", lives)
