"""The order in which deals are listed."""

from datetime import date, timedelta

from game.player.games.record import Record
from game.player.player import Player

_DAY_MILLISECONDS = 86_400_000


def recency(record: Record, player: Player) -> tuple[date, bool, int]:
    """A daily deal has a date of its own. Any other has only the day on which its result came."""
    if isinstance(record.deal, date):
        return record.deal, True, 0
    now = player.world.epoch()
    # A result from the future was dated by a wrong clock.
    days_ago = abs(now - record.started) // _DAY_MILLISECONDS
    return player.world.today() - timedelta(min(days_ago, 36_500)), False, record.started
