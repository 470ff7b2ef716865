"""The review: a game move by move on the real table, with what the coach says of each move."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.app.play.table import TableModel, Tag
from game.app.shell.coaching import Coach, can_review, lesson_link
from game.app.shell.commands import Browse, Button, Command, Do, Pick, Place
from game.app.shell.routes import Open, Route, ToRetry, ToReview
from game.app.shell.screen import Screen, Services
from game.coach.appraisal import Appraisal, Cards, Grade, stars_for
from game.coach.reasons import Reason
from game.coach.review import Review
from game.coach.search import BestLine, searching
from game.coach.slices import Work, finish
from game.coach.thumb import RULES
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.games.rival import Rival, lead
from game.player.sharing.meetings import parting
from game.text import common, narration, reasons
from game.text.catalogue import N_, _, labels, ngettext, sentences, set_apart
from game.text.figures import number
from game.text.opponents import title_of
from game.text.reasons import judgement, worth
from game.text.table import rank_name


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


_PLACED = {
    Seat.LEFT: N_("The {card} went on the left hand."),
    Seat.MIDDLE: N_("The {card} went on the middle hand."),
    Seat.RIGHT: N_("The {card} went on the right hand."),
}

_WATCH_MILLISECONDS = 1_100
_STEPS = {Seat.LEFT: -1, Seat.MIDDLE: 0, Seat.RIGHT: 1}


class _Do(Enum):
    WATCH = auto()
    NEXT_MISTAKE = auto()


class Whose(StrEnum):
    YOU = auto()
    RIVAL = "friend"
    """A friend or an opponent."""
    BEST = auto()


_SWITCHES = {Whose.YOU: N_("Your game"), Whose.RIVAL: N_("Their game")}


class Move(NamedTuple):
    title: str
    told: str
    judgement: str = ""
    reason: str = ""
    link: Button | None = None


class ReviewModel(NamedTuple):
    table: TableModel
    at: int
    last: int
    move: Move
    course: Course
    switch: Button | None
    close: Button
    previous: Button
    next: Button
    actions: tuple[Button, ...]


class ReviewScreen(Screen):
    survives_reload = True

    def __init__(self, route: ToReview, services: Services, own: Record | None, rival: Rival | None) -> None:
        super().__init__(route, services)
        self._coach = services.coach
        self._with_bonus = rival.with_bonus if rival else True
        self._lines = {Whose.YOU: ReviewedLine(own, _("You"), self._with_bonus)} if own else {}
        if rival:
            self._lines[Whose.RIVAL] = ReviewedLine(rival.record, _name(rival), self._with_bonus)
        self._whose = next((whose for whose in self._lines if whose == route.line), next(iter(self._lines)))
        self._asked = route
        self._seeking = route.at < 0
        """Whether it is still to open on the line's `opening`."""
        self._at = min(max(route.at, 0), self._line.last)
        self._watching = False
        self._course = self._charted()

    @property
    def route(self) -> Route:
        return self._asked.but(line=self._whose, at=-1 if self._seeking else self._at)

    @property
    def _line(self) -> ReviewedLine:
        return self._lines[self._whose]

    @property
    def _opposite(self) -> Whose:
        return Whose.RIVAL if self._whose is Whose.YOU or Whose.YOU not in self._lines else Whose.YOU

    @property
    def _rival(self) -> ReviewedLine | None:
        return None if self._opposite is self._whose else self._lines.get(self._opposite)

    def enter(self) -> None:
        """Each part is shown as it becomes known: the games' reviews, then the best line."""
        for line in sorted(self._lines.values(), key=lambda line: line is not self._line):
            self.scheduler.work(line.reviewing(self._coach), self._reviewed)
            self.scheduler.work(line.explaining_mistakes(self._coach))
        self.scheduler.work(searching(self._line.games[0]), self._found_best)

    def cover(self) -> None:
        self._watching = False
        self.scheduler.cancel(self._step)

    def model(self) -> ReviewModel:
        line, at = self._line, self._at
        return ReviewModel(
            TableModel(line.games[: at + 1], previews=True, tags=self._tags()),
            at,
            line.last,
            self._move(),
            self._course,
            self._switch_button(),
            Button("close-review", _("Close the review"), Do.BACK),
            Button("previous-move", _("Previous move"), Browse(at - 1), enabled=at > 0),
            Button("next-move", _("Next move"), Browse(at + 1), enabled=at < line.last),
            self._actions(),
        )

    def take(self, command: Command) -> None:
        marked = list(self._line.mistakes)
        match command:
            case Browse(to):
                self._browse(to)
            case Place(seat):
                self._browse(self._at + _STEPS[seat])
            case _Do.NEXT_MISTAKE if marked:
                self._browse(next((at for at in marked if at > self._at), marked[0]))
            case _Do.WATCH:
                self._watch(not self._watching)
            case Pick(name) if name in self._lines:
                self._switch(Whose(name))
            case Do.READ:
                self.announcer.say(narration.whole_table(self._line.games[self._at], previews=True))
            case _:
                super().take(command)

    def _reviewed(self, line: ReviewedLine) -> None:
        if line is self._line:
            self._open_line()

    def _found_best(self, best: BestLine) -> None:
        own = self._line.record
        self._lines[Whose.BEST] = ReviewedLine(
            Record("", 0, own.deal, own.rules, best.moves, score=best.score),
            _("Best possible"),
            self._with_bonus,
        )
        if self._asked.line == Whose.BEST and self._at == min(self._asked.at, self._line.last):
            self._whose = Whose.BEST
            self._course = self._charted()
            self._go(self._asked.at)

    def _charted(self) -> Course:
        return course_of(self._line, self._rival)

    def _open_line(self) -> None:
        self._course = self._charted()
        opening = self._line.opening if self._seeking else None
        self._go(self._at if opening is None else opening)

    def _switch(self, whose: Whose) -> None:
        """Up to the move where two games part, the other is shown at the same move."""
        self.cover()
        moves, at = self._line.record.moves, self._at
        is_shared = whose is not Whose.BEST and self._lines[whose].record.moves[:at] == moves[:at]
        self._whose, self._at = whose, at if is_shared else 0
        self._seeking = whose is not Whose.BEST and not is_shared
        self._open_line()
        if whose is Whose.BEST:
            self._watch(True)

    def _browse(self, at: int) -> None:
        self.cover()
        self._go(at)

    def _watch(self, watching: bool) -> None:
        self._browse(self._at if self._at < self._line.last else 0)
        if watching and self._line.last:
            self._watching = True
            self.scheduler.after(_WATCH_MILLISECONDS, self._step)

    def _step(self) -> None:
        self._go(self._at + 1)
        self._watching = self._at < self._line.last
        if self._watching:
            self.scheduler.after(_WATCH_MILLISECONDS, self._step)

    def _go(self, at: int) -> None:
        line = self._line
        self._at = at = min(max(at, 0), line.last)
        self._seeking = False
        if line.review and at < line.last:
            finish(line.explaining(at, self._coach))
        move = self._move()
        self.announcer.say(sentences(move.title, move.told, move.judgement, move.reason))

    def _move(self) -> Move:
        line, at = self._line, self._at
        game = line.games[at]
        if at == line.last or game.hole is None:
            return self._end()
        seat, title = Seat(line.record.moves[at]), _("Move {move} of {moves}", move=at + 1, moves=line.last)
        told, appraisal = _PLACED[seat](card=rank_name(game.hole)), line.appraisal(at)
        if not (appraisal and line.review):
            return Move(title, told, reason=self._why_ungraded())
        reason = line.reasons.get(at)
        parts = _("This is where your two games part.") if self._others_move() else ""
        why = reasons.sentence(reason) if reason else parts
        title = labels(title, _("Costliest") if at == line.costliest else "")
        return Move(
            title,
            "" if reason else told,
            judgement(appraisal, seat),
            why,
            lesson_link(reason.theme if reason else None, game.rules),
        )

    def _end(self) -> Move:
        """Luck is spoken of only to console."""
        line, best = self._line, self._lines.get(Whose.BEST)
        record, link = line.record, None
        if best and best is not line:
            label = _("Watch the best possible game: {score}", score=number(best.score))
            link = Button("line-best", label, Pick(Whose.BEST), "quiet link")
        if not record.finished:
            return Move(_("The end"), _("The game was given up here."), link=link)
        told = sentences(
            _("The cards scored {score}.", score=number(line.games[-1].score)),
            _("The time bonus added {bonus}.", bonus=number(line.bonus)) if line.bonus else "",
            _("It was a hard deal.") if line.review and line.review.verdict.cards is Cards.BAD else "",
        )
        return Move(_("The end"), told, link=link)

    def _why_ungraded(self) -> str:
        record = self._line.record
        if self._whose is Whose.BEST:
            return _("Only someone who knew the order of the cards could play like this.")
        if can_review(record):
            return _("The coach is going through the game…")
        return common.NO_ADVICE() if record.finished else _("The coach reviews finished games only.")

    def _others_move(self) -> Seat | None:
        """Where the other player put this card, at the move where the two games part."""
        other = self._rival
        if (
            self._whose is Whose.BEST
            or not other
            or parting(other.record.moves, self._line.record.moves) != self._at
        ):
            return None
        return Seat(other.record.moves[self._at])

    def _tags(self) -> dict[Seat, Tag]:
        line, at = self._line, self._at
        if at == line.last:
            return {}
        played, appraisal = Seat(line.record.moves[at]), line.appraisal(at)
        if not appraisal:
            return {played: Tag(_("played"), chosen=True)}

        def tag(seat: Seat) -> Tag:
            caption = _("played") if seat is played else ""
            if seat is self._others_move():
                # Translators: on the hand that the rival played.
                caption = _("them") if self._whose is Whose.YOU else _("you")
            return Tag(caption, worth(appraisal, seat), appraisal.is_as_good(seat), seat is played)

        return {seat: tag(seat) for seat in Seat}

    def _actions(self) -> tuple[Button, ...]:
        marked = list(self._line.mistakes)
        action = Button("review-action", _("Stop") if self._watching else _("Watch"), _Do.WATCH)
        if self._at in marked and self._whose is Whose.YOU and not self._watching:
            retry = ToRetry(self._asked.game, self._at)
            action = Button("review-action", _("Try again"), Open(retry), "primary")
        following = Button("next-mistake", _("Next mistake"), _Do.NEXT_MISTAKE)
        return (action, following) if set(marked) - {self._at} else (action,)

    def _switch_button(self) -> Button | None:
        to = self._opposite
        return Button(f"line-{to}", _SWITCHES[to](), Pick(to), "quiet link") if self._rival else None


def _name(rival: Rival) -> str:
    if rival.opponent is not None:
        return title_of(rival.opponent)
    return set_apart(rival.name) if rival.name else _("Friend")


def build(route: ToReview, services: Services) -> Screen | None:
    own, friend = services.player.history.filed_as(route.game), services.friends.result_as(route.friend)
    rival = Rival(friend.record, friend.name) if friend else None
    if own and own.finished and not route.friend:
        rival = finish(services.rivals.finding(own))
    return ReviewScreen(route, services, own, rival) if own or rival else None
