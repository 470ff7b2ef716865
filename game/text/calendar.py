"""The calendar of daily deals."""

from datetime import date

from game.player.games.daily import Day, State
from game.text import result
from game.text.catalogue import N_, _, labels
from game.text.figures import day_name, number

TITLE = N_("Daily deals")
OPEN = N_("Calendar")
LONGEST = N_("Longest streak")
NEXT_DEAL = N_("To the next deal")
EARLIER = N_("Earlier month")
LATER = N_("Later month")
ADVICE = N_("Choose a day to see its result. A day that you missed can be played as practice.")
TODAY = {
    State.OPEN: N_("Play today’s deal"),
    State.PLAYING: N_("Continue today’s deal"),
    State.FINISHED: N_("See today’s result"),
    State.GIVEN_UP: N_("Practise today’s deal"),
    State.SEEN: N_("Practise today’s deal"),
}
WEEKDAYS = (N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su"))

_MONTHS = (
    N_("January {year}"), N_("February {year}"), N_("March {year}"), N_("April {year}"),
    N_("May {year}"), N_("June {year}"), N_("July {year}"), N_("August {year}"),
    N_("September {year}"), N_("October {year}"), N_("November {year}"), N_("December {year}"),
)  # fmt: skip
_STATES = {
    State.OPEN: N_("Not played"),
    State.PLAYING: N_("In progress"),
    State.GIVEN_UP: N_("Given up"),
    State.SEEN: N_("Practice only"),
}


def month(day: date) -> str:
    return _MONTHS[day.month - 1](year=day.year)


def wait(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours:
        return _("{hours}\u00a0h {minutes}\u00a0min", hours=hours, minutes=rest)
    return _("{minutes}\u00a0min", minutes=rest)


def day_aloud(day: date, judged: Day, stars: int | None) -> str:
    if not (judged.attempt and judged.attempt.finished):
        return labels(day_name(day), _STATES[judged.state]())
    score = number(judged.attempt.final_score)
    scored = _("Scored {score}", score=score) if judged.counts else _("Practice score {score}", score=score)
    return labels(day_name(day), scored, "" if stars is None else result.stars(stars))
