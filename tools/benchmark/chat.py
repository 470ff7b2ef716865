"""A long chat with many results in it, pasted under Friends, and one that is past the limit."""

import random
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from game.engine.rules import STANDARD
from game.player.games.record import Record
from game.player.sharing.links import challenge_link
from tools.benchmark.harness import Bench, load, settle
from tools.benchmark.report import Table

RESULTS = 500
CHAT_BYTES = 2_000_000
TOO_MANY_BYTES = 20_000_001
SMALL_TALK = "[24/12/2026, 18:03:11] Player 7: Did you see that last hand? 😅 Café at 7, then another go!\n"
# The longest gap between two of the page's own tasks is the longest that any input would have waited.
PASTE = """async ([text, times, outcome]) => {
  const clipboardData = new DataTransfer(), status = document.getElementById("friends-status");
  clipboardData.setData("text/plain", text.repeat(times));
  const { port1, port2 } = new MessageChannel(), start = performance.now();
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  let last = start, longest = 0;
  document.getElementById("deal-field").dispatchEvent(paste);
  do {
    await new Promise((turn) => { port1.onmessage = turn; port2.postMessage(null); });
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (!status.textContent.includes(outcome));
  return [last - start, longest];
}"""


class Reading(NamedTuple):
    whole: float
    longest_wait: float


def long_chat() -> str:
    """Twenty-five friends' games on twenty deals, among small talk."""
    chance, messages = random.Random(7), []
    talk = SMALL_TALK * (CHAT_BYTES // RESULTS // len(SMALL_TALK.encode()))
    for number in range(RESULTS):
        deal, friend = divmod(number, 25)
        game = Game.deal(numbered_deck(deal + 1))
        while not game.is_over:
            game = game.place(chance.choice(SEATS))
        record = Record("", 0, deal + 1, STANDARD, game.moves, chance.randrange(30_000, 90_000))
        messages.append(f"{talk}{challenge_link(record, 'https://example.org/', f'Player {friend}')}\n")
    return "".join(messages)


def paste(page: Page, text: str, times: int, outcome: str) -> Reading:
    return Reading(*page.evaluate(PASTE, [text, times, outcome]))


def visit(bench: Bench, chat: str) -> tuple[Reading, Reading]:
    with bench.new_profile() as context:
        load(page := context.new_page(), bench.packed_url)
        settle(page)
        page.click("#open-friends")
        return paste(page, chat, 1, f"Added {RESULTS} results"), paste(page, "x", TOO_MANY_BYTES, "20 MB")


def measure(bench: Bench) -> Iterator[Table]:
    chat = long_chat()
    names = f"{len(chat.encode()) / 1e6:.1f} MB, with {RESULTS} results", "Over 20 MB, which is refused"
    rows = [
        [name, *(f"{median(times):,.0f} ms" for times in zip(*readings, strict=True))]
        for name, *readings in zip(names, *(visit(bench, chat) for _ in range(bench.rounds)), strict=True)
    ]
    yield Table("A pasted chat", ["Chat", "Time to the answer", "Longest wait for input"], rows)
