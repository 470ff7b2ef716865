"""Whatever a reader is given, it returns a value or raises its own clear error, and does nothing else."""

import json
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from game import Game
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from game.player.backup import restoring, salvaging
from game.player.errors import BackupError, DamagedError, LinkError, NewerVersionError
from game.player.games.record import (
    Offer,
    Record,
    SentGame,
    read_record,
    replayed,
    rivals_record,
    write_record,
)
from game.player.sharing import base32, challenge
from game.player.sharing.friends import Added
from game.player.storage.store import checksum
from tests.games import DATA, read_offer
from tests.player.device import TODAY, Device, write_backup

BACKUP = (DATA / "formats/backup-1.json").read_text("utf-8")
STORAGE = json.loads((DATA / "formats/storage-1.json").read_text("utf-8"))
CODES = (DATA / "formats/challenges-1.txt").read_text("utf-8").split()
LINES = json.loads(BACKUP)["games"]
LINKS = ["#deal=482113", "#daily=2026-12-25", "8 Mar 2026", f"#deck={LINES[-1].split()[3]}", *CODES]

noise = st.text(max_size=6) | st.text("0123456789-,LMR %=#Q", max_size=14)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | noise,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["version", "rules", "theme"]), inner)
    ),
    max_leaves=5,
)


@st.composite
def spoiled(draw, samples):
    text = draw(st.sampled_from(samples))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(noise) + text[start + draw(st.integers(0, 12)) :]


def outcome(read, *errors):
    try:
        return read()
    except errors as error:
        message = str(error)
    assert 10 < len(message) < 200
    return None


@settings(max_examples=400)
@given(st.text() | spoiled(LINKS))
def test_the_link_reader(text):
    offer = outcome(lambda: read_offer(text), LinkError)
    assert offer is None or (isinstance(offer, Offer) and (offer.deal or offer.rules))


def test_the_challenge_reader_behind_a_good_checksum():
    """Random digits are never a whole game, so these codes are of real games, nearly whole or spoiled."""
    kinds = Counter()

    @settings(max_examples=200)
    @given(st.integers(1, 999), st.randoms(use_true_random=True), st.integers(-1, 1), st.booleans())
    def check(deal, chance, extra_moves, is_spoiled):
        game = Game.deal(numbered_deck(deal))
        while not game.is_over:
            game = game.place(chance.choice("LMR"))
        moves = (game.moves + "L")[: len(game.moves) + extra_moves]
        body = challenge.write_challenge(Record("", 0, deal, game.rules, moves))[:-7]
        if is_spoiled:
            at = chance.randrange(3, len(body))
            body = body[:at] + chance.choice(base32.DIGITS + "U") + body[at + 1 :]
        offer = outcome(lambda: read_offer(body + base32.check(body, 7)), LinkError)
        kinds[bool(offer)] += 1
        if offer:
            assert rivals_record(Record("", 0, offer.deal, offer.rules), offer.rival).finished
        if not is_spoiled:
            assert offer == (None if extra_moves else Offer(deal, game.rules, SentGame(moves, 0, False)))

    check()
    assert min(kinds[True], kinds[False]) >= 20


@settings(max_examples=400)
@given(spoiled([line[:-9] for line in LINES] + [f"2{line[1:-9]} zone=60 later=a=b" for line in LINES]))
def test_the_save_reader_behind_a_good_checksum(body):
    record = outcome(
        lambda: replayed(read_record(f"{body} {checksum(body)}")), DamagedError, NewerVersionError
    )
    assert record is None or read_record(write_record(record)) == record


@given(st.sampled_from(sorted(STORAGE)), st.data())
def test_a_page_loads_over_any_one_spoiled_entry_and_loses_no_other(key, data):
    device = Device()
    device.storage.data.update(
        STORAGE | {key: data.draw(spoiled([STORAGE[key]]) | json_values.map(json.dumps))}
    )
    player = device.tab()
    games = sum(map(len, player.history.shelves().values())) + len(player.history.unfinished())
    assert games >= 5
    assert player.history.streak(TODAY) in (0, 1)
    assert json.loads(write_backup(player))["version"] == 1


@settings(max_examples=200)
@given(
    st.binary()
    | spoiled([BACKUP]).map(str.encode)
    | st.builds(
        lambda name, value: json.dumps(json.loads(BACKUP) | {name: value}).encode(),
        st.sampled_from(sorted(json.loads(BACKUP))),
        json_values,
    )
)
def test_the_backup_reader(data):
    device, strict = Device(), Device()
    restored = outcome(lambda: finish(salvaging(device.tab(), data)), BackupError)
    kept = [key for key in device.storage.data if ":game:" in key or ":playing:" in key]
    assert len(kept) == restored.games[Added.NEW] if restored else not device.storage.data
    is_sound = restored is not None and not (restored.damaged or restored.cut)
    assert (outcome(lambda: finish(restoring(strict.tab(), data)), BackupError) is not None) == is_sound
    assert strict.storage.data == (device.storage.data if is_sound else {})
