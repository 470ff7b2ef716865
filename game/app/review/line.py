"""One way that a deal was played, with all that the coach has to say of it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.app.shell.coaching import Coach, mistakes
from game.coach.appraisal import Appraisal
from game.coach.grades import Grade
from game.coach.reasons import Reason
from game.coach.review import Review
from game.coach.slices import Work
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.games.rival import lead
from game.text.catalogue import _, ngettext
from game.text.figures import number


class ReviewedLine:
    def __init__(self, record: Record, name: Callable[[], str], with_bonus: bool) -> None:
        self.record = record
        self.games = record.replay()
        self.last = len(record.moves)
        self.review: Review | None = None
        self.reasons: dict[int, Reason | None] = {}
        self.bonus = record.bonus if with_bonus else 0
        self.score = self.games[-1].score + self.bonus
        self._name = name

    @property
    def row(self) -> tuple[str, str]:
        """Who played it, and the score that the result showed."""
        return self._name(), number(self.score) if self.record.finished else _("gave up")

    @property
    def mistakes(self) -> list[int]:
        return mistakes(self.review) if self.review else []

    def appraisal(self, at: int) -> Appraisal | None:
        return Appraisal.of(self.games[at], self.review.moves[at].values) if self.review else None

    def explaining_mistakes(self, coach: Coach) -> Work[None]:
        yield from self.explaining(self.mistakes, coach)

    def explaining(self, moves: Iterable[int], coach: Coach) -> Work[None]:
        for at in moves:
            if at not in self.reasons:
                self.reasons[at] = yield from coach.explaining(self.games[at], Seat(self.record.moves[at]))


class Course(NamedTuple):
    """The one picture of a game."""

    rows: tuple[tuple[str, str], ...]
    """Whose game it is, over the rival if there is one."""
    heights: tuple[int, ...]
    """At each position, the lead over the rival, or else the score."""
    marks: tuple[tuple[int, Grade], ...]
    summary: str


def course_of(line: ReviewedLine, rival: ReviewedLine | None) -> Course:
    """Both time bonuses count from the first move, so that a lead ends where the result did."""
    heights = [game.score for game in line.games]
    if rival:
        bonuses = line.bonus - rival.bonus
        heights = [lead(game, rival.games) + bonuses for game in line.games]
    moves = line.review.moves if line.review else ()
    return Course(
        (line.row, rival.row) if rival else (line.row,),
        tuple(heights),
        tuple((at, moves[at].grade) for at in line.mistakes),
        _summary(sum(moves[at].cost for at in line.mistakes)) if line.review else "",
    )


def _summary(cost: float) -> str:
    if not cost:
        return _("The coach would not change a single move.")
    return ngettext(
        # Translators: it stands under a chart, in which a dot marks each mistake.
        "The dotted moves cost about {count} point.",
        "The dotted moves cost about {count} points.",
        max(round(cost), 1),
    )
