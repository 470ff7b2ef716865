"""500 games in one tab: whether the page's nodes, listeners and memory grow."""

from collections.abc import Iterator

from playwright.sync_api import CDPSession, Page

from tools.benchmark.harness import Bench, load, settle
from tools.benchmark.report import Table

# The first stop ends the warm-up.
STOPS = (50, 200, 350, 500)
REVIEW_EVERY = 10
PLAY = """async () => {
  document.getElementById("start").click();
  for (let move = 0; document.documentElement.dataset.phase !== "over"; move++) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "123"[move % 3], bubbles: true }));
    await new Promise((next) => setTimeout(next));
  }
}"""
# WebAssembly memory grows in large steps, which would hide a slow leak. Its written pages do not.
WRITTEN_BYTES = """() => {
  const words = new Int32Array(pythonMemory.buffer);
  let pages = 0;
  for (let at = 0; at < words.length; at += 1024) pages += words.subarray(at, at + 1024).some(Boolean);
  return pages * 4096;
}"""
KEEP_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    window.pythonMemory ??= made.exports?.memory ?? imports?.env?.memory;
    return made;
  };
}"""


def play(page: Page, number: int) -> None:
    page.evaluate(PLAY)
    page.locator("#verdict:not(:empty)").wait_for()
    page.keyboard.press("x")
    if number % REVIEW_EVERY == 0:
        page.locator("#review").dispatch_event("click")
        page.locator("#moves").press("End")
        page.locator("#line-best").wait_for()
        page.keyboard.press("Escape")
    page.keyboard.press("Escape")


def table_at_rest(page: Page) -> None:
    """The same cards at every stop, since a hand of six has more nodes than a hand of one."""
    page.evaluate("location.hash = 'deal=1'")
    page.locator("#decline").wait_for()
    play(page, 1)


def reading(page: Page, session: CDPSession, games: int) -> list[str]:
    python = page.evaluate(WRITTEN_BYTES)
    session.send("HeapProfiler.collectGarbage")
    counters, heap = session.send("Memory.getDOMCounters"), session.send("Runtime.getHeapUsage")
    stored = page.evaluate("Object.entries(localStorage).flat().join('').length")
    sizes = (f"{size / 1_000:,.0f} kB" for size in (heap["usedSize"], python, stored))
    return [str(games), str(counters["nodes"]), str(counters["jsEventListeners"]), *sizes]


def measure(bench: Bench) -> Iterator[Table]:
    rows = []
    with bench.new_profile() as context:
        context.add_init_script(KEEP_MEMORY)
        load(page := context.new_page(), bench.packed_url)
        settle(page)
        session = context.new_cdp_session(page)
        for number in range(1, STOPS[-1] + 1):
            if number in STOPS:
                table_at_rest(page)
                rows.append(reading(page, session, number))
            else:
                play(page, number)
    columns = ["Games", "DOM nodes", "Listeners", "JavaScript heap", "Python's memory", "Stored records"]
    yield Table(f"{STOPS[-1]} games in one tab", columns, rows)
