"""How long the coach takes in the page: a hint at every move of whole games, their reviews, and puzzles."""

import itertools
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from tools.benchmark.harness import Bench, open_table
from tools.benchmark.report import Table, at_most

# The milliseconds from a click on a button until an element is in the page.
TIME_UNTIL = """([button, selector]) => new Promise((resolve) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    resolve(performance.now() - start);
  });
  watcher.observe(document.body, { subtree: true, childList: true });
  document.getElementById(button).click();
})"""

# From a past game's row, by way of its result, until the review's last move offers the best line.
TIME_REVIEW = """async () => {
  const start = performance.now();
  for (const button of ["past-game-0", "review"]) document.getElementById(button).click();
  const slider = document.getElementById("moves");
  slider.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  while (!document.getElementById("line-best")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""

TIME_PUZZLE = """(size) => {
  const start = performance.now();
  for (const button of ["puzzles-earlier", `puzzle-${size}`]) document.getElementById(button).click();
  document.getElementById("to-come").getBoundingClientRect();
  return performance.now() - start;
}"""


class Timings(NamedTuple):
    hints: list[float]
    review: float


def time_until(page: Page, button: str, selector: str) -> float:
    return float(page.evaluate(TIME_UNTIL, [button, selector]))


def coached_game(bench: Bench, deal: int) -> Timings:
    """The first hint of each game includes decoding the coach's data."""
    with bench.new_profile() as context:
        open_table(page := context.new_page(), f"{bench.packed_url}#deal={deal}")
        page.keyboard.press("h")
        hints: list[float] = []
        while page.get_attribute("html", "data-phase") != "over":
            hints.append(time_until(page, "hint" if hints else "confirm-yes", ".worth[data-best] b"))
            page.locator(".hand:has([data-best])").first.click()
        # From Records in a new page, so that nothing that the result worked out is to hand.
        page.wait_for_selector("#result")
        page.goto("about:blank")
        page.goto(bench.packed_url)
        page.click("#open-records")
        return Timings(hints, float(page.evaluate(TIME_REVIEW)))


def opened_puzzles(bench: Bench) -> list[float]:
    """Each is asked for as soon as its day shows, so no spare time has gone into finding it."""
    with bench.new_profile() as context:
        (page := context.new_page()).goto(f"{bench.packed_url}#puzzles=2026-03-31")
        page.wait_for_selector("#puzzles-play")
        times = [time_until(page, "puzzles-play", "#to-come")]
        page.keyboard.press("1")  # That solves the teaching puzzle.
        for size in [0, 1, 2] * bench.rounds:
            page.keyboard.press("Escape")
            times.append(float(page.evaluate(TIME_PUZZLE, size)))
        return times


def measure(bench: Bench) -> Iterator[Table]:
    games = [coached_game(bench, deal) for deal in range(1, bench.rounds + 1)]
    hints = list(itertools.chain.from_iterable(game.hints for game in games))
    reviews = [game.review for game in games]
    puzzles = opened_puzzles(bench)

    def row(name: str, samples: list[float], target: str) -> list[str]:
        return [name, str(len(samples)), f"{median(samples):.0f} ms", f"{max(samples):.0f} ms", target]

    hint_targets = f"{at_most(median(hints), 50, '50 ms median')}; {at_most(max(hints), 200, '200 ms')}"
    rows = [
        row("A hint", hints, hint_targets),
        row("A review, with the best line", reviews, at_most(max(reviews), 3_000, "3,000 ms")),
        row("Opening a puzzle", puzzles, at_most(max(puzzles), 300, "300 ms")),
    ]
    yield Table("The coach", ["Work", "Samples", "Median", "Worst", "Target"], rows)
