"""The player's rank and costliest habit, as Records shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToDrill
from game.coach import rank
from game.coach.advice import can_advise
from game.coach.prices import scale_of
from game.coach.rank import Rank, rank_of
from game.engine.rules import Rules
from game.player.games import grading
from game.player.games.record import Record
from game.text import lessons
from game.text.catalogue import _, ngettext, sentences
from game.text.figures import number
from game.text.learn import RANKS


class Skill(NamedTuple):
    rank: str
    """Nothing until enough games have been played."""
    step: int
    steps: int
    step_aloud: str
    text: str
    habit: Button | None


def skill(counted: Sequence[Record], rules: Rules) -> Skill | None:
    """`rules` are those of the counted games. None if the coach cannot judge them."""
    if not (counted and can_advise(rules)):
        return None
    recent, scale = _given_away(counted[-grading.GAMES_GRADED :], rules), scale_of(rules)
    habit, drill = grading.costliest_habit(counted), None
    if habit:
        label, cost = (
            _("Drill: {title}", title=lessons.lesson_title(habit.theme)),
            _("It costs you most: {points} points a game", points=number(habit.cost, 1)),
        )
        drill = Button("drill-habit", label, Open(ToDrill(habit.theme)), detail=cost)
    if len(recent) < rank.LEAST_GAMES:
        missing = rank.LEAST_GAMES - len(counted)
        return Skill(
            "",
            0,
            len(Rank),
            "",
            _unranked(missing) if missing > 0 else _("The coach is going through your games…"),
            drill,
        )
    form = round(rank.form(recent)[-1], 1)
    step, text = (
        _step(form),
        _("Lately your moves lose {points} points a game.", points=number(form * scale, 1)),
    )
    for above in list(Rank)[step : step + 1]:
        text = sentences(
            text,
            _(
                "At {points} or less, your rank is {rank}.",
                points=number(rank.LIMITS[above] * scale, 1),
                rank=RANKS[above](),
            ),
        )
    aloud = _("This is rank {step} of {steps}.", step=step, steps=len(Rank))
    return Skill(RANKS[rank_of(form)](), step, len(Rank), aloud, text, drill)


def _given_away(records: Sequence[Record], rules: Rules) -> list[float]:
    hundredth = 100 * scale_of(rules)
    return [record.given_away / hundredth for record in records if record.given_away is not None]


def _step(form: float) -> int:
    return list(Rank).index(rank_of(form)) + 1


def _unranked(games: int) -> str:
    return ngettext("Play {count} more game to get a rank.", "Play {count} more games to get a rank.", games)
