import json
from itertools import permutations

import pytest

from game import Rules
from game.coach.slices import finish
from game.player.backup import MAX_BYTES, recovering, restoring, salvaging
from game.player.errors import BackupError
from game.player.games.match import Match
from game.player.games.record import Offer, Practice, read_record, write_record
from game.player.games.stats import Shelf
from game.player.sharing import friends
from game.player.sharing.friends import Added, Friends
from game.player.sharing.results import as_result
from game.player.storage.settings import ColourScheme
from tests.games import DATA, sent_game
from tests.player.device import TODAY, Device, erase, write_backup


def restore(player, text):
    games = finish(restoring(player, text if isinstance(text, bytes) else text.encode())).games
    return games[Added.NEW], games[Added.KNOWN]


@pytest.fixture
def backup():
    other = Device(seed=1)
    player = other.tab()
    other.time = 1e6
    for deal in (1, 2, TODAY):
        other.play(player, deal)
    other.play(player, 3, moves=4).abandon()
    other.play(player, 4, moves=4)
    player.settings.choose_rules(Rules(seven=8))
    player.settings.choose_theme(ColourScheme.DARK)
    player.store.set_aside("game:x\n“damaged”")
    return write_backup(player)


def test_a_backup_carries_everything(player, backup):
    assert restore(player, backup) == (5, 0)
    assert json.loads(write_backup(player)) == json.loads(backup)
    assert player.history.streak(TODAY) == 1


def test_restoring_merges_and_twice_is_the_same_as_once(device, player, backup):
    device.play(player, 2)
    device.play(player, 9)
    player.settings.choose_theme(ColourScheme.LIGHT)
    restore(player, backup)
    once = dict(device.storage.data)
    assert restore(player, backup) == (0, 5)
    assert device.storage.data == once
    shelves = player.history.shelves()
    assert [record.deal for record in shelves[Shelf.COUNTED]] == [2, 9, 1, TODAY]
    assert [record.deal for record in shelves[Shelf.PRACTICE]] == [2]
    assert (player.settings.theme, player.settings.rules) == (ColourScheme.LIGHT, Rules(seven=8))


def test_of_two_copies_of_a_game_the_further_one_stays(device, player):
    sitting = device.play(player, 1, moves=3)
    early = write_backup(player)
    device.go_on(sitting)
    late = write_backup(player)
    for order in ((early, late), (late, early)):
        other = Device().tab()
        for text in order:
            restore(other, text)
        assert write_backup(other) == late


def test_help_and_the_loss_that_it_cost_outlast_any_other_copy_in_any_order(device, player):
    sitting = player.deal(Offer(1), opponent=0, in_match=True)
    device.go_on(sitting, moves=5)
    before = write_backup(player)
    sitting.undo()
    finish(player.ladder.updating())
    elsewhere = Device()
    restore(other := elsewhere.tab(), before)
    elsewhere.go_on(other.sit(other.history.unfinished()[0]))
    assert finish(other.ladder.updating()) == Match(wins=1)
    merged = set()
    for order in permutations((before, write_backup(player), write_backup(other))):
        third = Device().tab()
        for text in order:
            restore(third, text)
        [game] = third.history.shelves()[Shelf.PRACTICE]
        assert (game.practice, finish(third.ladder.updating())) == (Practice.HELPED, Match(losses=1))
        merged.add(write_backup(third))
    assert len(merged) == 1


def test_a_restored_score_is_recomputed(player, backup):
    contents = json.loads(backup)
    true = read_record(contents["games"][0])
    contents["games"][0] = write_record(true._replace(score=9_999, given_away=0))
    restore(player, json.dumps(contents))
    assert player.history.shelves()[Shelf.COUNTED][0] == true


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_file_that_an_editor_saved_again_reads_the_same(player, backup, encoding, indent):
    text = json.dumps(json.loads(backup), indent=indent, sort_keys=True, ensure_ascii=False)
    restore(player, f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert write_backup(player) == backup


def test_a_backup_is_ascii_so_no_code_page_can_change_it(backup):
    assert backup.isascii()


def edited(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


def with_impossible_moves(text):
    games = json.loads(text)["games"]
    return edited(games=[*games, write_record(read_record(games[0])._replace(moves="L" * 49))])(text)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "is empty"),
        (lambda _: b"\x89PNG\r\n\x1a\n\xff", "not a Quick Seven backup"),
        (lambda _: '{"games": []}', "not a Quick Seven backup"),
        (lambda _: "[" * 100_000, "not a Quick Seven backup"),
        (lambda text: text[:400], "cut short or damaged, at line"),
        (
            lambda text: text.replace(" 4 21,7", " 5 21,7"),
            "Game 5 in that backup is damaged",
        ),
        (with_impossible_moves, "Game 5 in that backup is damaged"),
        (edited(version=2), "newer version"),
        (edited(version="1"), "“version” is damaged"),
        (edited(games=[1]), "“games” is damaged"),
        (edited(settings={"version": 1, "theme": "pink"}), "“settings” is damaged"),
        (lambda _: bytes(MAX_BYTES + 1), "larger than 20 MB"),
    ],
)
def test_a_bad_file_changes_nothing_and_names_the_cause(device, player, backup, spoil, cause):
    device.play(player, 9)
    before = dict(device.storage.data)
    with pytest.raises(BackupError, match=cause):
        restore(player, spoil(backup))
    assert device.storage.data == before


