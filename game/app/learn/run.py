"""A run: drills that get harder, until the third miss. It never touches the player's games."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from game.app.learn.drill import Drill
from game.app.play.mode import Panel, RunScore, Way
from game.app.play.play import PlayScreen
from game.app.shell.coaching import Coach, lacks_grade
from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import Route, ToRun, ToRunEnd
from game.app.shell.screen import Screen, Services
from game.coach.advice import can_advise
from game.coach.drills import difficulty, is_clear, is_exception, judging_fair, level_after, posing
from game.coach.slices import Work, finish
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import STANDARD, Rules
from game.player.games import grading
from game.player.games.record import Record, oldest_first
from game.player.games.runs import (
    LIVES,
    DrillLog,
    Origin,
    Run,
    Runs,
    have_same_points,
    read_position,
    write_position,
)
from game.player.games.stats import Shelf
from game.player.player import Player
from game.text.catalogue import N_, _, sentences
from game.text.figures import number
from game.text.lessons import best_run, lives_left

# A repeat waits until the run is as hard as it is. But every third place takes one of any difficulty,
# so that even the shortest run brings one back.
_REPEAT_EVERY = 3
# The coach takes a moment over each, and a run's first position is found while the player waits.
_MOST_WEIGHED = 6


def rules_to_learn(player: Player) -> Rules:
    """The player's points, or if those are beyond the coach, the standard ones."""
    return player.settings.rules if can_advise(player.settings.rules) else STANDARD


def finding(player: Player, coach: Coach, run: Run | None) -> Work[tuple[str, Origin]]:
    """The position that follows this run's answered one, or else the first of a new run.

    Repeats that are due come first, then the player's own mistakes, and then new positions.
    """
    rules, log = rules_to_learn(player), DrillLog(player.store, player.world.today())
    level, place = (level_after(run.right), run.right + run.misses + 1) if run else (level_after(0), 1)
    for hardness, position in (yield from _weighing(log.due(rules), coach, log)):
        if hardness <= level or place % _REPEAT_EVERY == 0:
            return position, Origin.REPEAT
    asked, games = log.answers(), (yield from _recent_games(player, rules))
    own = (position for position in _own_mistakes(games) if position not in asked)
    for hardness, position in (yield from _weighing(own, coach, log)):
        game = _game_at(position)
        if hardness <= level and (yield from judging_fair(game, (yield from coach.appraising(game)))):
            return position, Origin.OWN
    deal, moves = yield from posing(level, rules, player.world.random_below)
    return write_position(Record("", 0, deal, rules, moves)), Origin.NEW


def catching_up(player: Player, coach: Coach) -> Work[None]:
    """Grade the newest game that the coach has not seen, so that its mistakes can be asked."""
    games = yield from _recent_games(player, rules_to_learn(player))
    for record in islice(filter(lacks_grade, reversed(games)), 1):
        yield from coach.grading(record)


def _weighing(positions: Iterable[str], coach: Coach, log: DrillLog) -> Work[list[tuple[int, str]]]:
    """The first few with their difficulties, the easiest first. One with no clear answer is put away."""
    weighed: list[tuple[int, str]] = []
    for position in positions:
        try:
            game = _game_at(position)
        except ValueError:
            log.put_away(position)
            continue
        appraisal = yield from coach.appraising(game)
        if is_clear(appraisal):
            weighed.append((difficulty(game, appraisal), position))
        else:
            log.put_away(position)
        if len(weighed) == _MOST_WEIGHED:
            break
    return sorted(weighed, key=lambda pair: pair[0])


def _game_at(position: str) -> Game:
    return read_position(position).replay()[-1]


def _recent_games(player: Player, rules: Rules) -> Work[list[Record]]:
    """Oldest first."""
    shelves = yield from player.history.shelving()
    finished = (
        game
        for shelf in Shelf
        if shelf is not Shelf.ABANDONED
        for game in shelves[shelf][-grading.GAMES_GRADED :]
        if have_same_points(game.rules, rules)
    )
    return oldest_first(finished, player.world.epoch())[-grading.GAMES_GRADED :]


def _own_mistakes(games: list[Record]) -> Iterator[str]:
    for record in reversed(games):
        for at in grading.moves_to_drill(record):
            yield write_position(record._replace(moves=record.moves[:at]))


_ORIGINS = {Origin.REPEAT: N_("You missed this one before."), Origin.OWN: N_("This is from your own game.")}


