"""The coach as screens use it. It remembers its answers, so a game graded between moves is soon reviewed."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.app.shell.commands import Button
from game.app.shell.routes import Open, ToLesson
from game.app.shell.scheduler import Scheduler
from game.coach.advice import advising, can_advise
from game.coach.appraisal import Appraisal, hundredths
from game.coach.drills import lessons
from game.coach.reasons import Reason, explaining, praising
from game.coach.review import Review, reviewing
from game.coach.slices import Work
from game.coach.thumb import Theme
from game.engine.cards import Deck
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import Rules, write_rules
from game.player.games.grading import graded, is_graded
from game.player.games.history import History
from game.player.games.record import Record
from game.text.catalogue import _
from game.text.lessons import lesson_title

_Position = tuple[Deck, Rules, str]
K = TypeVar("K")
V = TypeVar("V")
_MOST_REMEMBERED = 100


class Coach:
    def __init__(self, history: History) -> None:
        self._history = history
        self._advice: dict[_Position, dict[Seat, float]] = {}
        self._reasons: dict[tuple[_Position, Seat], Reason | None] = {}

    def appraising(self, game: Game) -> Work[Appraisal]:
        return Appraisal.of(game, (yield from self._advising(game)))

    def explaining(self, game: Game, seat: Seat) -> Work[Reason | None]:
        """Why this move is not the best, if it is not."""
        key = _position(game), seat
        if key not in self._reasons:
            _remember(self._reasons, key, (yield from explaining(game, seat, self._advising)))
        return self._reasons[key]

    def praising(self, game: Game, seat: Seat) -> Work[Reason | None]:
        """Why this move beats the most tempting wrong one. None if it is wrong itself, or if no move is."""
        return praising(game, seat, self._advising)

    def reviewing(self, record: Record, games: Sequence[Game]) -> Work[Review | None]:
        """None for a game that cannot be reviewed. A filed record's grade is brought up to date."""
        if not can_review(record):
            return None
        review = yield from reviewing(games[0], record.moves, self._advising)
        yield 1.0
        filed = self._history.filed(record) if record.id else None
        if filed and filed.moves == record.moves and (now := graded(filed, games, review)) != filed:
            self._history.file(now)
        return review

    def grade_each(
        self, records: Iterable[Record], scheduler: Scheduler, graded: Callable[[Record], None]
    ) -> None:
        """In a screen's spare time, and in place of its other work, grade those that lack it."""
        scheduler.drop_work()
        for record in filter(lacks_grade, records):
            scheduler.work(self.grading(record), graded)

    def grading(self, record: Record) -> Work[Record]:
        """A game with its grade, if it can have one."""
        try:
            games = record.replay()
        except ValueError:
            return record
        review = yield from self.reviewing(record, games)
        filed = self._history.filed(record)
        return filed or (record._replace(given_away=hundredths(review.given_away)) if review else record)

    def _advising(self, game: Game) -> Work[dict[Seat, float]]:
        position = _position(game)
        if position not in self._advice:
            _remember(self._advice, position, (yield from advising(game)))
        return self._advice[position]


def can_review(record: Record) -> bool:
    return record.finished and can_advise(record.rules)


def lacks_grade(record: Record) -> bool:
    return can_review(record) and not is_graded(record)


def lesson_link(theme: Theme | None, rules: Rules) -> Button | None:
    """The way to a lesson, if there is one that is true under these rules."""
    if theme is None or theme not in {lesson.theme for lesson in lessons(rules)}:
        return None
    label = _("Lesson: {title}", title=lesson_title(theme))
    return Button("lesson-link", label, Open(ToLesson(theme, write_rules(rules))), "quiet link")


def _position(game: Game) -> _Position:
    return game.deck, game.rules, game.moves


def _remember(memory: dict[K, V], key: K, value: V) -> None:
    if len(memory) >= _MOST_REMEMBERED:
        del memory[next(iter(memory))]
    memory[key] = value
