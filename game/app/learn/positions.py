"""Where a run's positions come from: repeats that are due, the player's own mistakes, then new ones."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.app.shell.coaching import Coach, lacks_grade
from game.coach.advice import can_advise
from game.coach.difficulty import difficulty, judging_fair, level_after, posing
from game.coach.drills import is_clear
from game.coach.slices import Work
from game.engine.game import Game
from game.engine.rules import STANDARD, Rules
from game.player.games import grading
from game.player.games.drill_log import DrillLog, have_same_points, read_position, write_position
from game.player.games.record import Record, oldest_first
from game.player.games.runs import Origin, Run
from game.player.games.stats import Shelf
from game.player.player import Player

# A repeat waits until the run is as hard as it is. But every third place takes one of any difficulty,
# so that even the shortest run brings one back.
_REPEAT_EVERY = 3
# The coach takes a moment over each, and a run's first position is found while the player waits.
_MOST_WEIGHED = 6


def rules_to_learn(player: Player) -> Rules:
    """The player's points, or if those are beyond the coach, the standard ones."""
    return player.settings.rules if can_advise(player.settings.rules) else STANDARD


def finding(player: Player, coach: Coach, run: Run | None) -> Work[tuple[str, Origin]]:
    """The position that follows this run's answered one, or else the first of a new run."""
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
