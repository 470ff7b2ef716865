"""Whole games at a human pace on a processor slowed four times: each card's time to its painted frame."""

import itertools
import random
from collections.abc import Iterator
from datetime import date
from functools import partial
from statistics import median

from tools.benchmark.harness import Bench, load, settle, slow_cpu, start_game
from tools.benchmark.report import Table, at_most
from tools.benchmark.response import HOLD_MS, TIME_KEYS, phone

SLOWDOWN = 4
LIMIT_MS = 100
# Uneven, so that keys fall on the clock's ticks and on the work that follows a move.
THINKING_MS = range(500, 1_500)
# A newcomer's match has tips, and the daily deal has seven opponents to work out in the background.
GAMES = {"A first match": "", "The daily deal": f"#daily={date.today()}"}


def card_times(bench: Bench, link: str, chance: random.Random) -> list[float]:
    with phone(bench) as page:
        load(page, bench.packed_url + link)
        settle(page)
        slow_cpu(page, SLOWDOWN)
        start_game(page)
        page.evaluate(TIME_KEYS)
        keys = itertools.cycle("123")
        while page.get_attribute("html", "data-phase") == "playing":
            page.wait_for_timeout(chance.choice(THINKING_MS))
            page.keyboard.press(next(keys), delay=HOLD_MS)
        page.wait_for_selector("#result")
        return list(page.evaluate("latencies"))


def measure(bench: Bench) -> Iterator[Table]:
    chance = random.Random(7)
    trials = {name: partial(card_times, bench, link, chance) for name, link in GAMES.items()}
    rows = []
    for name, games in bench.interleave(trials).items():
        others = [time for game in games for time in game[:-1]]
        last = [game[-1] for game in games]
        figures = median(others), max(others), median(last), max(last)
        target = at_most(max(figures), LIMIT_MS, f"{LIMIT_MS} ms")
        rows.append([name, str(len(others) + len(last)), *(f"{time:.0f} ms" for time in figures), target])
    columns = ["Game", "Cards", "Median", "Slowest", "Last card, median", "Last card, slowest", "Target"]
    yield Table(f"Key press to painted frame, with the processor slowed {SLOWDOWN}×", columns, rows)
