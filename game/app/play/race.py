"""The live line of who is ahead, against any rival."""

from game.app.play.table import Gap
from game.engine.game import Game
from game.player.games.rival import Rival, lead
from game.text.friends import race
from game.text.opponents import name_of


class Race:
    def __init__(self, rival: Rival) -> None:
        self.rival = rival
        self._theirs = rival.record.replay()
        self._leads: dict[str, int] = {}

    def gap(self, game: Game, milliseconds: int) -> Gap:
        """With both time bonuses as they now stand, so that the last line shown is the result."""
        if game.moves not in self._leads:
            self._leads = {game.moves: lead(game, self._theirs)}
        points, rival = self._leads[game.moves] + self.rival.bonus_lead(milliseconds), self.rival
        name = rival.name if rival.opponent is None else name_of(rival.opponent)
        return Gap(points, race(points, name), rival.opponent)
