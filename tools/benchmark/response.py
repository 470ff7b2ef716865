"""How the table answers a key: the time to the painted frame, and dropped frames."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Page

from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from tools.benchmark.harness import Bench, load, settle, start_game
from tools.benchmark.report import Table, at_most, percentile
from tools.hosting import folder_site

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
TAIL_RATIO = 1.25
# Four keys a second, so that every press comes while the last move is still being shown. It is no multiple of
# a frame, so that presses fall all over the frame's cycle.
PACE_MS = 237
# A key that comes up at once is what a script sends. Chromium may then hold the timing's message back until a
# second frame, although the first has been painted. A finger keeps a key down for longer than that.
HOLD_MS = 60
HOLDS = {f"held {HOLD_MS} ms": HOLD_MS, "let go at once": 0}
# About as many as a game takes.
PRESSES = 30
ARROWS = ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp")
GAME, PEER, BARE = "The game", "2048", "One text node"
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


Play = Callable[[int], None]
"""Presses a game's keys, holding each for this many milliseconds."""
Opener = Callable[[Page], Play]
"""Gets a page ready, and returns what plays it."""


class Frames(NamedTuple):
    drawn: int
    dropped: int


def press_all(page: Page, keys: Iterable[str], hold: int) -> None:
    for key in keys:
        page.keyboard.press(key, delay=hold)
        page.wait_for_timeout(PACE_MS - hold)


def whole_game(deal: int) -> str:
    """The keys of a game that goes round the hands."""
    game, keys = Game.deal(numbered_deck(deal)), ""
    while not game.is_over:
        place = len(keys) % len(SEATS)
        game, keys = game.place(SEATS[place]), keys + str(place + 1)
    return keys


def open_table(page: Page, bench: Bench, deal: int) -> Play:
    load(page, f"{bench.packed_url}#deal={deal}")
    settle(page)
    start_game(page)
    return partial(press_all, page, whole_game(deal))


def open_other(page: Page, url: str) -> Play:
    page.goto(url)
    # A new browser is busy at first. This is about as long as the game takes to load and deal.
    page.wait_for_timeout(4_000)
    return partial(press_all, page, itertools.islice(itertools.cycle(ARROWS), PRESSES))


@contextmanager
def phone(bench: Bench) -> Iterator[Page]:
    with bench.new_profile(**PHONE) as context:
        yield context.new_page()


def traced(page: Page, play: Play, *categories: str) -> list[dict[str, Any]]:
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=categories)
    play(HOLD_MS)
    return list(json.loads(browser.stop_tracing())["traceEvents"])


def latencies(bench: Bench, opener: Opener, hold: int) -> list[float]:
    with phone(bench) as page:
        play = opener(page)
        page.evaluate(TIME_KEYS)
        play(hold)
        return list(page.evaluate("latencies"))


def frames(bench: Bench, opener: Opener) -> Frames:
    """In a run of its own, since tracing slows the page."""
    with phone(bench) as page:
        events = traced(page, opener(page), "disabled-by-default-devtools.timeline.frame")
    names = [event["name"] for event in events]
    return Frames(names.count("DrawFrame"), names.count("DroppedFrame"))


def openers(bench: Bench) -> dict[str, Opener]:
    deals = itertools.count(1)
    pages: dict[str, Opener] = {
        BARE: partial(open_other, url=bench.host.publish("bare/", {"index.html": BARE_PAGE}.get))
    }
    if bench.peer:
        pages[PEER] = partial(open_other, url=bench.host.publish("peer/", folder_site(bench.peer)))
    return pages | {GAME: lambda page: open_table(page, bench, next(deals))}


def latency_table(bench: Bench, pages: dict[str, Opener], way: str) -> Table:
    trials = {name: partial(latencies, bench, opener, HOLDS[way]) for name, opener in pages.items()}
    runs = bench.interleave(trials)
    samples = {name: list(itertools.chain(*each)) for name, each in runs.items()}
    figures = {name: (median(each), percentile(each, 0.95)) for name, each in samples.items()}
    target = "needs --peer"
    if PEER in figures:
        (middle, tail), (peer_middle, peer_tail) = figures[GAME], figures[PEER]
        target = (
            f"median {at_most(middle, peer_middle, f'{peer_middle:.1f} ms')}; 95th percentile "
            f"{at_most(tail, peer_tail * TAIL_RATIO, f'{peer_tail * TAIL_RATIO:.1f} ms')}"
        )
    rows = [
        [name, str(len(samples[name])), f"{middle:.1f} ms", f"{tail:.1f} ms", target if name == GAME else ""]
        for name, (middle, tail) in figures.items()
    ]
    columns = ["Page", "Presses", "Median", "95th percentile", "Target"]
    return Table(f"Key press to painted frame, each key {way}", columns, rows)


def frame_table(bench: Bench, pages: dict[str, Opener]) -> Table:
    moving = {name: partial(frames, bench, opener) for name, opener in pages.items() if name != BARE}
    rows = []
    for name, runs in bench.interleave(moving).items():
        drawn, dropped = map(sum, zip(*runs, strict=True))
        rows.append([name, f"{drawn:,}", f"{dropped:,}", f"{dropped / (drawn + dropped):.1%}"])
    return Table("Dropped frames", ["Page", "Drawn", "Dropped", "Share dropped"], rows)


def measure(bench: Bench) -> Iterator[Table]:
    pages = openers(bench)
    for way in HOLDS:
        yield latency_table(bench, pages, way)
    yield frame_table(bench, pages)