class RunMode(Drill):
    def __init__(self, run: Run, player: Player, coach: Coach) -> None:
        super().__init__(player.rehearse(read_position(run.position)), run.answer, coach)
        self._run = run
        self._player = player
        self._runs = Runs(player.store)
        self._is_exception = is_exception(self.sitting.game, finish(coach.appraising(self.sitting.game)))
        self._next: tuple[str, Origin] | None = None

    @property
    def _is_overtaken(self) -> bool:
        """Whether another tab has played on in this run. If so, this one counts nothing, and follows it."""
        return self._runs.latest() != self._run

    def route(self) -> Route:
        return ToRun(shows_last_miss=True)

    def play(self, seat: Seat) -> str:
        super().play(seat)
        if self._is_overtaken:
            return ""
        self._run = run = self._run.answered(seat, self.is_right)
        self._runs.keep(run)
        if not self.is_right or run.origin is not Origin.NEW:
            DrillLog(self._player.store, self._player.world.today()).note(run.position, self.is_right)
        return _("{count} right.", count=number(run.right)) if self.is_right else lives_left(run.lives)

    def ending(self) -> Route | None:
        return self.route() if self._is_overtaken else None

    def studying(self) -> Work[None]:
        yield from super().studying()
        if self.answer is None:
            yield from catching_up(self._player, self.coach)
        elif not (self._run.is_over or self._next):
            self._next = yield from finding(self._player, self.coach, self._run)

    def onward(self) -> Route | None:
        run = self._run
        if self.answer is None:
            return None
        if run.is_over:
            return ToRunEnd()
        if not self._is_overtaken:
            self._runs.keep(run.at(*(self._next or finish(finding(self._player, self.coach, run)))))
        return self.route()

    def panel(self) -> Panel:
        run, way_out = self._run, Button("leave", _("Back"), Way.LEAVE, "quiet")
        aloud = sentences(_("{count} right.", count=number(run.right)), lives_left(run.lives))
        run_score = RunScore(number(run.right), run.lives, LIVES, aloud)
        title = (_("New best!") if run.is_record else best_run(run.to_beat)) if run.to_beat else _("Run")
        if self.answer is None:
            return Panel(title, self._question(), way_out, run_score=run_score)
        onward = Button("onward", _("See your run") if run.is_over else _("Next"), Way.ONWARD, "primary")
        return Panel(title, self.verdict(), way_out, (onward,), run_score)

    def _question(self) -> str:
        origin = _ORIGINS.get(self._run.origin)
        return sentences(
            origin() if origin else "",
            _("Look at the cards to come.") if self._is_exception else "",
            _("Where does this card go?"),
        )


def build(route: ToRun, services: Services) -> Screen:
    player, runs = services.player, Runs(services.player.store)
    run = runs.latest()
    is_spent = run and run.is_over and not route.shows_last_miss
    if not run or is_spent or not can_advise(read_position(run.position).rules):
        run = Run(*finish(finding(player, services.coach, None)), to_beat=runs.best())
        runs.keep(run)
    return PlayScreen(RunMode(run, player, services.coach), services)


class _Do(Enum):
    AGAIN = auto()


class Bar(NamedTuple):
    label: str
    figure: str
    share: float
    """Of the longest bar."""


class RunEndModel(NamedTuple):
    figure: str
    headline: str
    is_record: bool
    bars: tuple[Bar, ...]
    """This run and the one that it was out to beat, if there was one."""
    actions: tuple[Button, ...]


class RunEndScreen(Screen):
    is_overlay = True
    survives_reload = True

    def __init__(self, route: ToRunEnd, services: Services, run: Run) -> None:
        super().__init__(route, services)
        self._run = run

    def enter(self) -> None:
        self.announcer.say(_headline(self._run))

    def take(self, command: Command) -> None:
        if command is _Do.AGAIN:
            self.navigator.replace(ToRun())
        else:
            super().take(command)

    def model(self) -> RunEndModel:
        run = self._run
        rows = (_("This run"), run.right), (_("Old best") if run.is_record else _("Best run"), run.to_beat)
        longest = max(run.right, run.to_beat)
        return RunEndModel(
            number(run.right),
            _headline(run),
            run.is_record,
            tuple(Bar(label, number(right), right / longest) for label, right in rows if run.to_beat),
            (Button("run-again", _("Run again"), _Do.AGAIN, "primary"), Button("done", _("Done"), Do.BACK)),
        )


def _headline(run: Run) -> str:
    if run.is_record:
        return _("New best!") if run.to_beat else _("Your first run. Now beat it!")
    if not run.right:
        return _("Have another go!")
    if run.right == run.to_beat:
        return _("You matched your best!")
    return _("{count} short of your best", count=number(run.to_beat - run.right))


def build_end(route: ToRunEnd, services: Services) -> Screen | None:
    run = Runs(services.player.store).latest()
    return RunEndScreen(route, services, run) if run and run.is_over else None