def large_backup(games, results):
    """Oldest first, with a friend on each of the player's deals."""
    player = Device().tab()
    for number in range(1, games + 1):
        player.history.file(sent_game(number)._replace(id=f"{number:x}", started=number))
    theirs = (
        as_result(sent_game(number, milliseconds=9)._replace(started=number))
        for number in range(1, results + 1)
    )
    finish(Friends(player).adding(list(theirs)))
    return write_backup(player).encode()


def test_a_restore_lists_storage_no_more_often_for_being_long_and_its_bar_moves_to_the_end():
    listings = []
    for size in (4, 40):
        device = Device()
        steps = list(salvaging(device.tab(), large_backup(size, size)))
        listings.append(device.storage.listings)
    assert listings[0] == listings[1]
    assert (steps == sorted(steps), sum(step > 0.995 for step in steps) < 3) == (True, True)


def test_when_not_all_fit_the_newest_stay_and_the_count_is_true(device, player, monkeypatch):
    backup = large_backup(6, 4)
    device.storage.room = 4
    restored = finish(salvaging(player, backup))
    assert (restored.games, restored.friends) == ({Added.NEW: 4, Added.NO_ROOM: 2}, {Added.NO_ROOM: 4})
    assert [record.deal for record in player.history.shelves()[Shelf.COUNTED]] == [3, 4, 5, 6]
    device.storage.room = 99
    monkeypatch.setattr(friends, "MOST_RESULTS", 3)
    assert finish(salvaging(player, backup)).friends == {Added.NEW: 3, Added.NO_ROOM: 1}
    assert [result.record.deal for result in finish(Friends(player).gathering())] == [2, 3, 4]


def test_what_an_older_release_set_aside_is_read_again_from_a_backup_and_from_storage(device, player):
    old = json.loads((DATA / "formats/backup-1.json").read_text("utf-8"))
    aside = [f"game:{deal}:a\n{write_record(sent_game(deal))}" for deal in (1, 2)]
    restored = finish(salvaging(player, json.dumps(old | {"set_aside": [*aside, "game:3:a\n?"]}).encode()))
    assert (restored.games[Added.NEW], len(player.store.names("damaged:"))) == (8, 1)
    erase(player)
    assert player.store.names("damaged:") == set()
    for text in (*aside, "game:3:a\n?"):
        player.store.set_aside(text)
    assert (finish(recovering(player)), len(player.store.names("damaged:"))) == (2, 1)


def test_a_backup_cut_anywhere_gives_all_that_is_whole_and_names_the_rest(backup):
    whole = json.loads(backup)
    whole["entries"] = {"drills": '{"version": 1, "answers": [["1 x L", "2026-12-01", 0]]}', "name": "Zoë"}
    text = json.dumps(whole, indent=1)

    def cut_at(end):
        player = Device().tab()
        restored = finish(salvaging(player, text[:end].encode()))
        assert restored.damaged == 0
        return restored.broken, json.loads(write_backup(player))

    assert cut_at(-1) == ([], whole)
    assert cut_at(text.index("Zo")) == (
        ["entries"],
        whole | {"entries": {"drills": whole["entries"]["drills"]}},
    )
    broken, kept = cut_at(text.index(whole["games"][2]) + 9)
    assert broken == ["games", "unfinished", "set_aside", "entries"]
    assert (kept["games"], kept["settings"]) == (whole["games"][:2], whole["settings"])


def test_of_two_games_that_were_left_one_waits_and_the_other_is_listed(device, player):
    other = Device(seed=1)
    other.time = 9_000
    other.tab().history.leave(other.play(other.tab(), 2, moves=3).record)
    player.history.leave(device.play(player, 1, moves=3).record)
    restore(player, write_backup(other.tab()))
    assert [
        game.deal for game in (*player.history.unfinished(), *player.history.shelves()[Shelf.ABANDONED])
    ] == [2, 1]
