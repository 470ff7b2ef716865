"""A rival's game, shown card for card beside the player's."""

from collections.abc import Sequence

from game.app.play.table import RivalScore
from game.engine.game import Game
from game.player.games.rival import Rival, scored_on


class Race:
    def __init__(self, rival: Rival) -> None:
        self.rival = rival
        self._theirs = rival.record.replay()
        self._latest: tuple[str, RivalScore] | None = None

    def score(self, line: Sequence[Game]) -> RivalScore:
        """The clock asks at every tick, so it is worked out once a move."""
        moves = line[-1].moves
        if self._latest is None or self._latest[0] != moves:
            self._latest = moves, self._score(line)
        return self._latest[1]

    def _score(self, line: Sequence[Game]) -> RivalScore:
        """On the cards that this line has played, so that it gives away none that is to come."""
        rival, game = self.rival, line[-1]
        earlier = line[-2].played if game.moves else game.played
        latest = game.deck[earlier : game.played]
        scored = scored_on(game, self._theirs)
        return RivalScore(
            rival.name,
            rival.opponent,
            sum(event.points for event in scored),
            rival.record.bonus if rival.with_bonus else 0,
            tuple(event for event in scored if event.card in latest),
        )
