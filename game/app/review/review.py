"""The review: a game move by move on the real table, with the coach's account of it.

Every score here is what the cards scored, before the time bonus, so that all of them can be compared.
"""

from enum import Enum, StrEnum, auto
from functools import partial
from typing import NamedTuple

from game.app.play.table import TableModel, Tag
from game.app.review.line import Account, ReviewedLine, account_of
from game.app.shell.coaching import Coach, can_review, costliest, lesson_link
from game.app.shell.commands import Browse, Button, Command, Do, Pick, Place
from game.app.shell.routes import Open, Route, ToRetry, ToReview
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.coach.grades import Grade
from game.coach.hindsight import BestLine, searching
from game.coach.review import Review
from game.coach.slices import finish
from game.coach.thumb import Theme
from game.engine.cards import Card
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.sharing.friends import friend_entry
from game.player.sharing.results import Result
from game.player.sharing.standings import parting
from game.text import common, narration, reasons
from game.text.catalogue import N_, _, labels, pgettext, sentences
from game.text.emphasis import set_apart
from game.text.figures import number
from game.text.review import figure, judgement, luck
from game.text.table import rank_name

_GRADES = {Grade.SLIP: N_("A small slip"), Grade.MISTAKE: N_("A mistake"), Grade.BLUNDER: N_("A big mistake")}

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
    FRIEND = auto()
    BEST = auto()


_LABELS = {Whose.YOU: N_("You"), Whose.FRIEND: N_("Friend"), Whose.BEST: N_("Best possible")}


class Move(NamedTuple):
    title: str
    told: str
    judgement: str
    reason: str
    aside: str


class ReviewModel(NamedTuple):
    table: TableModel
    at: int
    last: int
    move: Move
    lesson: Button | None
    close: Button
    previous: Button
    next: Button
    actions: tuple[Button, ...]
    more: Button
    lines: tuple[Button, ...]
    account: Account | None


