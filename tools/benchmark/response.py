"""How the table answers a key: the time to the painted frame, and the longest task on a slow processor."""

import itertools
import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from tools.benchmark.harness import Bench, load, settle, slow_cpu, start_game
from tools.benchmark.report import Table, at_most, percentile

FRAME_MS = 1000 / 60
LONG_TASK_MS = 50
# No multiple of a frame, so that presses fall all over the frame's cycle. At the faster pace, every press
# comes while the last move's cards are still in flight.
FAST_MS, STEADY_MS = 237, 1_007
BARE_PRESSES = 30
BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><p id="count">0</p>
<script>addEventListener("keydown", () => count.firstChild.data++)</script>
"""
# A message posted from an animation frame's callback arrives once that frame has been painted.
TIME_KEYS = """() => {
  window.latencies = [];
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => latencies.push(performance.now() - timeStamp);
    port2.postMessage(null);
  }), true);
}"""


def press(page: Page, key: str, pace: int) -> None:
    page.keyboard.press(key)
    page.wait_for_timeout(pace)


def play_out(page: Page, pace: int = FAST_MS) -> None:
    keys = itertools.cycle("123")
    while page.evaluate("document.documentElement.dataset.phase") == "playing":
        press(page, next(keys), pace)


def open_table(page: Page, bench: Bench, deal: int) -> None:
    load(page, f"{bench.packed_url}#deal={deal}")
    settle(page)
    start_game(page)


def game_latencies(bench: Bench, deal: int, pace: int) -> list[float]:
    with bench.new_profile() as context:
        open_table(page := context.new_page(), bench, deal)
        page.evaluate(TIME_KEYS)
        play_out(page, pace)
        return list(page.evaluate("latencies"))


def bare_latencies(bench: Bench, url: str) -> list[float]:
    with bench.new_profile() as context:
        (page := context.new_page()).goto(url)
        page.evaluate(TIME_KEYS)
        for _ in range(BARE_PRESSES):
            press(page, "1", FAST_MS)
        return list(page.evaluate("latencies"))


def slowed_tasks(bench: Bench, deal: int) -> list[float]:
    """The length of every task of the page's main thread, from a game's first move to its result."""
    with bench.new_profile() as context:
        open_table(page := context.new_page(), bench, deal)
        slow_cpu(page, 4)
        assert context.browser
        context.browser.start_tracing(
            page=page, categories=["disabled-by-default-devtools.timeline", "devtools.timeline"]
        )
        play_out(page)
        events = json.loads(context.browser.stop_tracing())["traceEvents"]
    main = next((event["pid"], event["tid"]) for event in events if event["name"] == "EventDispatch")
    tasks = (event for event in events if event["name"] == "RunTask" and (event["pid"], event["tid"]) == main)
    return [task.get("dur", 0) / 1000 for task in tasks]


def latency_table(bench: Bench) -> Table:
    bare_url = bench.host.publish("bare/", {"index.html": BARE_PAGE}.get)
    deals = itertools.count(1)
    results = bench.interleave(
        {
            "One text node": lambda: bare_latencies(bench, bare_url),
            "The game, a key a second": lambda: game_latencies(bench, next(deals), STEADY_MS),
            "The game, four a second": lambda: game_latencies(bench, next(deals), FAST_MS),
        }
    )
    (bare_name, bare), *games = ((name, list(itertools.chain(*runs))) for name, runs in results.items())
    limit = percentile(bare, 0.95) + FRAME_MS

    def figures(samples: list[float]) -> list[str]:
        return [str(len(samples)), f"{median(samples):.1f} ms", f"{percentile(samples, 0.95):.1f} ms"]

    rows = [[bare_name, *figures(bare), ""]]
    rows += [
        [name, *figures(game), at_most(percentile(game, 0.95), limit, f"{limit:.1f} ms")]
        for name, game in games
    ]
    return Table(
        "Key press to painted frame", ["Page", "Presses", "Median", "95th percentile", "Target"], rows
    )


def task_table(bench: Bench) -> Table:
    games = [slowed_tasks(bench, deal) for deal in range(1, bench.rounds + 1)]
    longest = [max(tasks) for tasks in games]
    row = [
        str(len(games)),
        str(sum(task > LONG_TASK_MS for tasks in games for task in tasks)),
        f"{median(longest):.0f} ms",
        f"{max(longest):.0f} ms",
        at_most(max(longest), LONG_TASK_MS, f"{LONG_TASK_MS} ms"),
    ]
    columns = [
        "Games",
        f"Tasks over {LONG_TASK_MS} ms",
        "A game's longest, median",
        "Longest of all",
        "Target",
    ]
    return Table("Placing cards with the processor slowed 4×", columns, [row])


def measure(bench: Bench) -> Iterator[Table]:
    yield latency_table(bench)
    yield task_table(bench)
