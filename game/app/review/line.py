"""One way that a deal was played, with all that the coach has to say of it."""

from typing import NamedTuple

from game.app.shell.coaching import Coach
from game.coach.appraisal import Appraisal, Grade, stars_for
from game.coach.reasons import Reason
from game.coach.review import Review
from game.coach.slices import Work
from game.coach.thumb import RULES
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.games.rival import lead
from game.text import common
from game.text.catalogue import _, ngettext
from game.text.figures import number


class ReviewedLine:
    def __init__(self, record: Record, name: str, with_bonus: bool) -> None:
        self.record = record
        self.games = record.replay()
        self.last = len(record.moves)
        self.review: Review | None = None
        self.mistakes: dict[int, float] = {}
        """What each cost, by its move. Moves that were close are not among them."""
        self.opening: int | None = None
        """The mistake with most to teach: the costliest that a rule of thumb explains, if one does."""
        self.reasons: dict[int, Reason | None] = {}
        self.bonus = record.bonus if with_bonus else 0
        self.score = self.games[-1].score + self.bonus
        self._name = name

    @property
    def row(self) -> tuple[str, str]:
        """Who played it, and the score that the result showed."""
        return self._name, number(self.score) if self.record.finished else _("gave up")

    @property
    def costliest(self) -> int | None:
        return max(self.mistakes, key=self.mistakes.__getitem__, default=None)

    def appraisal(self, at: int) -> Appraisal | None:
        return Appraisal.of(self.games[at], self.review.moves[at].values) if self.review else None

    def reviewing(self, coach: Coach) -> Work["ReviewedLine"]:
        """Nothing of the review is shown until it is known where to open."""
        review = yield from coach.reviewing(self.record, self.games)
        mistakes = {
            at: move.cost
            for at, move in enumerate(review.moves if review else ())
            if Appraisal.of(self.games[at], move.values).gap(move.seat)
        }
        worst_first = sorted(mistakes, key=mistakes.__getitem__, reverse=True)
        opening = next(iter(worst_first), None)
        for at in worst_first:
            if (reason := (yield from self.explaining(at, coach))) and reason.theme in RULES:
                opening = at
                break
        self.review, self.mistakes, self.opening = review, mistakes, opening
        return self

    def explaining(self, at: int, coach: Coach) -> Work[Reason | None]:
        if at not in self.reasons:
            self.reasons[at] = yield from coach.explaining(self.games[at], Seat(self.record.moves[at]))
        return self.reasons[at]

    def explaining_mistakes(self, coach: Coach) -> Work[None]:
        for at in self.mistakes:
            yield from self.explaining(at, coach)


class Course(NamedTuple):
    """The one picture of a game."""

    rows: tuple[tuple[str, str], ...]
    """Whose game it is, over the rival if there is one."""
    heights: tuple[int, ...]
    """At each position, the lead over the rival, or else the score."""
    marks: tuple[tuple[int, Grade], ...]
    summary: str = ""
    stars: int | None = None
    stars_aloud: str = ""


def course_of(line: ReviewedLine, rival: ReviewedLine | None) -> Course:
    """Both time bonuses count from the first move, so that a lead ends where the result did."""
    heights = [game.score for game in line.games]
    if rival:
        bonuses = line.bonus - rival.bonus
        heights = [lead(game, rival.games) + bonuses for game in line.games]
    rows, review = (line.row, rival.row) if rival else (line.row,), line.review
    if not review:
        return Course(rows, tuple(heights), ())
    marks = tuple((at, review.moves[at].grade) for at in line.mistakes)
    stars = stars_for(review.given_away, line.record.rules)
    summary = _summary(sum(line.mistakes.values()))
    return Course(rows, tuple(heights), marks, summary, stars, common.stars_earned(stars))


def _summary(cost: float) -> str:
    if not cost:
        return _("Every move was best, or close.")
    return ngettext(
        # Translators: it stands under a chart, in which a dot marks each mistake.
        "The dotted moves cost about {count} point.",
        "The dotted moves cost about {count} points.",
        max(round(cost), 1),
    )
