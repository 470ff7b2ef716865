"""How a history comes into a copy's space. Nothing is taken from a space that another copy may be using."""

from game.coach.slices import Work, finish, portion
from game.engine.rules import STANDARD, Rules, write_rules
from game.player.backup import Restored, collecting, merging
from game.player.backup_file import Contents, checking
from game.player.games.record import Field, Record
from game.player.player import Player
from game.player.storage import spaces
from game.player.storage.settings import Settings
from game.player.storage.store import ELSEWHERE, FILED


def move_in(player: Player, address: str, earlier: Rules | None) -> None:
    """On an address's first visit under these points. `earlier` are those that it had before, if any."""
    store = player.store
    if earlier:
        old = store.beside(spaces.space_of(earlier))
        finish(bringing(player, earlier, is_same_site=True))
        spaces.leave(old, address)
        # A release that lists no addresses may still be using the standard space.
        if earlier != STANDARD and not spaces.addresses(old) and not store.get(ELSEWHERE):
            for name in old.names(""):
                old.remove(name)
    elif not spaces.addresses(store):
        _copy_own_games(player)
    spaces.settle(store, address)


def bringing(player: Player, rules: Rules, is_same_site: bool = False) -> Work[Restored]:
    """Copy in the whole history that is kept under these points. What counted there goes on counting."""
    store = player.store
    contents = yield from portion(_reading(player, rules), 0, 0.5)
    for games in (contents.games, contents.unfinished):
        games[:] = (game.with_field(Field.COUNTS, 1) if game.rules == rules else game for game in games)
    if not is_same_site:
        _leave_house_rules(contents)
    store.put(ELSEWHERE, write_rules(rules))
    restored = yield from portion(merging(player, contents), 0.5, 1)
    if restored.all_fitted:
        store.remove(ELSEWHERE)
    return restored


def _copy_own_games(player: Player) -> None:
    """An earlier release kept every copy's games in the standard space."""
    rules, contents = player.settings.default_rules, finish(_reading(player, STANDARD))
    contents.games = [game for game in contents.games if game.rules == rules]
    contents.unfinished = [
        game for game in contents.unfinished if game.rules == rules and _is_unstamped(game)
    ]
    contents.friends = [result for result in contents.friends if result.record.rules == rules]
    _leave_house_rules(contents)
    contents.set_aside = []
    if contents.games or contents.unfinished:
        finish(merging(player, contents))
    elif player.store.beside(spaces.space_of(STANDARD)).names(FILED):
        player.store.put(ELSEWHERE, write_rules(STANDARD))


def _leave_house_rules(contents: Contents) -> None:
    """They were chosen on another site, and would replace this one's points."""
    contents.settings = {
        name: value for name, value in contents.settings.items() if not name.startswith("rules")
    }


def _is_unstamped(game: Record) -> bool:
    """A stamp in the standard space shows that the game is paused on a standard site."""
    return game.field(Field.COUNTS) is None


def _reading(player: Player, rules: Rules) -> Work[Contents]:
    """What this browser has stored need not be replayed."""
    store, contents = player.store.beside(spaces.space_of(rules)), Contents(check=lambda record: record)
    parts = yield from portion(collecting(store, Settings(store, rules)), 0, 0.5)
    yield from portion(checking(parts, contents), 0.5, 1)
    return contents
