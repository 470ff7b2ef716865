"""Where a drill's positions come from: repeats that are due, the player's own mistakes, then new ones."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app.shell.coaching import Coach, lacks_grade
from game.coach.clues import Why
from game.coach.drills import generating, is_clear
from game.coach.lessons import lessons
from game.coach.slices import Work
from game.coach.thumb import Theme
from game.engine.hands import Seat
from game.engine.rules import Rules
from game.player.games import grading
from game.player.games.drill_log import DrillLog, read_position, write_position
from game.player.games.record import Record, oldest_first
from game.player.games.stats import Shelf
from game.player.player import Player

# A player with no games yet is drilled on the rules of thumb that are worth most.
_FIRST_RULES = 3


class Origin(StrEnum):
    REPEAT = auto()
    OWN = auto()
    NEW = auto()


def finding(
    player: Player, coach: Coach, theme: Theme | None, number: int, avoid: str
) -> Work[tuple[str, Origin]]:
    """The position for the question of this number. With a theme, repeats are left for another drill."""
    rules, log = player.settings.rules, DrillLog(player.store, player.world.today())
    for position in () if theme else log.due(rules):
        if position != avoid and (yield from _is_fair(position, coach)):
            return position, Origin.REPEAT
    games = yield from _recent_games(player, coach, rules)
    asked = {*log.answers(), avoid}
    for position in _own_mistakes(games, theme):
        if position not in asked and (yield from _is_fair(position, coach)):
            return position, Origin.OWN
    if theme is None:
        habit, taught = grading.costliest_habit(games), lessons(rules)[:_FIRST_RULES]
        theme = habit.theme if habit else taught[number % len(taught)].theme
    while True:
        deal, moves = yield from generating(theme, rules, player.world.random_below)
        position = write_position(Record("", 0, deal, rules, moves))
        if (yield from _is_fair(position, coach)):
            return position, Origin.NEW


def _recent_games(player: Player, coach: Coach, rules: Rules) -> Work[list[Record]]:
    """Oldest first. Each call grades the newest that the coach has not seen, which keeps it ahead."""
    shelves = yield from player.history.shelving()
    finished = [
        game
        for shelf in Shelf
        if shelf is not Shelf.ABANDONED
        for game in shelves[shelf][-grading.GAMES_GRADED :]
    ]
    games = oldest_first((game for game in finished if game.rules == rules), player.world.epoch())[
        -grading.GAMES_GRADED :
    ]
    ungraded = [at for at, game in enumerate(games) if lacks_grade(game)]
    if ungraded and (record := player.history.filed(games[ungraded[-1]])):
        games[ungraded[-1]] = yield from coach.grading(record)
    return games


def _own_mistakes(games: list[Record], theme: Theme | None) -> Iterator[str]:
    for record in reversed(games):
        for at, decider in grading.moves_to_drill(record):
            if theme in (None, decider):
                yield write_position(record._replace(moves=record.moves[:at]))


def _is_fair(position: str, coach: Coach) -> Work[bool]:
    """Whether its answer is clear, and the coach can say why. What is stored is not trusted."""
    try:
        game = read_position(position).replay()[-1]
    except ValueError:
        return False
    if not is_clear((yield from coach.appraising(game))):
        return False
    for seat in Seat:
        reason = yield from coach.explaining(game, seat)
        if reason and reason.kind is Why.OTHER:
            return False
    return True
