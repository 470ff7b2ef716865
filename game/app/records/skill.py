"""What the player's mistakes cost, and their costliest habit, as Records shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToRun
from game.coach.advice import can_advise
from game.engine.rules import Rules
from game.player.games import grading
from game.player.games.record import Record
from game.text import lessons
from game.text.catalogue import _, labels
from game.text.figures import number


class Skill(NamedTuple):
    text: str
    habit: Button | None


def skill(counted: Sequence[Record], rules: Rules) -> Skill | None:
    """`rules` are those of the counted games. None if the coach cannot judge them."""
    if not (counted and can_advise(rules)):
        return None
    recent = _recent_loss(counted[-grading.GAMES_GRADED :])
    habit, drill = grading.costliest_habit(counted), None
    if habit:
        cost = _("Your biggest loss: {points} points a game", points=number(habit.cost, 1))
        detail = labels(lessons.lesson_title(habit.theme), cost)
        drill = Button("drill-habit", _("Start a run"), Open(ToRun()), detail=detail)
    if recent is None:
        return Skill("", drill)
    return Skill(_("Lately your mistakes cost {points} points a game.", points=number(recent, 1)), drill)


def _recent_loss(records: Sequence[Record]) -> float | None:
    lost = [record.given_away for record in records if record.given_away is not None][-grading.RECENT_GAMES :]
    return sum(lost) / len(lost) / 100 if lost else None
