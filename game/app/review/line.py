"""One way that a deal was played, with all that the coach has to say of it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.shell.coaching import Coach, mistakes
from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToTerms
from game.coach.appraisal import Appraisal
from game.coach.reasons import Reason
from game.coach.review import Review
from game.coach.slices import Work
from game.engine.game import Game
from game.engine.hands import Seat
from game.player.games.record import Record
from game.text.catalogue import _, sentences
from game.text.figures import number, signed
from game.text.review import move_in_figures


class ReviewedLine:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.games = record.replay()
        self.last = len(record.moves)
        self.review: Review | None = None
        self.reasons: dict[int, Reason | None] = {}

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


class Term(NamedTuple):
    name: str
    value: float
    figure: str


class Account(NamedTuple):
    """Par, luck and the points given away, whose figures add up exactly to the score's."""

    terms: tuple[Term, ...]
    score: Term
    aloud: str
    with_bonus: str
    lucks: tuple[float, ...]
    gaps: tuple[float, ...]
    """The cost of each move that is a mistake, and 0 for the rest."""
    moves_aloud: str
    explain: Button


def account_of(line: ReviewedLine, review: Review) -> Account:
    par, luck, given = number(review.par, 2), signed(review.luck, 2), signed(-review.given_away, 2)
    score, record = number(review.score), line.record
    gaps = [_gap(line.games[at], review, at) for at in range(line.last)]
    lucks = [move.luck for move in review.moves]
    return Account(
        (
            Term(_("Par"), review.par, par),
            Term(_("Luck"), review.luck, luck),
            Term(_("Given away"), -review.given_away, given),
        ),
        Term(_("Score"), review.score, f"= {score}"),
        _(
            "Par {par}, luck {luck} and {given} given away make a score of {score}.",
            par=par,
            luck=luck,
            given=number(review.given_away, 2),
            score=score,
        ),
        _(
            "The time bonus of {bonus} then made it {score}.",
            bonus=record.bonus,
            score=number(record.final_score),
        )
        if record.bonus
        else "",
        tuple(lucks),
        tuple(gaps),
        sentences(*map(move_in_figures, range(1, line.last + 1), lucks, gaps)),
        Button("explain-review", _("What the figures mean"), Open(ToTerms()), "quiet link"),
    )


def _gap(game: Game, review: Review, at: int) -> float:
    move = review.moves[at]
    return 0 if move.best is move.seat else Appraisal.of(game, move.values).gap(move.seat)