class ReviewScreen(Screen):
    survives_reload = True

    def __init__(
        self, frame: Frame, route: ToReview, own: Record | None, friend: Result | None, coach: Coach
    ) -> None:
        super().__init__(frame)
        self._friend = friend
        self._coach = coach
        records = {Whose.YOU: own, Whose.FRIEND: friend and friend.record}
        self._lines = {whose: ReviewedLine(record) for whose, record in records.items() if record}
        self._whose = next((whose for whose in self._lines if whose == route.line), next(iter(self._lines)))
        self._asked = route
        self._seeking = route.at < 0
        """Whether it is still to open on the move that cost most."""
        self._at = min(max(route.at, 0), self._line.last)
        self._unfolded = route.more
        self._watching = False
        self._account: Account | None = None

    @property
    def route(self) -> Route:
        return self._asked.but(line=self._whose, at=-1 if self._seeking else self._at, more=self._unfolded)

    @property
    def _line(self) -> ReviewedLine:
        return self._lines[self._whose]

    def enter(self) -> None:
        """Each part is shown as it becomes known: the games' reviews, then the best line."""
        for line in sorted(self._lines.values(), key=lambda line: line is not self._line):
            self.scheduler.work(self._coach.reviewing(line.record, line.games), partial(self._reviewed, line))
            self.scheduler.work(line.explaining_mistakes(self._coach))
        self.scheduler.work(searching(self._line.games[0]), self._found_best)

    def cover(self) -> None:
        self._watching = False
        self.scheduler.cancel(self._step)

    def model(self) -> ReviewModel:
        line, at = self._line, self._at
        reason = line.reasons.get(at)
        turns_on_the_count = reason and reason.theme is Theme.COUNTING
        unseen = line.games[at].unseen if at < line.last and (self._unfolded or turns_on_the_count) else None
        return ReviewModel(
            TableModel(line.games[: at + 1], previews=True, tags=self._tags(), unseen=unseen),
            at,
            line.last,
            self._move(),
            lesson_link(reason, line.record.rules),
            Button("close-review", _("Close the review"), Do.BACK),
            Button("previous-move", _("Previous move"), Browse(at - 1), enabled=at > 0),
            Button("next-move", _("Next move"), Browse(at + 1), enabled=at < line.last),
            self._actions(),
            Button(
                "more",
                _("Less") if self._unfolded else pgettext("More", "the opposite of Less"),
                Do.MORE,
                "quiet",
                on=self._unfolded,
            ),
            self._line_buttons(),
            self._account if self._unfolded else None,
        )

    def take(self, command: Command) -> None:
        marked = self._line.mistakes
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
            case Do.MORE:
                self._unfolded = not self._unfolded
            case Do.READ:
                self.announcer.say(narration.whole_table(self._line.games[self._at], previews=True))
            case _:
                super().take(command)

    def _reviewed(self, line: ReviewedLine, review: Review | None) -> None:
        line.review = review
        if line is self._line:
            self._open_line()

    def _found_best(self, best: BestLine) -> None:
        own = self._line.record
        self._lines[Whose.BEST] = ReviewedLine(
            Record("", 0, own.deal, own.rules, best.moves, score=best.score)
        )
        if self._asked.line == Whose.BEST and self._at == min(self._asked.at, self._line.last):
            self._whose, self._account = Whose.BEST, None
            self._go(self._asked.at)

    def _open_line(self) -> None:
        line = self._line
        self._account = account_of(line, line.review) if line.review else None
        worst = costliest(line.review) if line.review and self._seeking else None
        self._go(self._at if worst is None else worst)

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
        if at in line.mistakes:
            finish(line.explaining([at], self._coach))
        self.announcer.say(sentences(*self._move()))

    def _move(self) -> Move:
        line, at = self._line, self._at
        game = line.games[at]
        if at == line.last or game.hole is None:
            ended = (
                _("The cards scored {score}, before any time bonus.", score=number(game.score))
                if line.record.finished
                else _("The game was given up here.")
            )
            return Move(_("The end"), ended, "", "", "")
        seat, title = Seat(line.record.moves[at]), _("Move {move} of {moves}", move=at + 1, moves=line.last)
        told, appraisal = _placed(game.hole, seat), line.appraisal(at)
        if not (appraisal and line.review):
            return Move(title, told, "", "", self._why_ungraded())
        grade = N_("Costliest") if at == costliest(line.review) else _GRADES.get(appraisal.grade(seat))
        aside = "" if grade else luck(line.review.moves[at].luck, appraisal.scale)
        reason = line.reasons.get(at)
        why = sentences(
            reasons.sentence(reason) if reason else "",
            _("This is where your two games part.") if self._others_move() else "",
        )
        return Move(
            labels(title, grade() if grade else ""),
            "" if reason else told,
            judgement(appraisal, seat),
            why,
            aside,
        )

    def _why_ungraded(self) -> str:
        record = self._line.record
        if self._whose is Whose.BEST:
            return _(
                "This is the most that these cards could score for someone who knew their order. It is "
                "hindsight: "
                "nobody can expect it, and many of its moves would be bad ones without that knowledge."
            )
        if can_review(record):
            return _("The coach is going through the game…")
        return common.NO_ADVICE() if record.finished else _("The coach reviews finished games only.")

    def _others_move(self) -> Seat | None:
        """Where the other player put this card, at the move where the two games part."""
        other = self._lines.get(Whose.FRIEND if self._whose is Whose.YOU else Whose.YOU)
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
            better = seat is appraisal.best and not appraisal.is_as_good(played)
            caption = _("played") if seat is played else _("best") if better else ""
            if seat is self._others_move():
                caption = _("friend") if self._whose is Whose.YOU else _("you")
            return Tag(caption, figure(appraisal, seat), better, seat is played)

        return {seat: tag(seat) for seat in Seat}

    def _actions(self) -> tuple[Button, ...]:
        marked = self._line.mistakes
        action = Button("review-action", _("Stop") if self._watching else _("Watch"), _Do.WATCH)
        if self._at in marked and not self._watching:
            theirs = self._friend if self._whose is Whose.FRIEND else None
            retry = ToRetry(friend_entry(theirs) if theirs else self._asked.game, self._at)
            action = Button("review-action", _("Try again"), Open(retry), "primary")
        following = Button("next-mistake", _("Next mistake"), _Do.NEXT_MISTAKE)
        return (action, following) if set(marked) - {self._at} else (action,)

    def _line_buttons(self) -> tuple[Button, ...]:
        def button(whose: Whose) -> Button:
            line = self._lines.get(whose)
            score = (
                "…" if not line else number(line.games[-1].score) if line.record.finished else _("gave up")
            )
            name = self._friend.name if self._friend and whose is Whose.FRIEND else ""
            label = set_apart(name) if name else _LABELS[whose]()
            return Button(f"line-{whose}", label, Pick(whose), "", score, bool(line), whose is self._whose)

        shown: list[Whose] = [whose for whose in self._lines if whose is not Whose.BEST]
        if self._unfolded or self._whose is Whose.BEST:
            shown.append(Whose.BEST)
        return () if shown == [Whose.YOU] else tuple(map(button, shown))


def _placed(card: Card, seat: Seat) -> str:
    return _PLACED[seat](card=rank_name(card))


def build(frame: Frame, route: ToReview, services: Services) -> Screen | None:
    own, friend = services.player.history.filed_as(route.game), services.friends.result_as(route.friend)
    if own and own.finished and not route.friend:
        friend = services.friends.rival_of(own)
    return ReviewScreen(frame, route, own, friend, services.coach) if own or friend else None
