"""What more than one screen says: the names of deals and rules, and why an input was refused."""

from datetime import date

from game.engine.errors import InputError, shortened
from game.engine.rules import Rules
from game.player.games.daily import Day, State
from game.player.games.record import Deal, Practice
from game.text.catalogue import N_, Message, _, labels, language, ngettext
from game.text.figures import day_name, number
from game.text.languages import ENGLISH

NO_ADVICE = N_("The coach cannot advise under points as unusual as these.")
MATCH_WAITS = N_("Your match waits while you play by house rules.")
UNSAVED = N_("Storage is blocked or full, so some of it lasts only until this page is closed.")

WHY_PRACTICE = {
    Practice.SEEN: N_("Practice: you had already seen this deal."),
    Practice.DECK: N_("Practice: these cards were set in advance."),
    Practice.PAST: N_("Practice: this is a past day’s deal."),
    Practice.HELPED: N_("Practice: you used a hint or an undo."),
    Practice.LATE: N_("Practice: you finished this deal too late for its day."),
}


_DAY_STATES = {
    State.OPEN: N_("Not played"),
    State.PLAYING: N_("In progress"),
    State.GIVEN_UP: N_("Given up"),
    State.SEEN: N_("Practice only"),
}


def day_state(judged: Day) -> str:
    if not (judged.attempt and judged.attempt.finished):
        return _DAY_STATES[judged.state]()
    score = number(judged.attempt.final_score)
    return _("Scored {score}", score=score) if judged.counts else _("Practice score {score}", score=score)


def deal_name(deal: Deal) -> str:
    """In a form that `read_link` reads back. The only months that it knows by name are English."""
    if isinstance(deal, int):
        # Translators: words, then "#{number}" at the end, so that the game can read the name back.
        return _("Deal {number}", number=str(deal))
    if isinstance(deal, date):
        # Translators: words, then {day} at the end, so that the game can read the name back.
        return _("Daily {day}", day=day_name(deal) if language() is ENGLISH else deal.isoformat())
    return _("Given deck")


def streak(days: int) -> str:
    """Nothing if there is none."""
    return ngettext("{count}-day streak", "{count}-day streak", days) if days else ""


def rules_in_force(rules: Rules, site_rules: Rules) -> str:
    """What differs from the site's own, which are simply the rules."""
    changed = (part for part in _points(rules) if part not in _points(site_rules))
    return "" if rules == site_rules else labels(_("House rules"), *changed)


def points_of(rules: Rules) -> str:
    return labels(*_points(rules))


def _points(rules: Rules) -> tuple[str, ...]:
    bust = _("Bust\u00a0−{points} per point over", points=rules.bust)
    bonus = _("+{points} within {seconds}\u00a0s", points=rules.time_bonus, seconds=rules.bonus_seconds)
    return (
        _("Quick\u00a0Seven\u00a0+{points}", points=rules.quick_seven),
        _("Seven\u00a0+{points}", points=rules.seven),
        bust if rules.bust else _("A Bust costs nothing"),
        _dealt_bust(rules),
        bonus if rules.time_bonus else _("No time bonus"),
    )


def _dealt_bust(rules: Rules) -> str:
    """Nothing if it is like any other bust."""
    if rules.dealt_bust and rules.dealt_bust_counts_both:
        return _("Dealt\u00a0Bust\u00a0−{points} on both cards", points=rules.dealt_bust)
    if rules.dealt_bust == rules.bust:
        return ""
    if rules.dealt_bust:
        return _("Dealt\u00a0Bust\u00a0−{points}", points=rules.dealt_bust)
    return _("A Dealt Bust costs nothing")


def stars_earned(count: int) -> str:
    return ngettext("{count} star out of 3 for your play.", "{count} stars out of 3 for your play.", count)


def explain(error: InputError) -> str:
    return Message(error.message)(**{name: _worded(value) for name, value in error.figures.items()})


def _worded(figure: object) -> str:
    if isinstance(figure, int):
        return number(figure)
    return day_name(figure) if isinstance(figure, date) else shortened(figure)
