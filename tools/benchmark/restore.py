"""Restoring a backup and reading a chat, at two sizes, to show that each grows only as its input does."""

import json
import random
from collections.abc import Iterator
from statistics import median

from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from game.engine.rules import STANDARD
from game.player.backup_file import FORMAT, VERSION
from game.player.games.record import Record, write_record
from game.player.sharing.friends import friend_entry
from game.player.sharing.results import as_result
from tools.benchmark.harness import Bench, load, settle
from tools.benchmark.report import Table, at_most

SIZES = (1_000, 10_000)
CLICK = "ids => ids.forEach(id => document.getElementById(id).click())"
TIME_FILE = """async ([text, input, status, outcome]) => {
  const chosen = new DataTransfer(), said = document.getElementById(status), start = performance.now();
  chosen.items.add(new File([text], "file"));
  Object.assign(document.getElementById(input), { files: chosen.files }).dispatchEvent(new Event("change"));
  while (!said.textContent.includes(outcome)) {
    await new Promise((changed) => new MutationObserver(changed).observe(said, { childList: true }));
  }
  return performance.now() - start;
}"""


def files(size: int) -> tuple[str, str]:
    """A backup of so many games with a friend's result on each deal, and a chat with as many more."""
    chance = random.Random(7)

    def played(deal: int) -> Record:
        game = Game.deal(numbered_deck(deal))
        while not game.is_over:
            game = game.place(chance.choice(SEATS))
        return Record(f"{deal:x}", deal, deal, STANDARD, game.moves, 50_000, score=game.score)

    deals = range(1, size + 1)
    theirs = [as_result(played(deal)) for deal in deals]
    backup = {
        "format": FORMAT,
        "version": VERSION,
        "games": [write_record(played(deal)) for deal in deals],
        "unfinished": [],
        "set_aside": [],
        "entries": {friend_entry(result): write_record(result.record) for result in theirs},
    }
    return json.dumps(backup), "\n".join(result.code for result in theirs)


def visit(bench: Bench, backup: str, chat: str) -> tuple[float, float]:
    """The chat is read beside the restored games, once their friends' results have been taken away."""
    with bench.new_profile() as context:
        load(page := context.new_page(), bench.packed_url)
        settle(page)
        page.evaluate(CLICK, ["open-settings", "open-backup"])
        restore = page.evaluate(TIME_FILE, [backup, "restore-file", "backup-status", "Restored"])
        page.evaluate(
            "Object.keys(localStorage).forEach(key => /:friend:/.test(key) && delete localStorage[key])"
        )
        page.evaluate(CLICK, ["close-backup", "close-settings", "open-friends"])
        return restore, page.evaluate(TIME_FILE, [chat, "chat-file", "friends-status", "Added"])


def measure(bench: Bench) -> Iterator[Table]:
    small, large = map(files, SIZES)
    times = bench.interleave({"small": lambda: visit(bench, *small), "large": lambda: visit(bench, *large)})
    rows = []
    for at, name in enumerate(("Restoring games, and as many results", "Reading a chat of results")):
        few, many = (median(each[at] for each in times[size]) / 1_000 for size in ("small", "large"))
        rows.append(
            [name, f"{few:.1f} s", f"{many:.1f} s", f"{many / few:.1f}", at_most(many / few, 12, "12")]
        )
    yield Table("Long jobs", ["Job", *(f"{size:,}" for size in SIZES), "Ratio", "Target"], rows)
