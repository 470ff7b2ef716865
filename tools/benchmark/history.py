"""What a history of 10,000 games costs: room in storage, start-up, a saved move, and opening Records."""

import random
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from game.engine.game import SEATS, Game
from game.engine.rules import STANDARD
from game.player.games.history import entry_name
from game.player.games.record import Cache, Deal, Record, deck_of, write_record
from game.player.storage.store import FILED, PREFIX
from tools.benchmark.harness import Bench, load, settle, start_game
from tools.benchmark.report import Table, at_most, compare

GAMES = 10_000
DAILY_STREAK = 365
PATIENCE_SECONDS = 30
# Half of what a browser gives, which leaves room for friends' results and for the origin's other sites.
QUOTA = 5 * 1024 * 1024 // 2
# The handler alone, which places, saves and draws. The clock is too coarse for less than a run of moves.
TIME_MOVES = """async () => {
  const times = [];
  for (const key of "123123123123123") {
    await new Promise((frame) => requestAnimationFrame(() => setTimeout(frame, 50)));
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    times.push(performance.now() - start);
  }
  return times;
}"""
TIME_RECORDS = """async () => {
  const start = performance.now();
  document.getElementById("open-records").click();
  await new Promise((frame) => requestAnimationFrame(() => setTimeout(frame)));
  return performance.now() - start;
}"""


class Visit(NamedTuple):
    start_up: float
    move: float
    records: float


def long_history() -> dict[str, str]:
    """Whole games played at random, the last of them a year of daily deals up to yesterday."""
    chance, entries = random.Random(7), {}
    for number in range(GAMES):
        days_ago = GAMES - number
        deal: Deal = chance.randrange(1, 10**9)
        if days_ago <= DAILY_STREAK:
            deal = date.today() - timedelta(days=days_ago)
        game = Game.deal(deck_of(deal))
        while not game.is_over:
            game = game.place(chance.choice(SEATS))
        started, time = 1_700_000_000_000 + number * 100_000, chance.randrange(30_000, 90_000)
        record = Record(f"{chance.getrandbits(48):012x}", started, deal, STANDARD, game.moves, time)
        scored = record._replace(score=game.score, given_away=chance.randrange(9_999))
        # Fields as long as those that the coach leaves on an ordinary game.
        scored = scored.with_field(Cache.HABITS, [0, 412, 238, 35, 0, 306])
        scored = scored.with_field(Cache.DRILLS, [19, 1, 7, 2, 24, 5])
        entries[PREFIX + FILED + entry_name(record)] = write_record(scored)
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
        page.click("#close-records")
        start_game(page)
        move = fmean(page.evaluate(TIME_MOVES))
        page.keyboard.press("p")
        page.click("#menu")
        page.evaluate(
            "Object.keys(localStorage).forEach(key => /:playing:/.test(key) && delete localStorage[key])"
        )
        return Visit(start_up, move, records)


def measure(bench: Bench) -> Iterator[Table]:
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
    move, move_cells = compare(*([v.move for v in results[name]] for name in ("full", "empty")))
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
            "A move, with its save",
            f"{none.move:.2f} ms",
            f"{many.move:.2f} ms",
            *move_cells,
            at_most(round(move, 2), 1, "1"),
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
