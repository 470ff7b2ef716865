"""What a history of 10,000 games costs: room in storage, start-up, opening Records, and restoring it."""

import json
import random
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.engine.game import SEATS, Game
from game.engine.rules import STANDARD
from game.player.backup import FORMAT, VERSION
from game.player.games.history import entry_name
from game.player.games.record import Cache, Deal, Record, deck_of, write_record
from game.player.sharing.friends import friend_entry
from game.player.sharing.results import as_result
from game.player.storage.store import FILED, PREFIX
from tools.benchmark.harness import Bench, load, settle
from tools.benchmark.report import Table, at_most, compare

GAMES = 10_000
DAILY_STREAK = 365
PATIENCE_SECONDS = 30
# Half of what a browser gives, which leaves room for friends' results and for the origin's other sites.
QUOTA = 5 * 1024 * 1024 // 2
TIME_RECORDS = """async () => {
  const start = performance.now();
  document.getElementById("open-records").click();
  await new Promise((frame) => requestAnimationFrame(() => setTimeout(frame)));
  return performance.now() - start;
}"""
TIME_RESTORE = """async (text) => {
  for (const button of ["open-settings", "open-backup"]) document.getElementById(button).click();
  const chosen = new DataTransfer(), input = document.getElementById("restore-file");
  const said = document.getElementById("backup-status"), start = performance.now();
  chosen.items.add(new File([text], "file"));
  Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change"));
  while (!said.textContent.includes("Restored")) {
    await new Promise((changed) => new MutationObserver(changed).observe(said, { childList: true }));
  }
  return performance.now() - start;
}"""


class Visit(NamedTuple):
    start_up: float
    records: float


def played(deal: Deal, number: int, chance: random.Random) -> Record:
    """A whole game of random moves. The higher its number, the later it began."""
    game = Game.deal(deck_of(deal))
    while not game.is_over:
        game = game.place(chance.choice(SEATS))
    started, time = 1_700_000_000_000 + number * 100_000, chance.randrange(30_000, 90_000)
    return Record(
        f"{chance.getrandbits(48):012x}", started, deal, STANDARD, game.moves, time, score=game.score
    )


def long_history() -> dict[str, str]:
    """The last of its games are a year of daily deals up to yesterday."""
    chance, entries = random.Random(7), {}
    for number in range(GAMES):
        days_ago = GAMES - number
        deal: Deal = chance.randrange(1, 10**9)
        if days_ago <= DAILY_STREAK:
            deal = date.today() - timedelta(days=days_ago)
        scored = played(deal, number, chance)._replace(given_away=chance.randrange(9_999))
        # Fields as long as those that the coach leaves on an ordinary game.
        scored = scored.with_field(Cache.HABITS, [0, 412, 238, 35, 0, 306])
        scored = scored.with_field(Cache.DRILLS, [19, 1, 7, 2, 24, 5])
        entries[PREFIX + FILED + entry_name(scored)] = write_record(scored)
    return entries


def prepare(bench: Bench, profile: Path, entries: dict[str, str]) -> None:
    with bench.open_profile(profile) as context:
        load(page := context.new_page(), bench.packed_url)
        settle(page)
        page.evaluate("entries => void Object.assign(localStorage, entries)", entries)
        # The browser writes to disk some seconds later, and not at all if it is closed first.
        last = next(reversed(entries.values()), "").encode()
        for _ in range(PATIENCE_SECONDS):
            if any(last in log.read_bytes() for log in profile.glob("Default/Local Storage/**/*.log")):
                break
            page.wait_for_timeout(1_000)


def visit(bench: Bench, profile: Path, games: int) -> Visit:
    """In a newly started browser, so that storage is read from disk."""
    with bench.open_profile(profile) as context:
        start_up = load(page := context.new_page(), bench.packed_url)
        settle(page)
        records = page.evaluate(TIME_RECORDS)
        listed = page.locator("#filter option").first.text_content()
        assert listed == f"All games ({games:,})", listed
        return Visit(start_up, records)


def history(bench: Bench) -> Iterator[Table]:
    entries = long_history()
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        prepare(bench, empty, {})
        prepare(bench, full, entries)
        results = bench.interleave(
            {"empty": lambda: visit(bench, empty, 0), "full": lambda: visit(bench, full, GAMES)}
        )
    none, many = (Visit(*map(median, zip(*results[name], strict=True))) for name in ("empty", "full"))
    start_up, start_up_cells = compare(*([v.start_up for v in results[name]] for name in ("full", "empty")))
    size = sum(len(key) + len(line) for key, line in entries.items())
    rows = [
        ["Storage used", "", f"{size:,} characters", "", "", at_most(size, QUOTA, f"{QUOTA:,}")],
        [
            "Start-up",
            f"{none.start_up:,.0f} ms",
            f"{many.start_up:,.0f} ms",
            *start_up_cells,
            at_most(start_up, 1.1, "1.1"),
        ],
        [
            "Opening Records",
            f"{none.records:.0f} ms",
            f"{many.records:.0f} ms",
            "",
            "",
            at_most(many.records, 200, "200 ms"),
        ],
    ]
    columns = ["Measure", "No games", f"{GAMES:,}", "Ratio", "In single rounds", "Target"]
    yield Table(f"A history of {GAMES:,} games", columns, rows)


def backup_of(games: int) -> str:
    """With a friend's result on each deal."""
    chance, deals = random.Random(7), range(1, games + 1)
    theirs = [as_result(played(deal, deal, chance)) for deal in deals]
    backup = {
        "format": FORMAT,
        "version": VERSION,
        "games": [write_record(played(deal, deal, chance)) for deal in deals],
        "unfinished": [],
        "set_aside": [],
        "entries": {friend_entry(result): write_record(result.record) for result in theirs},
    }
    return json.dumps(backup)


def restoring(bench: Bench, backup: str) -> float:
    with bench.new_profile() as context:
        load(page := context.new_page(), bench.packed_url)
        settle(page)
        return float(page.evaluate(TIME_RESTORE, backup))


def restore(bench: Bench) -> Iterator[Table]:
    """At two sizes, to show that the time grows only as the backup does."""
    trials = {f"{games:,}": partial(restoring, bench, backup_of(games)) for games in (GAMES // 10, GAMES)}
    few, many = (median(times) / 1_000 for times in bench.interleave(trials).values())
    row = [f"{few:.1f} s", f"{many:.1f} s", f"{many / few:.1f}", at_most(many / few, 12, "12")]
    yield Table("Restoring games, and as many friends' results", [*trials, "Ratio", "Target"], [row])
