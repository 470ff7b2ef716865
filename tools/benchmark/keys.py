"""The time from a key to its painted frame: in quick play beside 2048, and on a slowed processor."""

import itertools
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from statistics import median

from playwright.sync_api import Page

from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from tools.benchmark.harness import GAME, Bench, open_table
from tools.benchmark.report import Table, at_most, percentile
from tools.hosting import folder_site

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
# A key that comes up at once is what a script sends. Chromium may then hold the timing's message back until a
# second frame, although the first has been painted. A finger keeps a key down for longer than that.
HOLD_MS = 60
# Four keys a second, so that every press comes while the last move is still being shown. It is no multiple of
# a frame, so that presses fall all over the frame's cycle.
PACE_MS = 237
PEER = "2048"
ARROWS = ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp")
# About as many as a game takes.
PEER_PRESSES = 30
TAIL_RATIO = 1.25

SLOWDOWN = 4
SLOWED_LIMIT_MS = 100
LOOKING_MS = 400
# Uneven, so that keys fall on the clock's ticks and on the work that follows a move.
DECIDING_MS = range(100, 700)
# A newcomer's match has tips, and the daily deal has seven opponents to work out in the background.
SLOWED_GAMES = {"A first match": "", "The daily deal": f"#daily={date.today()}"}

# A message posted from an animation frame's callback arrives once that frame has been painted.
TIME_KEYS = """() => {
  window.latencies = [];
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => latencies.push(performance.now() - timeStamp);
    port2.postMessage(null);
  }), true);
}"""


@contextmanager
def phone(bench: Bench) -> Iterator[Page]:
    with bench.new_profile(**PHONE) as context:
        yield context.new_page()


def pressed_quickly(page: Page, keys: Iterable[str]) -> list[float]:
    page.evaluate(TIME_KEYS)
    for key in keys:
        page.keyboard.press(key, delay=HOLD_MS)
        page.wait_for_timeout(PACE_MS - HOLD_MS)
    return list(page.evaluate("latencies"))


def whole_game(deal: int) -> str:
    """The keys of a game that goes round the hands."""
    game, keys = Game.deal(numbered_deck(deal)), ""
    while not game.is_over:
        place = len(keys) % len(SEATS)
        game, keys = game.place(SEATS[place]), keys + str(place + 1)
    return keys


def quick_game(bench: Bench, url: str, deals: Iterator[int]) -> list[float]:
    with phone(bench) as page:
        open_table(page, f"{url}#deal={(deal := next(deals))}")
        return pressed_quickly(page, whole_game(deal))


def peer_game(bench: Bench, url: str) -> list[float]:
    with phone(bench) as page:
        page.goto(url)
        # A new browser is busy at first. This is about as long as the game takes to load and deal.
        page.wait_for_timeout(4_000)
        return pressed_quickly(page, itertools.islice(itertools.cycle(ARROWS), PEER_PRESSES))


def response(bench: Bench) -> Iterator[Table]:
    """Four keys a second."""
    trials = {
        name: partial(quick_game, bench, url, itertools.count(1)) for name, url in bench.checkouts.items()
    }
    if bench.peer:
        trials[PEER] = partial(peer_game, bench, bench.host.publish("peer/", folder_site(bench.peer)))
    samples = {name: list(itertools.chain(*games)) for name, games in bench.interleave(trials).items()}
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
    yield Table("Key to painted frame", ["Page", "Presses", "Median", "95th percentile", "Target"], rows)


def slowed_game(bench: Bench, url: str, chance: random.Random) -> list[float]:
    with phone(bench) as page:
        open_table(page, url, SLOWDOWN)
        page.evaluate(TIME_KEYS)
        for key in itertools.cycle("123"):
            # The driver's question runs in the page, so it keeps clear of both keys.
            page.wait_for_timeout(LOOKING_MS)
            if page.evaluate("document.documentElement.dataset.phase") != "playing":
                break
            page.wait_for_timeout(chance.choice(DECIDING_MS))
            page.keyboard.press(key, delay=HOLD_MS)
        page.wait_for_selector("#result")
        return list(page.evaluate("latencies"))


def slowed(bench: Bench) -> Iterator[Table]:
    """Whole games at a human pace."""
    rows = []
    for title, link in SLOWED_GAMES.items():
        trials = {
            name: partial(slowed_game, bench, url + link, random.Random(7))
            for name, url in bench.checkouts.items()
        }
        for name, games in bench.interleave(trials).items():
            times = list(itertools.chain(*games))
            figures = median(times), percentile(times, 0.95), max(times), max(game[-1] for game in games)
            target = at_most(max(times), SLOWED_LIMIT_MS, f"{SLOWED_LIMIT_MS} ms") if name == GAME else ""
            rows.append([title, name, str(len(times)), *(f"{time:.0f} ms" for time in figures), target])
    columns = ["Game", "Page", "Cards", "Median", "95th percentile", "Slowest", "Slowest last card", "Target"]
    yield Table(f"Key to painted frame, with the processor slowed {SLOWDOWN}×", columns, rows)
